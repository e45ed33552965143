import { Duration } from "aws-cdk-lib";
import { Queue, QueueEncryption } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";

const SECURE = { enforceSSL: true, encryption: QueueEncryption.SQS_MANAGED };

/** The worker's queue, and the one for what it has given up on. */
export class Queues extends Construct {
  readonly deadLetters = new Queue(this, "DeadLetters", { ...SECURE, retentionPeriod: Duration.days(14) });
  readonly jobs = new Queue(this, "Jobs", {
    ...SECURE,
    // Twice the worker's timeout, not the usual six times: it is also how long a failed job waits for its retry.
    visibilityTimeout: Duration.minutes(2),
    deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: 5 },
  });
}
