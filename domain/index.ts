// `help-game/domain`. Whatever is named here must keep working in every later release, so add with care. To read the
// rules, begin with decide.ts, and go on to table/seating.ts, and then to the rulebook in rules/.
export type { Bot, BotInput } from "./bots/bot.ts";
export { BOTS } from "./bots/levels.ts";
export { chainOf } from "./chain.ts";
export { type Command, createGame, type Decision, decide, type Setup } from "./decide.ts";
export type { GameEvent } from "./events.ts";
export { evolve, fold } from "./evolve.ts";
export type { Game } from "./game.ts";
export { exportGame, type GameExport } from "./history/export.ts";
export { transcript } from "./history/transcript.ts";
export { type Verification, type VerifyOptions, verify, verifyFile } from "./history/verify.ts";
export { analyse, type JudgedMove } from "./review/analyse.ts";
export { type Mistake, type ReviewOptions, review } from "./review/review.ts";
export { CARDS, type Card, copiesOf, DECK, isNumber, type NumberCard } from "./rules/cards.ts";
export { legalMoves } from "./rules/legal-moves.ts";
export { commitmentTo, shuffle, shuffleKey } from "./rules/shuffle.ts";
export { type Orders, orderedMove } from "./table/orders.ts";
export type { BotLevel, Move, Player, Rules } from "./terms.ts";
export { redact, type SeenEvent } from "./views/redact.ts";
export { type Names, view } from "./views/view.ts";
export type { TableView } from "./views/view-schema.ts";
