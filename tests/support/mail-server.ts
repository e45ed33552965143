// A real SMTP server on loopback, and what players do with the mails that reach it.
import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, vi } from "vitest";
import { ok } from "./api.ts";
import { reservePort } from "./loopback.ts";

export const codeIn = ({ text }) => /^Code: (.+)$/m.exec(text)[1];

export const linksIn = ({ text }) => text.match(/https?:\/\/\S+/g);

export const oneClickIn = ({ headerLines }) =>
  /^List-Unsubscribe: <(.+)>$/.exec(headerLines.find(({ key }) => key === "list-unsubscribe").line)[1];

/**
 * One server for the tests of a file. Call it before `useService`, whose `env` it fills in. `refusals` maps a recipient
 * to the server's answer, such as "550 5.1.1 No such user". `stalls` maps one to a function, for whose result the
 * server waits before it answers. `tls` holds the options of a server that encrypts.
 */
export function useMailServer(env = {}, tls = undefined) {
  const mails = [];
  const refusals = new Map();
  const stalls = new Map();
  const server = new SMTPServer({
    ...(tls ?? { disabledCommands: ["STARTTLS"], allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 1,
    noDelay: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss/word" ? done(null, { user: username }) : done(new Error("Wrong password")),
    async onRcptTo({ address }, _, done) {
      await stalls.get(address)?.();
      const [, code, reason] = /^(\d+) (.*)/.exec(refusals.get(address) ?? "") ?? [];
      done(code && Object.assign(new Error(reason), { responseCode: Number(code) }));
    },
    async onData(stream, { envelope, secure, hostNameAppearsAs: greeting }, done) {
      mails.push({
        ...(await simpleParser(stream)),
        greeting,
        secure,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  // A client that refuses the certificate hangs up.
  if (tls) server.on("error", () => {});
  beforeAll(async () => {
    await once(server.listen(await reservePort(), "127.0.0.1"), "listening");
    env.HELP_MAIL_FROM = "HELP!: Tuesdays <game@help.example>";
    env.HELP_SMTP_URL = `${tls?.secure ? "smtps" : "smtp"}://game:p%40ss%2Fword@127.0.0.1:${server.server.address().port}`;
  });
  afterAll(() => new Promise((resolve) => server.close(resolve)));

  /** Takes out the mails that have come for an address. */
  function take(address) {
    const own = mails.filter(({ recipients }) => recipients.some((to) => to.toLowerCase() === address.toLowerCase()));
    for (const mail of own) mails.splice(mails.indexOf(mail), 1);
    return own;
  }

  const next = (address) => vi.waitUntil(() => take(address).at(-1), { timeout: 30_000 });

  /** Returns the mailed code. `work` runs the worker, where none runs by itself. */
  async function ask(player, address, work = async () => {}, extras = {}) {
    await ok(player.send("PUT", "/v1/me/email", { body: { address, ...extras } }));
    await work();
    return codeIn(await next(address));
  }

  const confirm = async (player, address, work?, extras?) =>
    ok(player.post("/v1/me/email/confirmation", { code: await ask(player, address, work, extras) }));

  /** Nothing listens on the server's port while `during` runs. */
  async function outage(during) {
    const { port } = server.server.address();
    await once(server.server.close(), "close");
    await during().finally(() => once(server.server.listen(port, "127.0.0.1"), "listening"));
  }

  return { env, refusals, stalls, outage, take, next, ask, confirm };
}
