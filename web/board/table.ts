import type { GameView } from "../../client/index.ts";
import { isHouseBot } from "./names.ts";

/** What is needed to draw a table: a view from the API, or one computed from a file. */
export type Table = Omit<GameView, "id" | "url" | "replay">;

export type RoundResult = NonNullable<Table["lastRound"]>;

/** The seat at the bottom of the table: the reader's own, or for a spectator the first. */
export const nearSeat = ({ you }: Table): number => you?.seat ?? 0;

export { isOver } from "../../domain/seats.ts";

/** The reader plays with another person. Without one, chat and rematch offers are not worth polling for. */
export const hasCompany = ({ you, seats }: Table): boolean =>
  you !== null && seats.filter(({ playerId }) => playerId && !isHouseBot(playerId)).length > 1;
