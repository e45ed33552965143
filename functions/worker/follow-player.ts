// What follows when an account changes.
import { isOver, seatAt, seatHeldFor, seatOf } from "../../domain/seats.ts";
import { forgetChannels } from "../notifications/forget.ts";
import type { Services } from "../services.ts";
import { actFor } from "./deputy.ts";

export async function followPlayer(services: Services, playerId: string): Promise<void> {
  if (await services.players.get(playerId)) await wakeGamesOnTurn(services, playerId);
  else await forget(services, playerId);
}

async function wakeGamesOnTurn({ lists, queue }: Services, playerId: string): Promise<void> {
  for await (const { data } of lists.section(playerId, "turn")) {
    await queue.send({ job: { type: "game", gameId: data.id } });
  }
}

/** The games stay whole: they hold only the player's id. */
async function forget(services: Services, playerId: string): Promise<void> {
  await services.tokens.revokeAll(playerId);
  await forgetChannels(services, playerId);
  await services.chat.eraseAllBy(playerId);
  for (const section of ["waiting", "playing"] as const) {
    for await (const { data } of services.lists.section(playerId, section)) {
      if (data.seats[data.seat]?.absence !== "resigned") await resign(services, data.id, playerId);
    }
  }
}

async function resign(services: Services, gameId: string, playerId: string): Promise<void> {
  for (;;) {
    const stored = await services.log.load(gameId);
    if (!stored || isOver(stored.game)) return;
    const seat = seatOf(stored.game, playerId) ?? seatHeldFor(stored.game, playerId);
    if (seat === null || seatAt(stored.game, seat).absence === "resigned") return;
    if (await actFor(services, stored, { actor: "deletion", playerId })) return;
  }
}
