import * as z from "zod";
import { Language } from "../../accounts/language.ts";
import { TimeZone } from "../../accounts/quiet-hours.ts";
import { spend } from "../../platform/allowances.ts";
import { type Operation, operation } from "../../platform/http/operation.ts";
import { defineProblem, NOT_FOUND, Problem } from "../../platform/problems.ts";
import type { Services } from "../../platform/services.ts";
import { channelsOf } from "../channels.ts";
import { Address, addressIdOf, plainFormOf } from "./address.ts";
import {
  ADDRESS_IN_USE,
  askForAddress,
  CONFIRMATION_HOURS,
  clearAddress,
  confirmAddress,
  dropPending,
  pendingAddressOf,
  WRONG_CODE,
} from "./confirmation.ts";
import { MAIL_CAPS, MailedType, mailboxOf } from "./mailboxes.ts";
import { queueLetter, SIGN_IN_MINUTES } from "./outbox.ts";
import { FIRST_PAUSE_MINUTES, LONGEST_PAUSE_MINUTES, paceSignInMail } from "./sign-in-pace.ts";
import { STOP_ROUTES } from "./stop-routes.ts";
import { BOUNCE_DAYS, isUndelivered, StopReason, stopOf } from "./stops.ts";

export const MAIL_OFF = defineProblem("mail-off", 409, "This site sends no mail");

/** The work points of a request that leads to a mail. Most of them are the price of SES. */
const MAIL_WORK = 120;

const MailedTypes = z.array(MailedType).describe("Notifications of these types are mailed.");

const DeadlineZone = TimeZone.optional().describe("Mails give deadlines in this IANA time zone. The default is UTC.");

const MailSettings = z
  .object({
    address: z.string().nullable().describe("This is your confirmed address."),
    unconfirmed: z
      .string()
      .nullable()
      .describe("You have asked for this address, and have not sent its code to `confirmEmail` yet."),
    undelivered: z
      .boolean()
      .describe("The mail to the `unconfirmed` address has not got through, as happens after a typing error."),
    language: Language,
    events: MailedTypes,
    stopped: StopReason.nullable().describe(
      `If your confirmed address gets no mail at all, this says why. A bounce counts for ${BOUNCE_DAYS} days.`,
    ),
  })
  .meta({ id: "MailSettings" });

const SETTINGS_ANSWER = { status: 200, description: "Your mail settings.", schema: MailSettings } as const;

async function settingsOf(services: Services, playerId: string): Promise<z.infer<typeof MailSettings>> {
  const [mailbox, pending] = await Promise.all([mailboxOf(services, playerId), pendingAddressOf(services, playerId)]);
  return {
    address: mailbox?.address ?? null,
    unconfirmed: pending?.address ?? null,
    undelivered: pending !== null && (await isUndelivered(services, addressIdOf(pending.address))),
    language: (mailbox ?? pending)?.language ?? "en",
    events: MailedType.options.filter((type) => mailbox?.events.includes(type)),
    stopped: mailbox && (await stopOf(services, addressIdOf(mailbox.address))),
  };
}

const getEmail = operation({
  id: "getEmail",
  method: "get",
  path: "/v1/me/email",
  tag: "Mail",
  summary: "Read my mail settings",
  description: "Returns your address, and what is mailed there.",
  access: "manage",
  answer: SETTINGS_ANSWER,
  problems: [],
  handle: ({ services, caller }) => settingsOf(services, caller.playerId),
});

const setEmail = operation({
  id: "setEmail",
  method: "put",
  path: "/v1/me/email",
  tag: "Mail",
  summary: "Ask for a mail address",
  description:
    `Mails a code there, good for ${CONFIRMATION_HOURS} hours, and nothing else until \`confirmEmail\`. ` +
    "The answer is the same for an address that another account has. If you have an address, the new one " +
    "takes over its `events`, and its `language` and `timeZone` unless you name them.",
  access: "manage",
  body: {
    schema: z
      .strictObject({ address: Address, language: Language.optional(), timeZone: DeadlineZone })
      .meta({ id: "EmailRequest" }),
    example: { address: "north@example.org", language: "en" },
  },
  answer: { status: 202, description: "The code is on its way." },
  problems: [],
  work: MAIL_WORK,
  async handle({ services, caller: { playerId, tokenId }, body: { address, language: named, timeZone } }) {
    await spend(services, MAIL_CAPS.addressChangesPerDay, playerId);
    await spend(services, MAIL_CAPS.codeMailsPerDay, `confirmation ${plainFormOf(address)}`);
    const language = named ?? (await mailboxOf(services, playerId))?.language ?? "en";
    await askForAddress(services, playerId, { address, language, keepsLanguage: !named, timeZone, tokenId });
  },
});

const confirmEmail = operation({
  id: "confirmEmail",
  method: "post",
  path: "/v1/me/email/confirmation",
  tag: "Mail",
  summary: "Confirm my mail address",
  description:
    "Takes the code that `setEmail` has mailed. It counts only for the account that asked, and signs nobody " +
    "in. Your former address gets one last mail, and its codes stop working. If another account has the " +
    "address, the answer is `address-in-use` and names it, and the code stays good. Offer to sign in there.",
  access: "manage",
  body: {
    schema: z
      .strictObject({
        code: z.string().max(200),
        move: z
          .boolean()
          .optional()
          .describe("Set this to take the address from another account, which may have no other way to sign in."),
      })
      .meta({ id: "EmailConfirmation" }),
    example: { code: "7K2M-9XQ4-HT6B" },
  },
  answer: SETTINGS_ANSWER,
  problems: [ADDRESS_IN_USE, WRONG_CODE],
  work: MAIL_WORK,
  async handle({ services, caller: { playerId }, body: { code, move = false } }) {
    await confirmAddress(services, playerId, code, move);
    return settingsOf(services, playerId);
  },
});

const cancelEmailConfirmation = operation({
  id: "cancelEmailConfirmation",
  method: "delete",
  path: "/v1/me/email/confirmation",
  tag: "Mail",
  summary: "Drop my unconfirmed address",
  description: "Drops the address that you have asked for, and its codes stop working. Your confirmed one stays.",
  access: "manage",
  answer: { status: 204, description: "No address waits to be confirmed." },
  problems: [],
  handle: ({ services, caller }) => dropPending(services, caller.playerId),
});

const updateEmail = operation({
  id: "updateEmail",
  method: "patch",
  path: "/v1/me/email",
  tag: "Mail",
  summary: "Choose what is mailed",
  description:
    "Changes the settings of your confirmed address. With an empty list of `events`, the address only serves " +
    "to sign you in.",
  access: "manage",
  body: {
    schema: z
      .strictObject({ events: MailedTypes.max(100).optional(), language: Language.optional(), timeZone: DeadlineZone })
      .meta({ id: "MailSettingsRequest" }),
    example: { events: ["game.turn", "game.invited"] },
  },
  answer: SETTINGS_ANSWER,
  problems: [NOT_FOUND],
  async handle({ services, caller: { playerId }, body }) {
    const mailbox = await mailboxOf(services, playerId);
    if (!mailbox) throw new Problem(NOT_FOUND, "You have no confirmed mail address");
    const changes = body.events ? { ...body, eventsBeforeStop: undefined } : body;
    await channelsOf(services.state, playerId).change(mailbox, changes);
    return settingsOf(services, playerId);
  },
});

const deleteEmail = operation({
  id: "deleteEmail",
  method: "delete",
  path: "/v1/me/email",
  tag: "Mail",
  summary: "Remove my mail address",
  description:
    "Removes your address, also one that is not confirmed yet. A confirmed one gets one last mail, and mailed " +
    "codes stop working.",
  access: "manage",
  answer: { status: 204, description: "You have no address." },
  problems: [],
  work: MAIL_WORK,
  handle: ({ services, caller }) => clearAddress(services, caller.playerId),
});

const sendSignInMail = operation({
  id: "sendSignInMail",
  method: "post",
  path: "/v1/sign-in-mails",
  tag: "Mail",
  summary: "Have a sign-in code mailed",
  description:
    `Mails a code that \`signIn\` takes once, within ${SIGN_IN_MINUTES} minutes. ` +
    "The answer is the same whether or not an account has the address. Once it has had `codeMailsPerDay` in 24 " +
    `hours, a pause follows each mail, which doubles from ${FIRST_PAUSE_MINUTES} to ${LONGEST_PAUSE_MINUTES} ` +
    "minutes. That mail's code lasts longer by its pause, so after `rate-limited`, point to the newest mail.",
  access: "sign-in",
  body: {
    schema: z.strictObject({ address: Address }).meta({ id: "SignInMailRequest" }),
    example: { address: "north@example.org" },
  },
  answer: { status: 202, description: "If an account has the address, the code is on its way." },
  problems: [],
  work: MAIL_WORK,
  // Only the worker looks the address up, so not even the answer's speed tells whether it is known.
  async handle({ services, body: { address } }) {
    const addressId = addressIdOf(address);
    const pause = await paceSignInMail(services, addressId);
    await queueLetter(services, { kind: "sign-in", addressId, minutes: SIGN_IN_MINUTES + pause });
  },
});

/** The same route, refused while the site sends no mail. */
const needingMail = (route: Operation): Operation => ({
  ...route,
  problems: [...route.problems, MAIL_OFF],
  async handle(call, early) {
    if (!call.services.settings.mail) throw new Problem(MAIL_OFF, "The operator has not set up mail");
    return route.handle(call, early);
  },
});

export const MAIL_ROUTES = [
  getEmail,
  setEmail,
  confirmEmail,
  cancelEmailConfirmation,
  updateEmail,
  deleteEmail,
  sendSignInMail,
  ...STOP_ROUTES,
].map(needingMail);
