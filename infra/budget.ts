import { Stack } from "aws-cdk-lib";
import { CfnBudget } from "aws-cdk-lib/aws-budgets";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import type { Topic } from "aws-cdk-lib/aws-sns";
import type { Construct } from "constructs";

/** Tells the topic when the account's bill for the month passes `dollars`, and earlier when it is forecast to. */
export function addBudget(scope: Construct, dollars: number, topic: Topic): void {
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal("budgets.amazonaws.com")],
      actions: ["sns:Publish"],
      resources: [topic.topicArn],
      conditions: { StringEquals: { "aws:SourceAccount": Stack.of(scope).account } },
    }),
  );
  // It has no name of ours: CloudFormation replaces a budget to change it, which fails while the name is taken.
  const budget = new CfnBudget(scope, "Budget", {
    budget: {
      budgetType: "COST",
      timeUnit: "MONTHLY",
      budgetLimit: { amount: dollars, unit: "USD" },
      // A new account's credits would hide the cost until they are used up.
      costTypes: { includeCredit: false, includeRefund: false },
    },
    notificationsWithSubscribers: ["ACTUAL", "FORECASTED"].map((notificationType) => ({
      notification: { notificationType, comparisonOperator: "GREATER_THAN", threshold: 100 },
      subscribers: [{ subscriptionType: "SNS", address: topic.topicArn }],
    })),
  });
  // The topic's policy must be in place before the budget names the topic.
  budget.node.addDependency(topic);
}
