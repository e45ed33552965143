import { runInNewContext } from "node:vm";
import { CachePolicy, OriginRequestPolicy } from "aws-cdk-lib/aws-cloudfront";
import { expect, it } from "vitest";
import { ORIGIN_SECRET_HEADER } from "../../functions/platform/http/caller-address.ts";
import { CACHE_CONTROL, SECURITY_HEADERS } from "../../web/security-headers.ts";
import { spec } from "../support/contract.ts";
import { resourcesOf, synthesized } from "./synthesize.ts";

const { template } = await synthesized();
const first = (type) => Object.values(resourcesOf(template, `AWS::${type}`))[0].Properties;
const config = first("CloudFront::Distribution").DistributionConfig;
const gateway = config.Origins.find((origin) => origin.CustomOriginConfig);

const behaviorFor = (path) =>
  config.CacheBehaviors.find(({ PathPattern }) =>
    PathPattern.endsWith("*") ? path.startsWith(PathPattern.slice(0, -1)) : path === PathPattern,
  );

it("passes every path of the API on, uncached, with its headers and its errors", () => {
  const documents = ["/docs", "/openapi.json", "/openapi.yaml", "/export.schema.json"];
  const oauth = ["/.well-known/oauth-authorization-server", "/oauth/authorize", "/oauth/token"];
  for (const path of [...Object.keys(spec.paths), ...documents, ...oauth]) {
    expect(behaviorFor(path), path).toMatchObject({
      TargetOriginId: gateway.Id,
      AllowedMethods: expect.arrayContaining(["OPTIONS", "POST", "PATCH", "DELETE"]),
      CachePolicyId: CachePolicy.CACHING_DISABLED.cachePolicyId,
      OriginRequestPolicyId: OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER.originRequestPolicyId,
    });
  }
  expect(config.CustomErrorResponses).toBeUndefined();
});

it("gives CloudFront and the API function the same secret, by reference", () => {
  const secret = first("Lambda::Function").Environment.Variables.HELP_ORIGIN_SECRET;
  expect(JSON.stringify(secret)).toContain("{{resolve:secretsmanager:");
  expect(gateway.OriginCustomHeaders).toEqual([{ HeaderName: ORIGIN_SECRET_HEADER, HeaderValue: secret }]);
});

it("serves the page from a private bucket, with the local server's headers", () => {
  expect(Object.values(first("S3::Bucket").PublicAccessBlockConfiguration)).toEqual(Array(4).fill(true));
  expect(config.DefaultRootObject).toBe("index.html");
  expect(config.DefaultCacheBehavior.ResponseHeadersPolicyId).toBeDefined();
  const sent = first("CloudFront::ResponseHeadersPolicy").ResponseHeadersPolicyConfig.SecurityHeadersConfig;
  expect({
    "content-security-policy": sent.ContentSecurityPolicy.ContentSecurityPolicy,
    "referrer-policy": sent.ReferrerPolicy.ReferrerPolicy,
    "x-content-type-options": sent.ContentTypeOptions && "nosniff",
    "x-frame-options": sent.FrameOptions.FrameOption,
  }).toEqual(SECURITY_HEADERS);
});

it("uploads the assets before the page, and keeps those of earlier releases", () => {
  const [[assetsId, assets], [, pages]] = Object.entries(resourcesOf(template, "Custom::CDKBucketDeployment"));
  const upload = (cacheControl) => ({ Prune: false, SystemMetadata: { "cache-control": cacheControl } });
  expect(assets.Properties).toMatchObject({ ...upload(CACHE_CONTROL.hashed), Exclude: ["*"], Include: ["assets/*"] });
  expect(pages.Properties).toMatchObject({ ...upload(CACHE_CONTROL.other), Exclude: ["assets/*"] });
  expect(pages.DependsOn).toContain(assetsId);
});

it("sends a link that has lost its # back to the page, and lets files pass", () => {
  expect(config.DefaultCacheBehavior.FunctionAssociations).toMatchObject([{ EventType: "viewer-request" }]);
  const handler = runInNewContext(`${first("CloudFront::Function").FunctionCode}; handler`);
  const stray = { uri: "/%23/games/abc", querystring: { invite: { value: "xyz" } } };
  expect(handler({ request: stray })).toMatchObject({
    statusCode: 302,
    headers: { location: { value: "../../#/%23/games/abc?invite=xyz" } },
  });
  for (const uri of ["/", "/sw.js", "/assets/replay-a1.js"]) {
    expect(handler({ request: { uri, querystring: {} } }).uri).toBe(uri);
  }
});
