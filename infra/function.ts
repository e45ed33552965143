import { type Duration, Validations } from "aws-cdk-lib";
import { PolicyDocument, PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Architecture, type Code, Function as Lambda, Runtime } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { HANDLER } from "./bundle.ts";
import { expiringLogs } from "./logs.ts";
import type { TableAccess, Tables } from "./tables.ts";

export interface ServiceFunctionProps {
  code: Code;
  timeout: Duration;
  tables: Tables;
  access: TableAccess;
  environment: Record<string, string>;
}

/** A Lambda function whose role allows writing its own logs, the given table actions, and nothing else. */
export class ServiceFunction extends Construct {
  readonly lambda: Lambda;

  constructor(scope: Construct, id: string, { code, timeout, tables, access, environment }: ServiceFunctionProps) {
    super(scope, id);
    const logGroup = expiringLogs(this, "Logs");
    const statements = [
      allow("logs", ["CreateLogStream", "PutLogEvents"], logGroup.logGroupArn),
      allow("dynamodb", access.log, tables.log.tableArn),
      allow("dynamodb", access.state, tables.state.tableArn),
    ];
    const role = new Role(this, "Role", {
      assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
      inlinePolicies: { access: new PolicyDocument({ statements }) },
    });
    this.lambda = new Lambda(this, "Lambda", {
      code,
      handler: HANDLER,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      // Lambda hands out CPU in proportion to memory, and a cold start is CPU-bound.
      memorySize: 1024,
      timeout,
      role,
      logGroup,
      environment: { HELP_LOG_TABLE: tables.log.tableName, HELP_STATE_TABLE: tables.state.tableName, ...environment },
    });
    Validations.of(this.lambda).acknowledge({
      id: "AwsSolutions-L1",
      reason: "Pinned to Node 24, a long-term release: a new major version is a change to test, not one to inherit.",
    });
  }
}

function allow(service: string, actions: readonly string[], resource: string): PolicyStatement {
  return new PolicyStatement({ actions: actions.map((action) => `${service}:${action}`), resources: [resource] });
}
