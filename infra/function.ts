import { type Duration, Validations } from "aws-cdk-lib";
import { PolicyDocument, type PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import {
  Architecture,
  type Code,
  Function as Lambda,
  LoggingFormat,
  type RecursiveLoop,
  Runtime,
  SystemLogLevel,
} from "aws-cdk-lib/aws-lambda";
import type { LogGroup } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { allow, TABLE_ACCESS } from "./access.ts";
import { HANDLER } from "./bundle.ts";
import { expiringLogs } from "./logs.ts";
import type { Queues } from "./queues.ts";
import type { Sockets } from "./sockets.ts";
import type { Tables } from "./tables.ts";

/** What both functions work with. */
export interface Backend {
  tables: Tables;
  queues: Queues;
  sockets: Sockets;
  publicUrl: string;
  /** The settings that the operator chose. */
  environment: Record<string, string>;
}

export interface ServiceFunctionProps {
  code: Code;
  memorySize: number;
  timeout: Duration;
  backend: Backend;
  statements?: PolicyStatement[];
  environment?: Record<string, string>;
  recursiveLoop?: RecursiveLoop;
}

/**
 * A Lambda function. Its role lets it write its logs, use the tables, queue jobs and send hints, and adds `statements`.
 */
export class ServiceFunction extends Construct {
  readonly lambda: Lambda;
  readonly role: Role;
  readonly logGroup: LogGroup;

  constructor(scope: Construct, id: string, props: ServiceFunctionProps) {
    super(scope, id);
    const { backend, statements: others = [], environment, ...options } = props;
    const { tables, queues, sockets, publicUrl } = backend;
    this.logGroup = expiringLogs(this, "Logs");
    const statements = [
      allow("logs", ["CreateLogStream", "PutLogEvents"], this.logGroup.logGroupArn),
      allow("dynamodb", TABLE_ACCESS.log, tables.log.tableArn),
      allow("dynamodb", TABLE_ACCESS.state, tables.state.tableArn),
      allow("sqs", ["SendMessage"], queues.jobs.queueArn),
      sockets.allow("POST"),
      ...others,
    ];
    this.role = new Role(this, "Role", {
      assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
      inlinePolicies: { access: new PolicyDocument({ statements }) },
    });
    this.lambda = new Lambda(this, "Lambda", {
      ...options,
      handler: HANDLER,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      role: this.role,
      logGroup: this.logGroup,
      // Lambda's own lines about each invocation would be over half of all logs. It still reports those that fail.
      loggingFormat: LoggingFormat.JSON,
      systemLogLevelV2: SystemLogLevel.WARN,
      environment: {
        ...backend.environment,
        HELP_LOG_TABLE: tables.log.tableName,
        HELP_STATE_TABLE: tables.state.tableName,
        HELP_QUEUE_URL: queues.jobs.queueUrl,
        HELP_SOCKET_ENDPOINT: sockets.endpoint,
        HELP_PUBLIC_URL: publicUrl,
        ...environment,
      },
    });
    Validations.of(this.lambda).acknowledge({
      id: "AwsSolutions-L1",
      reason: "Pinned to Node 24, a long-term release: a new major version is a change to test, not one to inherit.",
    });
  }
}
