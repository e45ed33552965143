// `help-game/domain`. Whatever is named here must keep working in every later release, so add with care. To read the
// rules, begin with decide.ts, and go on to seating.ts, round.ts, turn.ts and plays.ts.
export type { Bot, BotInput } from "./bots/bot.ts";
export { BOTS } from "./bots/levels.ts";
export { CARDS, type Card, copiesOf, DECK, isNumber, type NumberCard } from "./cards.ts";
export { chainOf } from "./chain.ts";
export { type Command, createGame, type Decision, decide, type Setup } from "./decide.ts";
export type { GameEvent } from "./events.ts";
export { evolve, fold } from "./evolve.ts";
export type { Game } from "./game.ts";
export { exportGame, type GameExport } from "./history/export.ts";
export { transcript } from "./history/transcript.ts";
export { type Verification, type VerifyOptions, verify, verifyFile } from "./history/verify.ts";
export { legalMoves } from "./legal-moves.ts";
export { type Orders, orderedMove } from "./orders.ts";
export { redact, type SeenEvent } from "./redact.ts";
export { type Mistake, type ReviewOptions, review } from "./review/review.ts";
export { commitmentTo, shuffle, shuffleKey } from "./shuffle.ts";
export type { BotLevel, Move, Player, Rules } from "./terms.ts";
export { type Names, view } from "./view.ts";
export type { TableView } from "./view-schema.ts";
