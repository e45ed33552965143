import { Template } from "aws-cdk-lib/assertions";
import { describe, expect, it } from "vitest";
import { unbundledStack } from "./synthesize.ts";

const synthesize = (context?: Record<string, string>) => Template.fromStack(unbundledStack(context));
const resources = (template: Template, type: string) => Object.values(template.findResources(`AWS::${type}`));
const properties = (template: Template, type: string) => resources(template, type).map((found) => found.Properties);
const ref = (prefix: string) => ({ Ref: expect.stringMatching(`^${prefix}`) });
const attribute = (prefix: string, name: string) => ({ "Fn::GetAtt": [expect.stringMatching(`^${prefix}`), name] });

describe("the stack", () => {
  it("keeps both tables on demand, recoverable and safe from deletion", () => {
    const table = (Properties: object) => ({
      Type: "AWS::DynamoDB::Table",
      DeletionPolicy: "Retain",
      UpdateReplacePolicy: "Retain",
      Properties: {
        BillingMode: "PAY_PER_REQUEST",
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        ...Properties,
      },
    });
    const keys = (partition: string, sort: string, sortType: string) => ({
      KeySchema: [
        { AttributeName: partition, KeyType: "HASH" },
        { AttributeName: sort, KeyType: "RANGE" },
      ],
      AttributeDefinitions: [
        { AttributeName: partition, AttributeType: "S" },
        { AttributeName: sort, AttributeType: sortType },
      ],
    });
    // The logical ids are pinned: under a new one, a deploy would start on an empty table.
    expect(synthesize().findResources("AWS::DynamoDB::Table")).toEqual({
      TablesLog72BABB86: table(keys("game", "version", "N")),
      TablesState705891C2: table({
        ...keys("pk", "sk", "S"),
        TimeToLiveSpecification: { AttributeName: "ttl", Enabled: true },
      }),
    });
  });

  it("lets the function write its logs, read and append to the log table, and use the state table", () => {
    const template = synthesize();
    const [role, ...others] = properties(template, "IAM::Role");
    const state = ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"];
    const allow = (Action: string[], target: string) => ({
      Effect: "Allow",
      Action,
      Resource: attribute(target, "Arn"),
    });

    expect([...others, ...resources(template, "IAM::Policy")]).toEqual([]);
    expect(role.ManagedPolicyArns).toBeUndefined();
    expect(role.Policies).toHaveLength(1);
    expect(role.Policies[0].PolicyDocument.Statement).toEqual([
      allow(["logs:CreateLogStream", "logs:PutLogEvents"], "ApiFunctionLogs"),
      allow(["dynamodb:Query", "dynamodb:PutItem"], "TablesLog"),
      allow(
        state.map((action) => `dynamodb:${action}`),
        "TablesState",
      ),
    ]);
  });

  it("runs one function on Node 24 and arm64, which knows its tables and address and does not wait", () => {
    const functions = properties(synthesize(), "Lambda::Function");
    expect(functions).toMatchObject([{ Runtime: "nodejs24.x", Architectures: ["arm64"], Handler: "index.handler" }]);
    expect(functions[0].Environment.Variables).toEqual({
      HELP_LOG_TABLE: ref("TablesLog"),
      HELP_STATE_TABLE: ref("TablesState"),
      HELP_PUBLIC_URL: attribute("ApiHttp", "ApiEndpoint"),
      HELP_MAX_WAIT: "0",
    });
  });

  it("sends every request through a throttled, logged $default stage, and leaves CORS to the application", () => {
    const template = synthesize();
    expect(properties(template, "ApiGatewayV2::Api")).toEqual([{ Name: "help-game", ProtocolType: "HTTP" }]);
    expect(properties(template, "ApiGatewayV2::Route")).toMatchObject([{ RouteKey: "$default" }]);
    expect(properties(template, "ApiGatewayV2::Integration")).toMatchObject([{ PayloadFormatVersion: "2.0" }]);
    expect(properties(template, "ApiGatewayV2::Stage")).toMatchObject([
      {
        StageName: "$default",
        AutoDeploy: true,
        DefaultRouteSettings: { ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400 },
        AccessLogSettings: { Format: expect.stringContaining("$context.requestId") },
      },
    ]);
  });

  it("keeps logs for 30 days", () => {
    expect(properties(synthesize(), "Logs::LogGroup")).toEqual([{ RetentionInDays: 30 }, { RetentionInDays: 30 }]);
  });

  it("sends every alarm to a topic that CloudWatch may publish to", () => {
    const template = synthesize();
    const actions = properties(template, "CloudWatch::Alarm").map((alarm) => alarm.AlarmActions);
    expect(actions).toEqual(Array(8).fill([ref("AlarmsTopic")]));
    expect(properties(template, "SNS::TopicPolicy")[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: "Allow", Principal: { Service: "cloudwatch.amazonaws.com" } }),
    );
    expect(resources(template, "SNS::Subscription")).toEqual([]);
  });
});

describe("context", () => {
  it("sets the e-mail address, the wait and the throttle", () => {
    const template = synthesize({
      alarmEmail: "ops@example.com",
      maxWait: "20",
      throttleRate: "5",
      throttleBurst: "9",
    });
    expect(properties(template, "SNS::Subscription")).toMatchObject([
      { Protocol: "email", Endpoint: "ops@example.com" },
    ]);
    expect(properties(template, "Lambda::Function")[0].Environment.Variables.HELP_MAX_WAIT).toBe("20");
    expect(properties(template, "CloudWatch::Alarm")).toContainEqual(
      expect.objectContaining({ MetricName: "Latency", Threshold: 22_000 }),
    );
    expect(properties(template, "ApiGatewayV2::Stage")[0].DefaultRouteSettings).toEqual({
      ThrottlingRateLimit: 5,
      ThrottlingBurstLimit: 9,
    });
  });

  it.each([
    ["maxWait", "26"],
    ["maxWait", "soon"],
    ["alarmEmail", "ops"],
    ["throttleRate", "0"],
  ])("refuses %s=%s by name", (name, value) => {
    expect(() => unbundledStack({ [name]: value })).toThrow(name);
  });
});
