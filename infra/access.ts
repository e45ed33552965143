import type { TableAccess } from "./tables.ts";

/** All that the API may do to the tables. Listed by hand: CDK's grants would allow updates and deletes on the log. */
export const API_ACCESS: TableAccess = {
  log: ["Query", "PutItem"],
  state: ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"],
};
