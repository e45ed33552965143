import { Duration, Stack } from "aws-cdk-lib";
import { Alarm, ComparisonOperator, type Metric, TreatMissingData } from "aws-cdk-lib/aws-cloudwatch";
import { SnsAction } from "aws-cdk-lib/aws-cloudwatch-actions";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Topic } from "aws-cdk-lib/aws-sns";
import { EmailSubscription } from "aws-cdk-lib/aws-sns-subscriptions";
import { Construct } from "constructs";

export interface Watch {
  description: string;
  metric: Metric;
  /** The value, over five minutes, at which the alarm goes off. */
  threshold: number;
  /** How many such periods in a row it takes. Default: one. */
  periods?: number;
}

/** One topic, and the alarms that report to it. */
export class Alarms extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, email: string | undefined) {
    super(scope, id);
    this.topic = new Topic(this, "Topic", { enforceSSL: true });
    // Enforcing TLS replaces the topic's default policy, which is what lets CloudWatch publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal("cloudwatch.amazonaws.com")],
        actions: ["sns:Publish"],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { "aws:SourceAccount": Stack.of(this).account } },
      }),
    );
    if (email) this.topic.addSubscription(new EmailSubscription(email));
  }

  watch(id: string, { description, metric, threshold, periods = 1 }: Watch): void {
    const alarm = new Alarm(this, id, {
      alarmDescription: description,
      metric: metric.with({ period: Duration.minutes(5) }),
      threshold,
      comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
      evaluationPeriods: periods,
      // An idle service reports nothing, and is healthy.
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });
    alarm.addAlarmAction(new SnsAction(this.topic));
  }

  /** Goes off as soon as the metric counts anything. */
  onAny(id: string, metric: Metric, description: string): void {
    this.watch(id, { description, metric: metric.with({ statistic: "Sum" }), threshold: 1 });
  }
}
