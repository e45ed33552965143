// The words of the game, as schemas. Events, views and the API's spec are all built from them.

import * as z from "zod";
import { CARDS, FULL_ROW, HIGHEST_VALUE, MAX_SEATS, MIN_SEATS, NUMBERS } from "./rules/cards.ts";
import { RULE_OPTION_KEYS, RULE_OPTIONS, type RuleOption } from "./rules/options.ts";
import { text } from "./text.ts";
import { LONGEST_TURN_SECONDS } from "./time.ts";

export const CardSchema = z.enum(CARDS).meta({ id: "Card", description: "A number from 1 to 11, or a special card." });
export const NumberCardSchema = z.enum(NUMBERS).meta({ id: "NumberCard" });
export const SwitchableCardSchema = z
  .enum([...NUMBERS, "x"])
  .meta({ id: "RowCardFace", description: "A card that can lie in the row: a number or an X." });

export const Count = z.int().min(0);
export const SeatCount = z.int().min(MIN_SEATS).max(MAX_SEATS);
export const SeatNumber = Count.max(MAX_SEATS - 1);
export const Value = z.int().min(1).max(HIGHEST_VALUE);
export const RowIndex = Count.max(FULL_ROW - 1);
export const Time = z.iso.datetime({ precision: 3 });
export const PlayerId = z.string().regex(/^[\w-]{1,64}$/);
export const Sha256 = z.string().regex(/^[0-9a-f]{64}$/);

/** Use this for a schema that has an `id`: with `.nullable()`, the spec would lose the null. */
export const orNull = <Schema extends z.ZodType>(schema: Schema) => z.union([schema, z.null()]);

export const Entropy = text(0, 64);
export const Secret = text(0, 256);

export const Row = z.array(
  z
    .object({ card: SwitchableCardSchema, value: Value })
    .meta({ id: "RowCard", description: "An X keeps the value that it took when it was laid." }),
);
export type Row = z.infer<typeof Row>;

export const PointsToWin = z.int().min(1).max(10);

/** A field for each option of the rules, in the words that `describe` makes of its meaning. */
export const optionFields = (describe: (meaning: string, key: RuleOption) => string) =>
  Object.fromEntries(
    RULE_OPTION_KEYS.map((key) => [key, z.boolean().optional().describe(describe(RULE_OPTIONS[key].meaning, key))]),
  ) as Record<RuleOption, z.ZodOptional<z.ZodBoolean>>;

export const Rules = z
  .object({
    pointsToWin: PointsToWin,
    ...optionFields((meaning) => `True if ${meaning}, and otherwise absent.`),
    helperScores: z.boolean().describe(`Whether ${RULE_OPTIONS.helperScores.meaning}.`),
  })
  .meta({ id: "Rules" });
export type Rules = z.infer<typeof Rules>;

export const TurnSeconds = z.int().min(5).max(LONGEST_TURN_SECONDS);

export const Status = z.enum(["waiting", "playing", "finished", "abandoned"]).meta({ id: "Status" });
export type Status = z.infer<typeof Status>;

export const Visibility = z.enum(["unlisted", "public", "private"]).meta({
  id: "Visibility",
  description:
    "`unlisted`: anyone with the id may watch and join. `public`: also in the lobby. `private`: only with the invite.",
});
export type Visibility = z.infer<typeof Visibility>;

export const BotLevel = z.enum(["easy", "normal", "hard"]).meta({ id: "BotLevel" });
export type BotLevel = z.infer<typeof BotLevel>;

/** Why a bot plays in a player's place. */
export const Absence = z.enum(["timed-out", "resigned"]);

export const Step = z.enum(["play", "give", "giveBack"]).meta({
  id: "Step",
  description: "`play`: play a card. `give`: the helper gives one. `giveBack`: the asker returns one.",
});
export type Step = z.infer<typeof Step>;

export const Player = z
  .object({ playerId: PlayerId, external: z.boolean().describe("The player signed up as a bot.") })
  .meta({ id: "SeatedPlayer" });
export type Player = z.infer<typeof Player>;

export const RoundResult = z.object({
  reason: z.enum(["help-failed", "nobody-to-ask"]),
  asker: SeatNumber,
  helper: SeatNumber.nullable().describe("Null when there was nobody to ask."),
  row: Row,
  scorers: z.array(SeatNumber).describe("The seats that scored one point each."),
});
export type RoundResult = z.infer<typeof RoundResult>;

const move = <Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) =>
  z
    .object({ type: z.literal(type), ...shape })
    .meta({ id: `${type.charAt(0).toUpperCase()}${type.slice(1)}Move`, description });

export const Move = z
  .discriminatedUnion("type", [
    move("number", "Lay a number at the end of the row.", { card: NumberCardSchema }),
    move("x", "Insert an X at a 0-based position. It counts its left neighbour + 1.", { position: Count }),
    move("switch", "Put `card` from the hand in place of the card at `position`, and take that one.", {
      position: Count,
      card: CardSchema,
    }),
    move("zap", "Discard the row's last card.", {}),
    move("no", "Lay a No! in front of you: your next turn is skipped, and nobody asks you until then.", {}),
    move("give", "As the helper, give the asker a card that they can play.", { card: CardSchema }),
    move("giveBack", "As the asker, return one of the four cards that you held before.", { card: CardSchema }),
  ])
  .meta({ id: "Move" });
export type Move = z.infer<typeof Move>;
export type Play = Exclude<Move, { type: "give" | "giveBack" }>;
