// Follows a game: its latest view, its recent events, and what the player missed while away.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Client, GameEvent, GameView } from "../../client/index.ts";
import { isOver } from "../board/table.ts";
import { prefersStillness } from "../shell/attention.ts";
import { recall, remember } from "../shell/stored.ts";
import { useWatch } from "../shell/tasks.ts";

/** About two rounds. */
const EVENTS_ON_OPENING = 120;
/** Bots answer at once, so their moves are shown one by one, at a pace that the eye can follow. */
const BEAT_MS = 700;
const MOST_BEATS = 8;

function follower(id: string, invite: string | undefined) {
  const game = signal<GameView | undefined>(undefined);
  const events = signal<GameEvent[]>([]);
  /** The events above `from`, up to `to`, happened while the player was away. */
  const missed = signal({ from: 0, to: 0 });
  const ownCommands = signal(0);
  let shownAt = 0;
  let hasActed = false;

  function show(view: GameView): void {
    if (view.version <= (game.peek()?.version ?? 0)) return;
    game.value = view;
    shownAt = performance.now();
    remember(`seen.${id}`, isOver(view) ? null : view.version);
  }

  const beat = () => new Promise((resolve) => setTimeout(resolve, shownAt + BEAT_MS - performance.now()));

  async function showOneByOne(client: Client, update: GameView, news: GameEvent[], signal: AbortSignal) {
    const shown = game.peek()?.version ?? 0;
    const stops = news.filter(
      ({ type, version }) => type === "turnStarted" && version > shown && version < update.version,
    );
    if (prefersStillness() || update.version <= shown || stops.length > MOST_BEATS) return;
    for (const { version: at } of stops) {
      const [view] = await Promise.all([client.getGame(id, { at, invite, signal }), beat()]);
      // A past position offers no move.
      show({ ...view, you: view.you && { ...view.you, legalMoves: [] } });
    }
    await beat();
  }

  async function follow(client: Client, signal: AbortSignal): Promise<void> {
    // The watch starts afresh after each own command, and otherwise only when the player comes back.
    const seen = hasActed ? undefined : (game.peek()?.version ?? recall<number | undefined>(`seen.${id}`, undefined));
    const latest = hasActed ? game.peek() : await client.getGame(id, { invite, signal });
    hasActed = false;
    if (!latest) return;
    if (seen !== undefined && latest.version > seen) missed.value = { from: seen, to: latest.version };
    show(latest);

    const oldestWanted = Math.max(0, Math.min(seen ?? latest.version, latest.version - EVENTS_ON_OPENING));
    // Events can be ahead of the view, when the last watch ended while it was showing them one by one.
    const after = Math.min(latest.version, events.peek().at(-1)?.version ?? oldestWanted);
    for await (const { events: news, ...update } of client.watchGame(id, { after, invite, signal })) {
      events.value = [
        ...events.peek().filter(({ version }) => version < (news[0]?.version ?? Number.POSITIVE_INFINITY)),
        ...news,
      ];
      await showOneByOne(client, update, news, signal);
      show(update);
    }
  }

  /** Takes a command's answer. The poll may be in a long pause, which this ends. */
  function accept(view: GameView): void {
    show(view);
    missed.value = { from: 0, to: 0 };
    hasActed = true;
    ownCommands.value += 1;
  }

  return { game, events, missed, ownCommands, follow, accept };
}

export function useGame(id: string, invite: string | undefined) {
  const { game, events, missed, ownCommands, follow, accept } = useMemo(() => follower(id, invite), [id, invite]);
  const error = useWatch(follow, [follow, ownCommands.value]);
  const shown = events.value.filter(({ version }) => version <= (game.value?.version ?? 0));
  const { from, to } = missed.value;
  return {
    game: game.value,
    events: shown,
    missed: shown.filter(({ version }) => version > from && version <= to),
    error,
    accept,
  };
}
