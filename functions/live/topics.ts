// What a socket can subscribe to, who may, and the followers that send a game's hints.
import { chatOf } from "../chat/messages.ts";
import { clubTopic, findClub, requireVisible } from "../clubs/club.ts";
import { requireReadable, requireSeat } from "../games/access.ts";
import { type Follower, happened, hasNewDeadline } from "../games/followers.ts";
import { gameLog, gameTopic } from "../games/log/game-log.ts";
import { inboxOf, LOBBY } from "../lists/list-rows.ts";
import { type Reader, requireScope } from "../platform/caller.ts";
import { INVALID_REQUEST, Problem } from "../platform/problems.ts";
import type { Services } from "../platform/services.ts";

/** Throws the problem that the thing's GET would give this subscriber, if any. */
export type Guard = (subscriber: Reader) => unknown;

/** Something that a socket can subscribe to.  */
export interface TopicKind {
  /** As a client writes it, such as `lobby` or `game:<id>`. */
  name: string;
  needsToken: boolean;
  /** The topic under which the thing's changes are announced. `playerId` is empty without a token. */
  source(id: string, playerId: string): string;
  /** Reads the thing once for all its subscribers. It runs at each subscription, and again before each hint. */
  loadGuard?(services: Services, id: string): Promise<Guard>;
}

export const TOPICS: TopicKind[] = [
  {
    name: "game:<id>",
    needsToken: false,
    source: gameTopic,
    async loadGuard(services, id) {
      const stored = await gameLog(services).load(id);
      return (subscriber) => requireReadable(services, stored, subscriber);
    },
  },
  { name: "inbox", needsToken: true, source: (_id, playerId) => inboxOf(playerId) },
  { name: "lobby", needsToken: false, source: () => LOBBY },
  {
    name: "chat:<id>",
    needsToken: true,
    source: chatOf,
    async loadGuard(services, id) {
      const stored = await gameLog(services).load(id);
      return async (subscriber) => {
        requireScope(subscriber, "play");
        requireSeat(await requireReadable(services, stored, subscriber), subscriber);
      };
    },
  },
  {
    name: "club:<id>",
    needsToken: false,
    source: clubTopic,
    async loadGuard(services, id) {
      const club = await findClub(services, id);
      return (subscriber) => requireVisible(club, subscriber);
    },
  },
];

export function parseTopic(topic: string) {
  const [, prefix, id = ""] = /^(\w+)(?::(.+))?$/.exec(topic) ?? [];

  const kind = TOPICS.find(({ name }) => name === (id ? `${prefix}:<id>` : prefix));
  if (!kind) throw new Problem(INVALID_REQUEST, `The topics are ${TOPICS.map(({ name }) => name).join(", ")}`);
  return { kind, id };
}

export async function guardOf(services: Services, topic: string): Promise<Guard> {
  const { kind, id } = parseTopic(topic);
  return (await kind.loadGuard?.(services, id)) ?? (() => {});
}

/** An append tells its own process. Reaching sockets elsewhere takes calls, and the mover must not wait for those. */
export const hintsFollower: Follower = {
  name: "hints",
  async follow(services, news) {
    const { changes } = services;
    const { id, game, hidden } = news.stored;
    const change = { topic: gameTopic(id), about: id };
    // The appending server's worker will find nothing unseen after this run, and so will pass nothing on to us.
    if (news.unseen.length > 0) gameLog(services).announceIfForeign(news.stored);
    // The check before a hint is also what ends the subscriptions to a hidden game.
    if (news.unseen.length > 0 || hidden) changes.announceElsewhere({ ...change, version: game.version });
    // Without a version, since clients skip one that they have seen.
    else if (hasNewDeadline(news)) return { afterwards: async () => changes.announce(change) };
    return {};
  },
};

/** A finished game's view names its waiting rematch. The hint has no version, since that game's has not changed. */
export const rematchFollower: Follower = {
  name: "rematch",
  async follow({ changes }, { stored: { rematchOf, hidden }, seen, unseen }) {
    const wasWaiting = !seen || seen.status === "waiting";
    if (rematchOf && wasWaiting && (unseen.length > 0 || hidden)) {
      changes.announce({ topic: gameTopic(rematchOf), about: rematchOf });
    }
    return {};
  },
};

/** Whoever loses their seat loses the chat with it, and everybody loses that of a hidden game. */
export const chatAccessFollower: Follower = {
  name: "chat-access",
  async follow({ changes }, { stored, unseen }) {
    if (happened(unseen, "seatFreed") || stored.hidden)
      changes.announce({ topic: chatOf(stored.id), onlyAccess: true });
    return {};
  },
};
