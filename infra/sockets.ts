import { type CfnElement, Stack, Validations } from "aws-cdk-lib";
import { type ThrottleSettings, WebSocketApi, WebSocketStage } from "aws-cdk-lib/aws-apigatewayv2";
import { WebSocketLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import type { PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { SOCKET_PATH } from "../functions/live/route.ts";
import { allow } from "./access.ts";

/** The WebSocket API. Its stage is named like its path, so that CloudFront can pass the path on as it is. */
export class Sockets extends Construct {
  readonly api = new WebSocketApi(this, "Api", { apiName: "help-game-live" });
  /** Where the functions post to a socket. */
  readonly endpoint: string;

  constructor(scope: Construct, id: string, throttle: ThrottleSettings) {
    super(scope, id);
    const stage = new WebSocketStage(this, "Stage", {
      webSocketApi: this.api,
      stageName: SOCKET_PATH,
      autoDeploy: true,
      throttle,
    });
    this.endpoint = stage.callbackUrl;
    Validations.of(stage).acknowledge({
      id: "AwsSolutions-APIG1",
      reason: "This kind of API can log only through a role for the whole account, without which a deploy fails.",
    });
  }

  /** POST sends a message to a socket, and DELETE closes it. */
  allow(method: "POST" | "DELETE"): PolicyStatement {
    const resourceName = `${SOCKET_PATH}/${method}/@connections/*`;
    const stack = Stack.of(this);
    const apiId = stack.resolve(stack.getLogicalId(this.api.node.defaultChild as CfnElement));
    Validations.of(stack).acknowledge({
      id: `AwsSolutions-IAM5[Resource::arn:<AWS::Partition>:execute-api:<AWS::Region>:<AWS::AccountId>:<${apiId}>/${resourceName}]`,
      reason: "The gateway names each socket when it opens.",
    });
    const arn = stack.formatArn({ service: "execute-api", resource: this.api.apiId, resourceName });
    return allow("execute-api", ["ManageConnections"], arn);
  }

  /** The API function takes these events too: it is warm whenever somebody plays. */
  routeTo(handler: IFunction): void {
    for (const key of ["$connect", "$disconnect", "$default"]) {
      const route = this.api.addRoute(key, { integration: new WebSocketLambdaIntegration("Integration", handler) });
      Validations.of(route).acknowledge({
        id: "AwsSolutions-APIG4",
        reason: "Anyone may open a socket. The function checks the token of each subscription itself.",
      });
    }
  }
}
