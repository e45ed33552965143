import { randomInt } from "node:crypto";
import { BOTS } from "../../../domain/bots/levels.ts";
import type { Game } from "../../../domain/game.ts";
import type { BotLevel, Move } from "../../../domain/terms.ts";
import type { Sight } from "../../../domain/views/sight.ts";
import { view } from "../../../domain/views/view.ts";

/** What a bot is asked, as plain data that can go to another thread. */
export type BotQuestion = Sight & { level: BotLevel };

const random = () => randomInt(2 ** 32) / 2 ** 32;

export const think = ({ level, view, events }: BotQuestion): Move => BOTS[level]({ view, events, random });

/** The move of a bot that needs no history, for the seat on turn. */
export const quickMove = (game: Game, level: BotLevel): Move =>
  think({ level, view: view(game, game.turn?.seat ?? null), events: [] });
