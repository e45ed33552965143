import type { FeatureSpec } from "../../scripts/spec/feature-spec.ts";
import { MailedType } from "./mailboxes.ts";

export const SPEC: FeatureSpec = {
  tags: {
    Mail: "Notifications and sign-in codes by mail. Where `getSite` says that `mail` is off, all answer `mail-off`.",
  },
  examples: {
    MailSettings: {
      address: "north@example.org",
      unconfirmed: null,
      language: "en",
      events: MailedType.options,
      stopped: null,
    },
  },
};
