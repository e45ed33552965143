import type { BotLevel } from "../terms.ts";
import type { Bot } from "./bot.ts";
import { easy } from "./easy.ts";
import { hard } from "./hard.ts";
import { normal } from "./normal.ts";

export const BOTS: Record<BotLevel, Bot> = { easy, normal, hard };
