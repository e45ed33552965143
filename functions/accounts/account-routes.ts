import * as z from "zod";
import { PlayerId, Time } from "../../domain/terms.ts";
import { allOf } from "../platform/all-of.ts";
import { type Caller, grants, Scope } from "../platform/caller.ts";
import { inSeconds, timeAt } from "../platform/clock.ts";
import { operation } from "../platform/http/operation.ts";
import { readable } from "../platform/http/parameters.ts";
import { invalid } from "../platform/problems.ts";
import type { Services } from "../platform/services.ts";
import { Autoplay } from "./away.ts";
import { codes } from "./codes.ts";
import { deleteAccount, playerJob } from "./deletion.ts";
import { setListed } from "./directory.ts";
import { Language, type LanguageFollower } from "./language.ts";
import { mailAddressOf } from "./mail-address.ts";
import { type Profile, players, requireAccount } from "./players.ts";
import { NewQuietHours, QuietHours } from "./quiet-hours.ts";
import { RecoveryCode, renewRecoveryCode } from "./recovery.ts";

export const Name = readable(40).describe("A name may be in any script. It has one line, and is not blank.");

const AutoplaySetting = Autoplay.meta({
  id: "Autoplay",
  description:
    "Autoplay says which moves the service makes for you, in all your games. With `off` it makes none. With " +
    "`forced` it moves when only one move is legal. With `all` you are away, and the `normal` bot makes every " +
    "move.",
});

/** A time in any zone, as programs write it. It is stored in UTC. */
const AwayUntil = z.iso
  .datetime({ offset: true })
  .overwrite((time) => (Number.isNaN(Date.parse(time)) ? time : timeAt(Date.parse(time))))
  .refine((time) => !time.startsWith("+"), "The time lies too far ahead");

const Me = z
  .object({
    id: PlayerId,
    name: z.string(),
    bot: z.boolean(),
    autoplay: AutoplaySetting,
    awayUntil: Time.nullable().describe(
      "Autoplay `all` ends at this time. It is null if that has no end, or is not on.",
    ),
    autoplayAfter: AutoplaySetting.optional().describe(
      "While autoplay is `all`, this is the setting that it will go back to.",
    ),
    listed: z.boolean().optional().describe("Only a bot has this field. It says whether `listBots` shows the bot."),
    language: Language.optional().describe("This is the language that you have chosen, if any."),
    createdAt: Time,
    tokenId: z.string().describe("This is the id of the token that made this request."),
    scopes: z.array(Scope).describe("These are the scopes of the token that made this request."),
    email: z
      .string()
      .optional()
      .describe("This is your confirmed mail address, if you have one. Only a `manage` token gets it."),
    quietHours: z.union([QuietHours, z.null()]).optional().describe("Only a `manage` token gets this field."),
    recoveryCheck: z
      .string()
      .optional()
      .describe(
        "Only a `manage` token gets this. It is the first 8 hex digits of the SHA-256 of the recovery code " +
          "without its dashes, and shows whether a code that you hold still works.",
      ),
  })
  .meta({ id: "Me" });

async function meOf(services: Services, found: Profile | null, caller: Caller): Promise<z.infer<typeof Me>> {
  const profile = requireAccount(found);
  const { id, name, bot, language, createdAt, recovery, quietHours = null, listed = false } = profile;
  const { autoplay, awayUntil = null, autoplayBefore: autoplayAfter } = profile;
  const { tokenId, scopes } = caller;
  const settings = { autoplay, awayUntil, autoplayAfter, language, ...(bot && { listed }) };
  const me = { id, name, bot, ...settings, createdAt, tokenId, scopes };
  if (!grants(scopes, "manage")) return me;
  const email = (await mailAddressOf(services, id))?.address;
  return { ...me, email, quietHours, recoveryCheck: recovery.slice(0, 8) };
}

const getMe = operation({
  id: "getMe",
  method: "get",
  path: "/v1/me",
  tag: "Players",
  summary: "Who am I",
  description: "Returns the player that the token belongs to, with their settings.",
  access: "read",
  answer: { status: 200, description: "The player.", schema: Me },
  problems: [],
  reserve: "playing",
  handle: async ({ services, caller }) => meOf(services, await players(services).get(caller.playerId), caller),
});

const updateMe = (languageFollowers: LanguageFollower[]) =>
  operation({
    id: "updateMe",
    method: "patch",
    path: "/v1/me",
    tag: "Account",
    summary: "Change my settings",
    description:
      "Changes the fields that you send, and leaves the others. To the other players, a move made by autoplay " +
      "looks like any other, apart from its speed. `getOrders` tells you which of your moves it made.",
    access: "manage",
    body: {
      schema: z
        .strictObject({
          name: Name.optional(),
          autoplay: AutoplaySetting.optional(),
          awayUntil: AwayUntil.nullable()
            .optional()
            .describe(
              "At this future time, autoplay `all` goes back to what it was before. Send null to be away without an end.",
            ),
          quietHours: NewQuietHours.nullable().optional(),
          language: Language.optional().describe(
            "The page shows this language on all your devices, and your mails and push subscriptions change to it. " +
              "A webhook keeps its own, since others may read there.",
          ),
          listed: z
            .boolean()
            .optional()
            .describe("A bot sets this to be shown by `listBots`, so that players can invite it."),
        })
        .meta({ id: "MeRequest" }),
      example: { autoplay: "forced" },
    },
    answer: { status: 200, description: "The player.", schema: Me },
    problems: [],
    async handle({ services, caller, body }) {
      if (body.listed && !caller.external)
        throw invalid("/listed", "Only a player who signed up as a bot can be listed");
      const me = await meOf(services, await players(services).update(caller.playerId, body), caller);
      if (body.listed !== undefined) await setListed(services, me.id, body.listed);
      const { language } = body;
      if (language) await allOf(languageFollowers.map((follow) => follow(services, me.id, language)));
      if (body.autoplay && body.autoplay !== "off") await services.timers.set(playerJob({ playerId: me.id }));
      return me;
    },
  });

const deleteMe = operation({
  id: "deleteMe",
  method: "delete",
  path: "/v1/me",
  tag: "Account",
  summary: "Delete my account",
  description:
    "Removes your name, chat, tokens, codes and notifications for good, and resigns your games. " +
    "The games themselves stay whole, under your opaque id. Your name may still show for 30 seconds.",
  access: "manage",
  evenIfBanned: true,
  answer: { status: 204, description: "The account is gone." },
  problems: [],
  // It can be done only once, so it need never be refused.
  work: 0,
  reserve: "revoking",
  handle: ({ services, caller }) => deleteAccount(services, caller.playerId),
});

const createDeviceCode = operation({
  id: "createDeviceCode",
  method: "post",
  path: "/v1/me/device-codes",
  tag: "Account",
  summary: "Sign in another device",
  description:
    "Makes a device code, which `signIn` trades for a token on another device. The code works once, within " +
    "ten minutes, and ends with the token that made it.",
  access: "manage",
  answer: {
    status: 201,
    description: "The code, shown once.",
    schema: z.object({ code: z.string(), expiresAt: Time }).meta({ id: "DeviceCode" }),
  },
  problems: [],
  handle: ({ services, caller }) => codes(services).issueDeviceCode(caller, inSeconds(600)),
});

const replaceRecoveryCode = operation({
  id: "replaceRecoveryCode",
  method: "post",
  path: "/v1/me/recovery-code",
  tag: "Account",
  summary: "Get a new recovery code",
  description:
    "Replaces your recovery code. The old one stops working even if the answer is lost, so in that case ask again.",
  access: "manage",
  answer: {
    status: 201,
    description: "The code, shown once.",
    schema: RecoveryCode,
  },
  problems: [],
  reserve: "revoking",
  async handle({ services, caller: { playerId, tokenId } }) {
    return { recoveryCode: await renewRecoveryCode(services, playerId, tokenId) };
  },
});

export const accountRoutes = (languageFollowers: LanguageFollower[]) => [
  getMe,
  updateMe(languageFollowers),
  deleteMe,
  createDeviceCode,
  replaceRecoveryCode,
];
