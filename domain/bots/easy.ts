import { type Bot, choicesIn } from "./bot.ts";

/** Plays a random legal move. */
export const easy: Bot = ({ view, random }) => {
  const moves = choicesIn(view);
  return moves[Math.floor(random() * moves.length)] ?? moves[0];
};
