import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Names } from "../../domain/view.ts";
import { perService } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import { QuietHours } from "./quiet-hours.ts";

export const Autoplay = z.enum(["off", "forced", "all"]);

const Profile = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.boolean(),
  autoplay: Autoplay,
  createdAt: z.string(),
  /** Keys the ids of this player's games and the hashes of their idempotency keys. */
  secret: z.string(),
  /** The hash of the one recovery code that counts. */
  recovery: z.string(),
  quietHours: QuietHours.nullable().optional(),
  banned: z.boolean().optional(),
  /** A bot that asks to be invited. */
  listed: z.boolean().optional(),
});
export type Profile = z.infer<typeof Profile>;

/** Another instance shows an old name for at most this long. */
const NAME_CACHE_MS = 30_000;

export const playerPartition = (id: string) => `player#${id}`;

const profileKey = (id: string): Key => ({ pk: playerPartition(id), sk: "profile" });

/** One row for each player, with their name, so that the operator can find them without a scan. */
export const DIRECTORY = "directory";

export const directoryKey = (id: string): Key => ({ pk: DIRECTORY, sk: id });

/** The mark of a deleted account. Without it, a missing profile is damage, and nothing final may follow from that. */
const deletionKey = (id: string): Key => ({ pk: playerPartition(id), sk: "deleted" });

export const players = perService(({ state }) => {
  // A deleted account is remembered too, as a profile without a name.
  const cache = new LRUCache<string, { name?: string }>({ max: 20_000, ttl: NAME_CACHE_MS });

  function cachedNames(ids: string[]): Names {
    return new Map(ids.flatMap((id) => Object.values(cache.get(id) ?? {}).map((name) => [id, name] as const)));
  }

  return {
    async create(profile: Profile): Promise<void> {
      await Promise.all([
        state.put(profileKey(profile.id), profile),
        state.put(directoryKey(profile.id), profile.name),
      ]);
      cache.set(profile.id, { name: profile.name });
    },

    get: async (id: string): Promise<Profile | null> => (await state.get(profileKey(id), Profile))?.data ?? null,

    /** The profiles that exist, in any order. */
    getMany: async (ids: string[]): Promise<Profile[]> =>
      (await state.getMany(ids.map(profileKey), Profile)).map(({ data }) => data),

    /** Null when the account is gone. */
    async update(id: string, changes: Partial<Profile>): Promise<Profile | null> {
      const profile = await state.update(profileKey(id), Profile, (stored) => stored && { ...stored, ...changes });
      if (profile && changes.name) await state.put(directoryKey(id), profile.name);
      if (profile) cache.set(id, { name: profile.name });
      return profile ?? null;
    },

    async delete(id: string): Promise<void> {
      await state.put(deletionKey(id), id);
      await Promise.all([state.delete(profileKey(id)), state.delete(directoryKey(id))]);
      cache.set(id, {});
    },

    isDeleted: async (id: string): Promise<boolean> => (await state.get(deletionKey(id), z.string())) !== null,

    deletedAmong: async (ids: string[]): Promise<string[]> =>
      (await state.getMany(ids.map(deletionKey), z.string())).map(({ data }) => data),

    /** Those who have no profile now, whatever the cache of names says. */
    async missingAmong(ids: string[]): Promise<string[]> {
      const rows = await state.getMany(ids.map(profileKey), z.unknown());
      return ids.filter((id) => !rows.some(({ pk }) => pk === playerPartition(id)));
    },

    /** The names of the players whose accounts exist. */
    async names(ids: string[]): Promise<Names> {
      const missing = [...new Set(ids)].filter((id) => !cache.has(id));
      const known = cachedNames(ids);
      const rows = await state.getMany(missing.map(profileKey), Profile, { mayBeStale: true });
      const read = new Map(rows.map(({ data }) => [data.id, data.name]));
      for (const id of missing) {
        const name = read.get(id);
        if (!cache.has(id)) cache.set(id, name === undefined ? {} : { name });
      }
      return new Map([...known, ...read]);
    },

    /** The same without a read, or null if one would be needed. */
    namesAtHand: (ids: string[]): Names | null => (ids.every((id) => cache.has(id)) ? cachedNames(ids) : null),
  };
});
