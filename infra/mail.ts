import { Stack, Validations } from "aws-cdk-lib";
import { EventBus, EventField, Rule, RuleTargetInput } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import { Policy, PolicyStatement } from "aws-cdk-lib/aws-iam";
import { FilterPattern, MetricFilter } from "aws-cdk-lib/aws-logs";
import { ConfigurationSet, EmailSendingEvent, EventDestination, SuppressionReasons } from "aws-cdk-lib/aws-ses";
import { Construct } from "constructs";
import { stopJob } from "../functions/mail/stops.ts";
import { ADDRESS_TAG, MAIL_NOT_SENT } from "../functions/mail/transport.ts";
import type { Alarms } from "./alarms.ts";
import type { ServiceFunction } from "./function.ts";

/** The SES events that stop mail to an address. A full mailbox is a bounce too, but not a permanent one. */
const STOPS = {
  bounce: { eventType: ["Bounce"], bounce: { bounceType: ["Permanent"] } },
  complaint: { eventType: ["Complaint"] },
};

/** Adds nothing while mail is off. With an SMTP server of the operator's, it adds only the alarm. */
export function addMail(
  scope: Construct,
  environment: Record<string, string>,
  worker: ServiceFunction,
  alarms: Alarms,
) {
  const { HELP_MAIL_FROM: from, HELP_SMTP_URL: smtpUrl } = environment;
  if (!from) return;
  const mail = new Construct(scope, "Mail");
  if (!smtpUrl) sendThroughSes(mail, /<(.*)>/.exec(from)?.[1] ?? from.trim(), worker);
  const failures = new MetricFilter(mail, "Failures", {
    logGroup: worker.logGroup,
    filterPattern: FilterPattern.stringValue("$.message", "=", MAIL_NOT_SENT),
    metricNamespace: Stack.of(scope).stackName,
    metricName: "MailFailures",
  });
  alarms.watch("MailFailures", {
    description: "The mail server refuses mail, or cannot be reached.",
    metric: failures.metric({ statistic: "Sum" }),
    threshold: 3,
  });
}

function sendThroughSes(scope: Construct, sender: string, { lambda, role }: ServiceFunction): void {
  const set = new ConfigurationSet(scope, "Ses", { suppressionReasons: SuppressionReasons.BOUNCES_AND_COMPLAINTS });
  lambda.addEnvironment("HELP_SES_CONFIGURATION_SET", set.configurationSetName);

  const arnOf = (resource: string, resourceName: string) =>
    Stack.of(scope).formatArn({ service: "ses", resource, resourceName });
  const sending = new PolicyStatement({
    // SES authorises a raw message under the second name, also when it comes through SendEmail.
    actions: ["ses:SendEmail", "ses:SendRawEmail"],
    resources: [arnOf("identity", "*"), arnOf("configuration-set", set.configurationSetName)],
    conditions: { StringEquals: { "ses:FromAddress": sender } },
  });
  Validations.of(new Policy(scope, "Sending", { roles: [role], statements: [sending] })).acknowledge({
    id: "AwsSolutions-IAM5[Resource::arn:<AWS::Partition>:ses:<AWS::Region>:<AWS::AccountId>:identity/*]",
    reason: "In its sandbox SES authorises each recipient's identity too. The condition allows one sender alone.",
  });

  set.addEventDestination("Feedback", {
    destination: EventDestination.eventBus(EventBus.fromEventBusName(scope, "Bus", "default")),
    events: [EmailSendingEvent.BOUNCE, EmailSendingEvent.COMPLAINT],
  });
  const isOurs = { mail: { tags: { "ses:configuration-set": [set.configurationSetName] } } };
  const addressId = EventField.fromPath(`$.detail.mail.tags.${ADDRESS_TAG}[0]`);
  for (const [reason, detail] of Object.entries(STOPS)) {
    const event = RuleTargetInput.fromObject({ job: { type: stopJob.type, addressId, reason } });
    new Rule(scope, reason, {
      eventPattern: { source: ["aws.ses"], detail: { ...detail, ...isOurs } },
      targets: [new LambdaFunction(lambda, { event })],
    });
  }
}
