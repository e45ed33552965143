import { RemovalPolicy } from "aws-cdk-lib";
import { type Attribute, AttributeType, BillingMode, StreamViewType, Table } from "aws-cdk-lib/aws-dynamodb";
import { Construct } from "constructs";
import { TABLES, type TableId } from "../functions/platform/store/tables.ts";

const ATTRIBUTE_TYPES = { S: AttributeType.STRING, N: AttributeType.NUMBER };

/** Both tables. CloudFormation names them, so that a retained table never blocks a later deploy. */
export class Tables extends Construct {
  // Keys are enough: the worker loads the game itself, and no card enters the stream.
  readonly log = table(this, "Log", TABLES.log, StreamViewType.KEYS_ONLY);
  readonly state = table(this, "State", TABLES.state);
}

function table(scope: Construct, id: string, definition: (typeof TABLES)[TableId], stream?: StreamViewType): Table {
  return new Table(scope, id, {
    partitionKey: attribute(definition.partitionKey),
    sortKey: attribute(definition.sortKey),
    timeToLiveAttribute: "timeToLive" in definition ? definition.timeToLive : undefined,
    stream,
    billingMode: BillingMode.PAY_PER_REQUEST,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    deletionProtection: true,
    removalPolicy: RemovalPolicy.RETAIN,
  });
}

function attribute(key: { name: string; type: keyof typeof ATTRIBUTE_TYPES }): Attribute {
  return { name: key.name, type: ATTRIBUTE_TYPES[key.type] };
}
