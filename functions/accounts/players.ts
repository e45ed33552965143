import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Names } from "../../domain/views/view.ts";
import { defineProblem, Problem, UNAUTHENTICATED } from "../platform/problems.ts";
import { LOST_RACE, retryRace } from "../platform/races.ts";
import { perService } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import { tallyRow, voidCounts } from "../platform/tallies.ts";
import { changePresence, Presence, type PresenceChange, presenceNow } from "./away.ts";
import { Language } from "./language.ts";
import { QuietHours } from "./quiet-hours.ts";

export const BANNED = defineProblem("banned", 403, "The site's operator has banned this player");

const Profile = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.boolean(),
  ...Presence.shape,
  createdAt: z.string(),
  /** Keys the ids of this player's games and the hashes of their idempotency keys. */
  secret: z.string(),
  /** The hash of the one recovery code that counts. */
  recovery: z.string(),
  quietHours: QuietHours.nullable().optional(),
  language: Language.optional(),
  banned: z.boolean().optional(),
  /** A bot that asks to be invited. */
  listed: z.boolean().optional(),
});
export type Profile = z.infer<typeof Profile>;

type ProfileChange = Partial<Omit<Profile, keyof Presence>> & PresenceChange;

/** For the profile of a caller, whose token may outlive the account by a moment. */
export function requireAccount(profile: Profile | null): Profile {
  if (!profile) throw new Problem(UNAUTHENTICATED, "The account has been deleted");
  return profile;
}

const asOfNow = (profile: Profile): Profile => ({ ...profile, ...presenceNow(profile) });

/** What a table shows of a player. For a deleted account, the cache holds an entry without either field. */
interface Shown {
  name?: string;
  presence?: Presence;
  banned?: boolean;
}

const shownOf = (profile?: Profile): Shown =>
  profile ? { name: profile.name, presence: presenceNow(profile), banned: profile.banned } : {};

/** Another instance shows an old name, or who was away, for at most this long. */
const NAME_CACHE_MS = 30_000;

export const playerPartition = (id: string) => `player#${id}`;

export const profileKey = (id: string): Key => ({ pk: playerPartition(id), sk: "profile" });

/** One row for each player, with their name, so that the operator can find them without a scan. */
export const DIRECTORY = "directory";

const directoryKey = (id: string): Key => ({ pk: DIRECTORY, sk: id });

export const PLAYERS_TALLY = "players";

const tallyRowOf = ({ id, createdAt }: Profile) => tallyRow(PLAYERS_TALLY, createdAt, id);

/** The rows by which a player is found and counted. */
export const derivedRowsOf = (profile: Profile) => [
  { ...directoryKey(profile.id), data: profile.name },
  tallyRowOf(profile),
];

/** The mark of a deleted account. Without it, a missing profile is damage, and nothing final may follow from that. */
export const deletionKey = (id: string): Key => ({ pk: playerPartition(id), sk: "deleted" });

export const players = perService((services) => {
  const { state } = services;
  const cache = new LRUCache<string, Shown>({ max: 20_000, ttl: NAME_CACHE_MS, noDeleteOnStaleGet: true });

  function cachedNames(ids: string[]): Names {
    const names = new Map<string, string>();
    for (const id of ids) {
      const name = cache.get(id)?.name;
      if (name !== undefined) names.set(id, name);
    }
    return names;
  }

  return {
    async create(profile: Profile): Promise<void> {
      await Promise.all([state.put(profileKey(profile.id), profile), state.writeMany(derivedRowsOf(profile), [])]);
      cache.set(profile.id, shownOf(profile));
    },

    async get(id: string): Promise<Profile | null> {
      const row = await state.get(profileKey(id), Profile);
      return row && asOfNow(row.data);
    },

    /** The profiles that exist, in any order. */
    getMany: async (ids: string[]): Promise<Profile[]> =>
      (await state.getMany(ids.map(profileKey), Profile)).map(({ data }) => asOfNow(data)),

    /** Null when the account is gone. */
    async update(id: string, { autoplay, awayUntil, ...changes }: ProfileChange): Promise<Profile | null> {
      const profile = await state.update(
        profileKey(id),
        Profile,
        (stored) =>
          stored && { ...stored, ...changes, ...changePresence(presenceNow(stored), { autoplay, awayUntil }) },
      );
      if (profile && changes.name) await state.put(directoryKey(id), profile.name);
      if (profile) cache.set(id, shownOf(profile));
      return profile ?? null;
    },

    /** Returns the hash that it replaces. `check` may throw, and runs again if the profile is written after it. */
    swapRecovery: (id: string, recovery: string, check: () => Promise<void>): Promise<string> =>
      retryRace("The profile", async () => {
        const row = await state.get(profileKey(id), Profile);
        const profile = requireAccount(row?.data ?? null);
        await check();
        return (await state.replace(profileKey(id), row, { ...profile, recovery })) ? profile.recovery : LOST_RACE;
      }),

    async delete(id: string): Promise<void> {
      await state.put(deletionKey(id), id);
      // The profile says where its tally's row is, so it goes after that.
      const counted = (await state.getMany([profileKey(id)], Profile)).map(({ data }) => tallyRowOf(data));
      await Promise.all(counted.map(({ pk, sk }) => state.delete({ pk, sk })));
      await voidCounts(services, counted);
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
      const read = new Map(rows.map(({ data }) => [data.id, data]));
      for (const id of missing) if (!cache.has(id)) cache.set(id, shownOf(read.get(id)));
      return new Map([...known, ...rows.map(({ data }) => [data.id, data.name] as const)]);
    },

    /** The same without a read, or null if one would be needed. */
    namesAtHand: (ids: string[]): Names | null => (ids.every((id) => cache.has(id)) ? cachedNames(ids) : null),

    /** It reads nothing, but goes by the profile that the player's name was last read from. */
    isAway(id: string): boolean {
      const presence = cache.peek(id, { allowStale: true })?.presence;
      return presence !== undefined && presenceNow(presence).autoplay === "all";
    },

    /** It reads nothing either. */
    isBanned: (id: string): boolean => cache.peek(id, { allowStale: true })?.banned === true,
  };
});

export const bannedProblem = () =>
  new Problem(BANNED, "The operator has banned you. You can still download your data, and delete your account");
