// All that the functions may do to the tables. Listed by hand: CDK's grants would allow updates and deletes on the log.
import { PolicyStatement } from "aws-cdk-lib/aws-iam";

export const TABLE_ACCESS = {
  log: ["Query", "PutItem"],
  // UpdateItem counts for the limits.
  state: ["GetItem", "BatchGetItem", "Query", "PutItem", "BatchWriteItem", "UpdateItem", "DeleteItem"],
};

export function allow(service: string, actions: readonly string[], resource: string): PolicyStatement {
  return new PolicyStatement({ actions: actions.map((action) => `${service}:${action}`), resources: [resource] });
}
