// A player's own data. Each room discloses what it holds about them, and service.ts lists those disclosures.
import * as z from "zod";
import { PlayerId, Time } from "../../domain/terms.ts";
import { Scope } from "../platform/caller.ts";
import type { Services } from "../platform/services.ts";
import { Autoplay } from "./away.ts";
import { listBlocked } from "./blocks.ts";
import { codes } from "./codes.ts";
import { Language } from "./language.ts";
import type { Profile } from "./players.ts";
import { QuietHours } from "./quiet-hours.ts";
import { Device, tokens } from "./tokens.ts";

/** Some fields of the document. Only what `fields` names gets into it, so `read` may return rows as they are stored. */
export interface Disclosure<Fields extends z.ZodRawShape = z.ZodRawShape> {
  fields: Fields;
  read(services: Services, player: Profile): Promise<z.input<z.ZodObject<Fields>>>;
}

export const disclosure = <Fields extends z.ZodRawShape>(
  fields: Fields,
  read: Disclosure<NoInfer<Fields>>["read"],
): Disclosure => ({ fields, read });

export const SetUpBy = z.string().optional().describe("This is the id of the token that set it up, if that is known.");

export const accountData = disclosure(
  {
    profile: z.object({
      id: PlayerId,
      name: z.string(),
      bot: z.boolean(),
      createdAt: Time,
      autoplay: Autoplay,
      awayUntil: Time.optional(),
      autoplayBefore: Autoplay.optional(),
      quietHours: QuietHours.optional(),
      language: Language.optional(),
      banned: z.boolean(),
      listed: z.boolean(),
    }),
    tokens: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        scopes: z.array(Scope),
        createdAt: Time,
        lastUsedAt: Time.optional(),
        ...Device.shape,
        madeBy: SetUpBy,
      }),
    ),
    endedTokens: z.array(z.object({ id: z.string(), madeBy: SetUpBy })),
    recovery: z
      .object({ createdAt: Time.optional(), tokenId: SetUpBy })
      .describe("This tells where the recovery code came from."),
    blocks: z.array(PlayerId).describe("You have blocked these players."),
  },
  async (services, profile) => {
    const { id, quietHours, banned = false, listed = false } = profile;
    return {
      profile: { ...profile, quietHours: quietHours ?? undefined, banned, listed },
      tokens: await tokens(services).list(id),
      endedTokens: await tokens(services).listEnded(id),
      recovery: (await codes(services).recoveryCode(profile.recovery)) ?? {},
      blocks: await listBlocked(services, id),
    };
  },
);
