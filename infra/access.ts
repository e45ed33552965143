// All that the functions may do to the tables. Listed by hand: CDK's grants would allow updates and deletes on the log.
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { TableAccess } from "./tables.ts";

export const API_ACCESS: TableAccess = {
  log: ["Query", "PutItem"],
  // UpdateItem counts for the limits, here and in the worker.
  state: ["GetItem", "BatchGetItem", "Query", "PutItem", "BatchWriteItem", "UpdateItem", "DeleteItem"],
};

export const WORKER_ACCESS: TableAccess = {
  log: ["Query", "PutItem"],
  state: ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "BatchWriteItem", "DeleteItem"],
};

export function allow(service: string, actions: readonly string[], resource: string): PolicyStatement {
  return new PolicyStatement({ actions: actions.map((action) => `${service}:${action}`), resources: [resource] });
}
