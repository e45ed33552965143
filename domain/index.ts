// `help-game/domain`: what the manual shows, and the types that its users need. A program that follows the manual must
// keep working, unless users gain by a break that CHANGELOG.md names. A stored game must open in every later release.
// To read the rules, begin with decide.ts, and go on to table/seating.ts, and then to the rulebook in rules/.
export type { Bot, BotInput } from "./bots/bot.ts";
export { BOTS } from "./bots/levels.ts";
export { chainOf } from "./chain.ts";
export { type Command, createGame, type Decision, decide, type Setup } from "./decide.ts";
export type { GameEvent } from "./events.ts";
export { evolve, fold } from "./evolve.ts";
export type { Game } from "./game.ts";
export { exportGame, type GameExport } from "./history/export.ts";
export { transcript } from "./history/transcript.ts";
export { type Verification, verify, verifyFile } from "./history/verify.ts";
export { type Puzzle, puzzleOf } from "./puzzle/puzzle.ts";
export { analyse, type JudgedMove } from "./review/analyse.ts";
export { type Mistake, review } from "./review/review.ts";
export { CARDS, type Card, copiesOf, DECK, isNumber } from "./rules/cards.ts";
export { legalMoves } from "./rules/legal-moves.ts";
export { commitmentTo, shuffle, shuffleKey } from "./rules/shuffle.ts";
export { type Orders, orderedMove } from "./table/orders.ts";
export type { BotLevel, Move, Player, Rules } from "./terms.ts";
export { redact, type SeenEvent } from "./views/redact.ts";
export { view } from "./views/view.ts";
export type { TableView } from "./views/view-schema.ts";
