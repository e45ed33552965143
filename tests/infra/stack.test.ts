import { beforeAll, describe, expect, it } from "vitest";
import { propertiesOf as properties, resourcesOf, synthesized } from "./synthesize.ts";

// In a hook the wait counts as this file's time, so that the next run starts it early.
let template;
beforeAll(async () => {
  ({ template } = await synthesized());
});

const resources = (template, type: string) => Object.values(resourcesOf(template, `AWS::${type}`));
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
    expect(resourcesOf(template, "AWS::DynamoDB::Table")).toEqual({
      TablesLog72BABB86: table({
        ...keys("game", "version", "N"),
        StreamSpecification: { StreamViewType: "KEYS_ONLY" },
      }),
      TablesState705891C2: table({
        ...keys("pk", "sk", "S"),
        TimeToLiveSpecification: { AttributeName: "ttl", Enabled: true },
      }),
    });
  });

  it("gives each function a hand-written policy and nothing else", () => {
    const allow = (service: string, actions: string, Resource: unknown) => {
      const all = actions.split(" ").map((action) => `${service}:${action}`);
      return { Effect: "Allow", Action: all.length === 1 ? all[0] : all, Resource };
    };
    const arn = (prefix: string) => attribute(prefix, "Arn");
    const onSockets = (method: string) =>
      allow("execute-api", "ManageConnections", {
        "Fn::Join": ["", expect.arrayContaining([ref("SocketsApi"), `/live/${method}/@connections/*`])],
      });
    const common = (logs: string, state: string) => [
      allow("logs", "CreateLogStream PutLogEvents", arn(logs)),
      allow("dynamodb", "Query PutItem", arn("TablesLog")),
      allow("dynamodb", state, arn("TablesState")),
      allow("sqs", "SendMessage", arn("QueuesJobs")),
      onSockets("POST"),
    ];
    const role = (Statement: unknown[]) => ({
      AssumeRolePolicyDocument: expect.anything(),
      Policies: [{ PolicyName: "access", PolicyDocument: { Version: "2012-10-17", Statement } }],
    });

    expect(resources(template, "IAM::Policy")).toEqual([]);
    expect(properties(template, "IAM::Role")).toEqual([
      role([
        ...common("ApiFunctionLogs", "GetItem BatchGetItem Query PutItem BatchWriteItem UpdateItem DeleteItem"),
        onSockets("DELETE"),
      ]),
      role([
        ...common("WorkerFunctionLogs", "GetItem BatchGetItem Query PutItem BatchWriteItem UpdateItem DeleteItem"),
        allow("dynamodb", "DescribeStream GetRecords GetShardIterator", attribute("TablesLog", "StreamArn")),
        allow("dynamodb", "ListStreams", "*"),
        allow("sqs", "ReceiveMessage DeleteMessage GetQueueAttributes", arn("QueuesJobs")),
        allow("sqs", "SendMessage", arn("QueuesDeadLetters")),
      ]),
      role([
        allow("logs", "CreateLogStream PutLogEvents", arn("SiteFilesLogs")),
        allow("s3", "GetObject", expect.anything()),
        allow("s3", "ListBucket", arn("SiteBucket")),
        allow("s3", "PutObject AbortMultipartUpload", { "Fn::Join": ["", [arn("SiteBucket"), "/*"]] }),
      ]),
    ]);
  });

  it("runs two functions on Node 24 and arm64, which know their tables, queue and address", () => {
    // The third only uploads the site, during a deploy.
    const [api, worker, ...others] = properties(template, "Lambda::Function");
    expect(others).toHaveLength(1);
    const functions = [api, worker];
    const platform = {
      Runtime: "nodejs24.x",
      Architectures: ["arm64"],
      Handler: "index.handler",
      LoggingConfig: { LogFormat: "JSON", SystemLogLevel: "WARN" },
    };
    const variables = {
      HELP_LOG_TABLE: ref("TablesLog"),
      HELP_STATE_TABLE: ref("TablesState"),
      HELP_QUEUE_URL: ref("QueuesJobs"),
      HELP_SOCKET_ENDPOINT: { "Fn::Join": ["", expect.arrayContaining(["https://", ref("SocketsApi"), "/live"])] },
      HELP_PUBLIC_URL: { "Fn::Join": ["", ["https://", attribute("SiteDistribution", "DomainName")]] },
    };
    expect(functions).toMatchObject([
      { ...platform, MemorySize: 1024, Timeout: 29 },
      { ...platform, MemorySize: 512, Timeout: 60, RecursiveLoop: "Allow" },
    ]);
    expect(functions.map(({ Environment }) => Environment.Variables)).toEqual([
      {
        ...variables,
        HELP_MAX_WAIT: "0",
        HELP_ORIGIN_SECRET: expect.anything(),
        HELP_OPERATOR_TOKEN: expect.anything(),
      },
      { ...variables, HELP_DEAD_LETTER_URL: ref("QueuesDeadLetters") },
    ]);
  });

  it("wakes the worker from the stream and the queue, with partial failures, capped retries and dead letters", () => {
    const mapping = { FunctionName: ref("WorkerFunction"), FunctionResponseTypes: ["ReportBatchItemFailures"] };
    const deadLetters = attribute("QueuesDeadLetters", "Arn");
    expect(properties(template, "Lambda::EventSourceMapping")).toMatchObject([
      {
        ...mapping,
        EventSourceArn: attribute("TablesLog", "StreamArn"),
        StartingPosition: "TRIM_HORIZON",
        MaximumRetryAttempts: 8,
        DestinationConfig: { OnFailure: { Destination: deadLetters } },
      },
      { ...mapping, EventSourceArn: attribute("QueuesJobs", "Arn") },
    ]);
    expect(properties(template, "SQS::Queue")).toMatchObject([
      { MessageRetentionPeriod: 14 * 86_400 },
      { VisibilityTimeout: 120, RedrivePolicy: { deadLetterTargetArn: deadLetters, maxReceiveCount: 5 } },
    ]);
  });

  it("sweeps every ten minutes", () => {
    expect(properties(template, "Events::Rule")).toMatchObject([
      {
        ScheduleExpression: "rate(10 minutes)",
        Targets: [
          {
            Arn: attribute("WorkerFunction", "Arn"),
            Input: '{"job":{"type":"sweep"}}',
            RetryPolicy: { MaximumRetryAttempts: 2 },
          },
        ],
      },
    ]);
  });

  it("watches the worker, and counts the lines that report a changed log item", () => {
    const changes = { MetricName: "LogItemChanges" };
    const on = (MetricName: string, Value: object) => ({
      MetricName,
      Dimensions: [expect.objectContaining({ Value })],
    });
    const alarms = [
      on("ApproximateNumberOfMessagesVisible", attribute("QueuesDeadLetters", "QueueName")),
      on("ApproximateAgeOfOldestMessage", attribute("QueuesJobs", "QueueName")),
      on("IteratorAge", ref("WorkerFunction")),
      on("Errors", ref("WorkerFunction")),
      { ...changes, Namespace: "HelpGame", Threshold: 1 },
    ];
    expect(properties(template, "CloudWatch::Alarm")).toEqual(
      expect.arrayContaining(alarms.map((alarm) => expect.objectContaining(alarm))),
    );
    expect(properties(template, "Logs::MetricFilter")).toMatchObject([
      {
        LogGroupName: ref("WorkerFunctionLogs"),
        FilterPattern: '{ $.message = "log item changed" }',
        MetricTransformations: [{ ...changes, MetricNamespace: "HelpGame" }],
      },
    ]);
  });

  it("sends every request through a throttled, logged $default stage, and leaves CORS to the application", () => {
    expect(properties(template, "ApiGatewayV2::Api")).toEqual([
      { Name: "help-game", ProtocolType: "HTTP" },
      { Name: "help-game-live", ProtocolType: "WEBSOCKET", RouteSelectionExpression: "$request.body.action" },
    ]);
    // live.test.ts checks the parts of the WebSocket API.
    const ofHttpApi = (type: string) =>
      properties(template, type).filter(({ ApiId }) => ApiId.Ref.startsWith("ApiHttp"));
    expect(ofHttpApi("ApiGatewayV2::Route")).toMatchObject([{ RouteKey: "$default" }]);
    expect(ofHttpApi("ApiGatewayV2::Integration")).toMatchObject([{ PayloadFormatVersion: "2.0" }]);
    expect(ofHttpApi("ApiGatewayV2::Stage")).toMatchObject([
      {
        StageName: "$default",
        AutoDeploy: true,
        DefaultRouteSettings: { ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400 },
        AccessLogSettings: { Format: expect.stringContaining("$context.requestId") },
      },
    ]);
  });

  it("keeps logs for 30 days", () => {
    expect(properties(template, "Logs::LogGroup")).toEqual(Array(4).fill({ RetentionInDays: 30 }));
  });

  it("sends every alarm to a topic that CloudWatch may publish to", () => {
    const actions = properties(template, "CloudWatch::Alarm").map((alarm) => alarm.AlarmActions);
    expect(actions).toEqual(Array(13).fill([ref("AlarmsTopic")]));
    expect(properties(template, "SNS::TopicPolicy")[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: "Allow", Principal: { Service: "cloudwatch.amazonaws.com" } }),
    );
    expect(resources(template, "SNS::Subscription")).toEqual([]);
  });
});
