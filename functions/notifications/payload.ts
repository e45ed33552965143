// What a notification tells its receiver. Every field is picked by name, so no card and no invite can slip in.
import * as z from "zod";
import { Count, PlayerId, SeatNumber, Status, Time } from "../../domain/terms.ts";

export const NoticeType = z
  .enum(["game.started", "game.turn", "game.reminder", "game.chat", "game.rematch", "game.ended"])
  .meta({
    id: "NoticeType",
    description: "A game has started, it is your turn, your time runs out, a chat message, a rematch, the game's end.",
  });

export const NotificationType = z.enum([...NoticeType.options, "game.invited", "webhook.test"]).meta({
  id: "NotificationType",
  description:
    "A `NoticeType`, an invitation (sent to channels that want `game.rematch`), or a test call. Ignore a type that you don't know.",
});
export type NotificationType = z.infer<typeof NotificationType>;

export const GameNews = z.object({
  gameId: z.string(),
  gameTitle: z.string().optional().describe("What the host has called the table."),
  version: Count.describe("The game's version when the notification was raised. It may have moved on since."),
  status: Status,
  seat: SeatNumber.nullable().describe("Your seat, or the one held for you."),
  players: z
    .array(z.object({ seat: SeatNumber, playerId: PlayerId, name: z.string() }).meta({ id: "OtherPlayer" }))
    .describe("The other players, bots included."),
  deadline: Time.optional().describe("With `game.turn` and `game.reminder`."),
  nudge: z.boolean().optional().describe("With `game.reminder`: another player has sent it, and not the clock."),
  winners: z.array(SeatNumber).optional().describe("With `game.ended`."),
  chat: z.object({ playerId: PlayerId, name: z.string(), text: z.string() }).optional().describe("With `game.chat`."),
});
export type GameNews = z.infer<typeof GameNews>;

export const Notification = z
  .object({
    type: NotificationType,
    timestamp: Time.describe("When the notification was raised."),
    data: z
      .object({
        title: z.string().describe("Plain text, for people."),
        body: z.string().describe("Plain text, for people."),
        url: z.string().describe("The game's page."),
        ...GameNews.partial().shape,
      })
      .describe("A test call has only `title`, `body` and `url`."),
  })
  .meta({ id: "Notification" });
export type Notification = z.infer<typeof Notification>;

/** A notification with its names filled in, before it is put into a channel's words and format. */
export interface Message {
  type: NotificationType;
  timestamp: string;
  url: string;
  /** Null in a test call. */
  news: GameNews | null;
}
