import { Validations } from "aws-cdk-lib";
import { Secret } from "aws-cdk-lib/aws-secretsmanager";
import type { Construct } from "constructs";

/**
 * The bearer token of the operator's routes. CloudFormation reads a secret only when the reference to it changes, so
 * editing its value would never reach the function. Each version is therefore a secret of its own.
 */
export function operatorToken(scope: Construct, version: number): Secret {
  const secret = new Secret(scope, `OperatorToken${version}`, {
    description: "HELP_OPERATOR_TOKEN, for help-game admin",
    generateSecretString: { passwordLength: 48, excludePunctuation: true },
  });
  Validations.of(secret).acknowledge({
    id: "AwsSolutions-SMG4",
    reason: "A person holds this token, and replaces it by deploying with a higher operatorTokenVersion.",
  });
  return secret;
}
