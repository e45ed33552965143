import * as z from "zod";
import { Time } from "../../../domain/terms.ts";
import { secondsAfter } from "../../../domain/time.ts";
import { now } from "../commands.ts";
import { operation } from "../operation.ts";
import { AutoplaySetting, existing, Me, meOf, Name } from "./players.ts";

export const updateMe = operation({
  id: "updateMe",
  method: "patch",
  path: "/v1/me",
  tag: "Account",
  summary: "Change my name or autoplay",
  description: "A move made by autoplay looks like any other. Only its speed can tell that it was forced.",
  access: "manage",
  body: {
    schema: z.strictObject({ name: Name.optional(), autoplay: AutoplaySetting.optional() }).meta({ id: "MeRequest" }),
    example: { autoplay: "forced" },
  },
  answer: { status: 200, description: "The player.", schema: Me },
  problems: [],
  async handle({ services: { players, timers }, caller, body }) {
    const me = meOf(await players.update(caller.playerId, body), caller);
    if (body.autoplay && body.autoplay !== "off") await timers.set({ type: "player", playerId: me.id });
    return me;
  },
});

export const deleteMe = operation({
  id: "deleteMe",
  method: "delete",
  path: "/v1/me",
  tag: "Account",
  summary: "Delete my account",
  description:
    "Removes your name, chat, tokens, codes and notifications for good, and resigns your games. " +
    "The games themselves stay whole, under your opaque id.",
  access: "manage",
  answer: { status: 204, description: "The account is gone." },
  problems: [],
  async handle({ services: { players, tokens, codes, timers, queue }, caller: { playerId } }) {
    const job = { type: "player" as const, playerId };
    // Set first: should this request die halfway, the timer finishes its work.
    await timers.set(job, secondsAfter(now(), 60));
    const profile = await players.get(playerId);
    await players.delete(playerId);
    await Promise.all([tokens.revokeAll(playerId), profile && codes.discard(profile.recovery)]);
    await queue.send({ job });
  },
});

export const createDeviceCode = operation({
  id: "createDeviceCode",
  method: "post",
  path: "/v1/me/device-codes",
  tag: "Account",
  summary: "Sign in another device",
  description: "The code works once, within ten minutes, at `signIn`.",
  access: "manage",
  answer: {
    status: 201,
    description: "The code, shown once.",
    schema: z.object({ code: z.string(), expiresAt: Time }).meta({ id: "DeviceCode" }),
  },
  problems: [],
  handle: ({ services, caller }) => services.codes.issueDeviceCode(caller.playerId, secondsAfter(now(), 600)),
});

export const replaceRecoveryCode = operation({
  id: "replaceRecoveryCode",
  method: "post",
  path: "/v1/me/recovery-code",
  tag: "Account",
  summary: "Get a new recovery code",
  description: "The old one stops working.",
  access: "manage",
  answer: {
    status: 201,
    description: "The code, shown once.",
    schema: z.object({ recoveryCode: z.string() }).meta({ id: "RecoveryCode" }),
  },
  problems: [],
  async handle({ services: { players, codes }, caller: { playerId } }) {
    const old = existing(await players.get(playerId)).recovery;
    const { code, hash } = await codes.issueRecoveryCode(playerId);
    existing(await players.update(playerId, { recovery: hash }));
    // The profile has already disowned the old code. A failure to tidy up must not withhold the new one.
    await codes.discard(old).catch(() => {});
    return { recoveryCode: code };
  },
});
