import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Names } from "../../domain/view.ts";
import { StoreUnavailable } from "./dynamo.ts";
import type { Key, StateTable } from "./state-table.ts";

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
});
export type Profile = z.infer<typeof Profile>;

/** Another instance shows an old name for at most this long. */
const NAME_CACHE_MS = 30_000;

export const playerPartition = (id: string) => `player#${id}`;

const profileKey = (id: string): Key => ({ pk: playerPartition(id), sk: "profile" });

export function createPlayers(state: StateTable) {
  // A deleted account is remembered too, as a profile without a name.
  const cache = new LRUCache<string, { name?: string }>({ max: 20_000, ttl: NAME_CACHE_MS });

  function cachedNames(ids: string[]): Names {
    return new Map(ids.flatMap((id) => Object.values(cache.get(id) ?? {}).map((name) => [id, name] as const)));
  }

  return {
    async create(profile: Profile): Promise<void> {
      await state.put(profileKey(profile.id), profile);
      cache.set(profile.id, { name: profile.name });
    },

    get: async (id: string): Promise<Profile | null> => (await state.get(profileKey(id), Profile))?.data ?? null,

    /** Null when the account is gone. */
    async update(id: string, changes: Partial<Profile>): Promise<Profile | null> {
      for (let attempt = 0; attempt < 20; attempt++) {
        const row = await state.get(profileKey(id), Profile);
        if (!row) return null;
        const profile = { ...row.data, ...changes };
        if (await state.replace(row, row, profile)) {
          cache.set(id, { name: profile.name });
          return profile;
        }
      }
      throw new StoreUnavailable("The account is being changed by too many requests at once");
    },

    async delete(id: string): Promise<void> {
      await state.delete(profileKey(id));
      cache.set(id, {});
    },

    /** The names of the players whose accounts exist. */
    async names(ids: string[]): Promise<Names> {
      const missing = [...new Set(ids)].filter((id) => !cache.has(id));
      const known = cachedNames(ids);
      const rows = await state.getMany(missing.map(profileKey), Profile);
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
}
