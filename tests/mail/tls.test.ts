import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { describe, expect, test, vi } from "vitest";
import { ok, signUp } from "../support/api.ts";
import { useMailServer } from "../support/mail-server.ts";
import { launchServer, scratchFolder } from "../support/process.ts";
import { mailService } from "./support.ts";

/** This is 127.0.0.1 too, but written so that the service takes it for another machine. */
const ELSEWHERE = "::ffff:7f00:1";

const { cert, private: key } = await generate([{ name: "commonName", value: "The tests' mail server" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: ELSEWHERE }] }],
});

const elsewhere = (env) => ({ ...env, HELP_SMTP_URL: env.HELP_SMTP_URL.replace("127.0.0.1", `[${ELSEWHERE}]`) });
const askForMail = async (url, address) => ok((await signUp(url)).send("PUT", "/v1/me/email", { body: { address } }));

describe.each([
  ["STARTTLS", false],
  ["TLS", true],
])("over %s", (_, secure) => {
  const mail = useMailServer({}, { cert, key, secure });

  test("mail reaches another machine whose certificate is trusted", async () => {
    // Node reads the certificates that it trusts when it starts.
    const NODE_EXTRA_CA_CERTS = join(scratchFolder(), "trusted.pem");
    writeFileSync(NODE_EXTRA_CA_CERTS, cert);
    const { url } = await launchServer({ ...elsewhere(mail.env), HELP_DATA_DIR: scratchFolder(), NODE_EXTRA_CA_CERTS });
    await askForMail(url, "trusted@example.org");
    expect(await mail.next("trusted@example.org")).toMatchObject({ secure: true });
  });

  test("another machine whose certificate is not trusted gets no mail, and the log says why", async () => {
    const { url, services, settle } = await mailService(mail, elsewhere(mail.env));
    const errors = vi.spyOn(services.logger, "error");
    await askForMail(url, "untrusted@example.org");
    await settle();
    expect(errors.mock.calls).toEqual([["mail not sent", expect.anything(), expect.stringMatching(/self.signed/)]]);
    expect(mail.take("untrusted@example.org")).toEqual([]);
  });

  test("a server on this machine needs no trusted certificate", async () => {
    const { url, settle } = await mailService(mail);
    await askForMail(url, "local@example.org");
    await settle();
    expect(mail.take("local@example.org")).toMatchObject([{ secure: true }]);
  });
});
