// @ts-check
// Your strategy goes here. bot.js plays it on a server, and `help-game arena ./strategy.js normal normal` measures it.

/** @param {import("help-game/client").Move} move */
const cost = (move) => ("card" in move && move.type !== "switch" && Number(move.card)) || 12;

/**
 * This one spends low numbers first, and keeps the specials.
 * @type {import("help-game/client").Choose}
 */
export default ({ view }) =>
  (view.you?.legalMoves ?? []).reduce((best, move) => (cost(move) < cost(best) ? move : best));
