import * as z from "zod";
import { PlayerId, Time } from "../../../domain/terms.ts";
import { randomId } from "../../ids.ts";
import { Autoplay, type Profile } from "../../store/players.ts";
import { Scope, type Token } from "../../store/tokens.ts";
import { now } from "../commands.ts";
import { operation } from "../operation.ts";
import { readable } from "../parameters.ts";
import { Problem } from "../problems.ts";

export const Name = readable(40).describe("Any script, not blank, on one line.");

const SignedIn = z.object({
  id: PlayerId,
  name: z.string(),
  token: z.string().describe("Shown once. It has every scope."),
});

export const signUp = operation({
  id: "signUp",
  method: "post",
  path: "/v1/players",
  tag: "Players",
  summary: "Sign up",
  description: "Creates a player. Keep the recovery code: it is the only way back in once every token is lost.",
  access: "sign-up",
  body: {
    schema: z
      .strictObject({ name: Name, bot: z.boolean().optional().describe("Tells the others that a program plays.") })
      .meta({ id: "SignUpRequest" }),
    example: { name: "North" },
  },
  answer: {
    status: 201,
    description: "The new player.",
    schema: SignedIn.extend({ recoveryCode: z.string().describe("Shown once.") }).meta({ id: "NewPlayer" }),
  },
  problems: [],
  async handle({ services: { players, tokens, codes }, body: { name, bot = false } }) {
    const id = randomId();
    const { code, hash } = await codes.issueRecoveryCode(id);
    const profile: Profile = { id, name, bot, autoplay: "off", createdAt: now(), secret: randomId(22), recovery: hash };
    const [{ text }] = await Promise.all([tokens.issue(profile, "Sign-up", Scope.options), players.create(profile)]);
    return { id, name, token: text, recoveryCode: code };
  },
});

export const signIn = operation({
  id: "signIn",
  method: "post",
  path: "/v1/sign-ins",
  tag: "Players",
  summary: "Sign in with a code",
  description: "Trades a recovery code or a device code for a new token. Case, spaces and dashes do not matter.",
  access: "sign-in",
  body: {
    schema: z.strictObject({ code: z.string().max(200) }).meta({ id: "SignInRequest" }),
    example: { code: "7K2M-9XQ4-HT6B" },
  },
  answer: { status: 201, description: "The player, with a new token.", schema: SignedIn.meta({ id: "SignedIn" }) },
  problems: ["unauthenticated"],
  async handle({ services: { players, tokens, codes }, body }) {
    const code = await codes.redeem(body.code);
    const profile = code && (await players.get(code.playerId));
    if (!code || !profile || (code.kind === "recovery" && profile.recovery !== code.hash)) {
      throw new Problem("unauthenticated", "The code is unknown, used up, expired or replaced");
    }
    const { text } = await tokens.issue(profile, "Sign-in", Scope.options);
    return { id: profile.id, name: profile.name, token: text };
  },
});

export const AutoplaySetting = Autoplay.meta({
  id: "Autoplay",
  description: "`forced`: move for me when only one move is legal. `all`: I am away, let the `normal` bot move.",
});

export const Me = z
  .object({
    id: PlayerId,
    name: z.string(),
    bot: z.boolean(),
    autoplay: AutoplaySetting,
    createdAt: Time,
    tokenId: z.string().describe("The id of the token that made this request."),
    scopes: z.array(Scope).describe("That token's scopes."),
  })
  .meta({ id: "Me" });

export function existing(profile: Profile | null): Profile {
  if (!profile) throw new Problem("unauthenticated", "The account has been deleted");
  return profile;
}

export function meOf(profile: Profile | null, token: Token): z.infer<typeof Me> {
  const { id, name, bot, autoplay, createdAt } = existing(profile);
  return { id, name, bot, autoplay, createdAt, tokenId: token.id, scopes: token.scopes };
}

export const getMe = operation({
  id: "getMe",
  method: "get",
  path: "/v1/me",
  tag: "Players",
  summary: "Who am I",
  description: "The player that the token belongs to.",
  access: "read",
  answer: { status: 200, description: "The player.", schema: Me },
  problems: [],
  handle: async ({ services, caller }) => meOf(await services.players.get(caller.playerId), caller),
});
