import {
  Function as CloudFrontFunction,
  type FunctionAssociation,
  FunctionCode,
  FunctionEventType,
  FunctionRuntime,
} from "aws-cdk-lib/aws-cloudfront";
import type { Construct } from "constructs";
import { wayBackFrom } from "../web/stray-links.ts";

const CODE = `${wayBackFrom}
function handler(event) {
  const request = event.request;
  const query = Object.keys(request.querystring).map((name) => name + "=" + request.querystring[name].value);
  const location = wayBackFrom(request.uri, query.join("&"));
  return location ? { statusCode: 302, headers: { location: { value: location } } } : request;
}`;

/** Leads a link that has lost its `#` back to the page. The bucket would answer it with an error in XML. */
export const strayLinks = (scope: Construct): FunctionAssociation => ({
  eventType: FunctionEventType.VIEWER_REQUEST,
  function: new CloudFrontFunction(scope, "StrayLinks", {
    runtime: FunctionRuntime.JS_2_0,
    code: FunctionCode.fromInline(CODE),
  }),
});
