// The deployed bundles send through the real SDK, to a stand-in for SES on loopback.
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { ok, signUp } from "../support/api.ts";
import { codeIn } from "../support/mail-server.ts";
import { startReceiver } from "../support/receiver.ts";
import { deploy, messageRecord } from "./deployment.ts";
import { startGateway } from "./gateway.ts";
import { uploadedAssets } from "./synthesize.ts";

test("the worker mails through SES, and a complaint that SES reports stops that", { timeout: 300_000 }, async () => {
  const ses = await startReceiver((_, response) => void response.end('{"MessageId":"1"}'));
  const { api, worker, sqs } = await deploy(await uploadedAssets(), {
    AWS_ENDPOINT_URL_SESV2: new URL(ses.url).origin,
    HELP_MAIL_FROM: "HELP! <game@help.example>",
    HELP_SES_CONFIGURATION_SET: "ours",
  });
  const work = () => worker.invoke({ Records: sqs.receive().map(messageRecord) });
  const player = await signUp(await startGateway(api));
  const address = "north@example.org";
  await ok(player.send("PUT", "/v1/me/email", { body: { address } }));
  await work();

  const [{ path, body }] = ses.requests;
  const { Content, EmailTags, ...call } = JSON.parse(body);
  expect(path).toBe("/v2/email/outbound-emails");
  expect(call).toMatchObject({ ConfigurationSetName: "ours", Destination: { ToAddresses: [address] } });
  const code = codeIn(await simpleParser(Buffer.from(Content.Raw.Data, "base64")));
  await ok(player.post("/v1/me/email/confirmation", { code }));

  const addressId = EmailTags.find(({ Name }) => Name === "address").Value;
  await worker.invoke({ job: { type: "mail-stop", addressId, reason: "complaint" } });
  await ok(player.post("/v1/sign-in-mails", { address }));
  await work();
  expect([ses.requests.length, (await ok(player.get("/v1/me/email"))).stopped]).toEqual([1, "complaint"]);
  expect(JSON.stringify(worker.lines())).not.toContain(address);
});
