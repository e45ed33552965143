import type { Setup } from "../../domain/decide.ts";
import type { Game } from "../../domain/game.ts";
import { playerIds } from "../../domain/seats.ts";
import type { Player } from "../../domain/terms.ts";
import type { Names } from "../../domain/view.ts";
import { players } from "../accounts/index.ts";
import { derivedId, newShuffleSecret } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import { firstOutcome, runCommand } from "./commands.ts";
import { gameLog } from "./log/game-log.ts";
import type { StoredGame, Writer } from "./log/stored-game.ts";
import { openTable } from "./new-game.ts";

/** Opens the rematch of a game that is over, or joins it if another player has asked first. */
export function askForRematch(
  services: Services,
  old: StoredGame,
  player: Player,
  writer: Writer,
): Promise<StoredGame> {
  async function openOrJoin(id: string): Promise<StoredGame> {
    const existing = await gameLog(services).load(id);
    if (!existing) {
      const setup = rematchSetup(old.game, player, await players(services).names(playerIds(old.game)));
      return (await openTable(services, id, setup, writer)) ?? openOrJoin(id);
    }
    if (existing.hidden) return openOrJoin(rematchId(existing));
    const wasCalledOff = existing.game.status === "abandoned" && existing.game.round === 0;
    if (!wasCalledOff) return runCommand(services, id, { type: "join", player }, writer);
    return (await firstOutcome(services, id, writer)) ?? openOrJoin(rematchId(existing));
  }
  return openOrJoin(rematchId(old));
}

/** Every game has an invite, shown or not. It keeps spectators of the old game from guessing the new one. */
const rematchId = ({ id, invite }: StoredGame) => derivedId(["rematch", id, invite]);

/** A bot takes the place of a player whose account is gone. */
function rematchSetup(old: Game, host: Player, accounts: Names): Setup {
  const { seats, visibility, rules, turnSeconds } = old;
  const others = playerIds(old).filter((id) => id !== host.playerId);
  const replacements = others.filter((id) => !accounts.has(id)).map(() => "normal" as const);
  return {
    ...{ host, visibility, rules, turnSeconds, seats: seats.length, practice: false, secret: newShuffleSecret() },
    heldFor: others.filter((id) => accounts.has(id)),
    bots: [...replacements, ...seats.flatMap((seat) => seat.bot ?? [])],
  };
}
