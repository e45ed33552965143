import { ok, signUp } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { WITH_OPERATOR } from "../support/operator.ts";

/** A service that sends to `mail`, on a clock that stands still until `after` moves it. */
export async function mailService(mail, env = {}) {
  travelTo("2027-01-11T12:00:00Z");
  const service = await manualService({ env: { ...mail.env, ...WITH_OPERATOR, ...env } });
  const { settle } = service;
  return {
    ...service,

    async after(seconds) {
      travelTo(Date.now() + seconds * 1000);
      await settle();
    },

    async playerWith(address, name = "North", extras = {}) {
      const player = await signUp(service.url, name);
      await mail.confirm(player, address, settle, extras);
      return player;
    },

    /** The mails that a request to sign in brings. */
    async signInMails(address) {
      await ok(service.anyone.post("/v1/sign-in-mails", { address }));
      await settle();
      return mail.take(address);
    },

    async everythingStored() {
      const items = [];
      for await (const item of service.services.store.scan("state")) items.push(item);
      return JSON.stringify(items);
    },
  };
}
