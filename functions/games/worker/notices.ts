// Who is told what, when a game has moved on.

import type { GameEvent } from "../../../domain/events.ts";
import { isOver, playerIds } from "../../../domain/seats.ts";
import type { Notice } from "../../notifications/index.ts";
import { notify } from "../../notifications/index.ts";
import { allOf } from "../../platform/all-of.ts";
import { hasPassed } from "../../platform/clock.ts";
import type { Follower, News } from "../hooks.ts";
import { reminderOf } from "./clock.ts";

export const noticesFollower: Follower = {
  name: "notices",
  async follow(services, news) {
    const { stored, awaited, progress } = news;
    const { game } = stored;
    const notices = noticesOf(news);
    const reminder = reminderOf(game);
    const isReminderDue =
      awaited !== null && reminder !== null && hasPassed(reminder) && progress.reminded !== game.version;
    if (isReminderDue) notices.push({ type: "game.reminder", playerId: awaited, occasion: game.turn?.deadline ?? "" });
    await allOf(notices.map((notice) => notify(services, stored, notice)));
    return isReminderDue ? { progress: { reminded: game.version } } : undefined;
  },
};

function noticesOf({ stored: { game }, events, awaited }: News): Notice[] {
  const happened = (type: GameEvent["type"]) => events.some((event) => event.type === type);
  const tell = (type: Notice["type"], ids: string[], occasion = "") =>
    ids.map((playerId) => ({ type, playerId, occasion }));
  const invited = game.seats.flatMap((seat) => seat.heldFor ?? []);
  return [
    ...(happened("gameCreated") && !isOver(game) ? tell("game.rematch", invited) : []),
    ...(happened("gameStarted") ? tell("game.started", playerIds(game)) : []),
    ...(happened("turnStarted") && awaited ? tell("game.turn", [awaited], String(game.moves)) : []),
    ...(happened("gameEnded") || happened("gameAbandoned") ? tell("game.ended", playerIds(game)) : []),
  ];
}
