import * as z from "zod";
import { PlayerId, Time } from "../../../domain/terms.ts";
import type { Names } from "../../../domain/view.ts";
import { chatOf, type Message, RETRY_WINDOW } from "../../store/chat.ts";
import { openGame, requireSeat } from "../game-view.ts";
import { isRetryOf, writerOf } from "../idempotency.ts";
import { operation } from "../operation.ts";
import { listOf, pageOf, pageQuery, placeOf } from "../pages.ts";
import { GameParams, numeral, readable, Version, wait } from "../parameters.ts";
import { pollList } from "../waiting.ts";

const ChatMessage = z
  .object({
    number: z.int().describe("Counts up from 1 in each game. Deleted messages leave gaps."),
    playerId: PlayerId,
    name: z.string(),
    text: z.string(),
    at: Time,
  })
  .meta({ id: "ChatMessage" });

/** A message goes with its author's account, even before the worker has erased it. */
function shown({ number, playerId, text, at }: Message, names: Names) {
  const name = names.get(playerId);
  return name === undefined || text === null ? undefined : { number, playerId, name, text, at };
}

export const listChat = operation({
  id: "listChat",
  method: "get",
  path: "/v1/games/{id}/chat",
  tag: "Playing over days",
  summary: "Read the chat",
  description:
    "For the game's players, oldest first. With `If-None-Match` and `wait` it waits until the page changes; " +
    "use `after` to keep that page at the end of a long chat.",
  access: "read",
  params: GameParams,
  query: z.object({
    after: numeral(Version).default(0).describe("Only messages after this `number`."),
    wait,
    ...pageQuery,
  }),
  headers: ["If-None-Match"],
  answer: { status: 200, description: "A page of messages.", schema: listOf("Chat", ChatMessage) },
  problems: ["not-a-player"],
  async handle(call) {
    const { id } = call.params;
    const { cursor, limit } = call.query;
    const after = Number(placeOf(chatOf(id), cursor, /^\d{1,9}$/) ?? call.query.after);
    const look = async () => {
      // Checked at every look, since a seat can be lost during a wait.
      const [stored, found] = await Promise.all([openGame(call, id), call.services.chat.after(id, after, limit + 1)]);
      requireSeat(call, stored);
      const page = pageOf(chatOf(id), found, limit, ({ number }) => String(number));
      return { ...page, playerIds: page.items.map(({ playerId }) => playerId) };
    };
    return pollList(call, chatOf(id), look, shown);
  },
});

export const sendChat = operation({
  id: "sendChat",
  method: "post",
  path: "/v1/games/{id}/chat",
  tag: "Playing over days",
  summary: "Say something",
  description:
    "For the game's players, before, during and after it. It does not raise the game's `version`. " +
    `A key is remembered for the chat's next ${RETRY_WINDOW} messages.`,
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  body: {
    schema: z.strictObject({ text: readable(500, /[^\P{Cc}\t\r\n]/u) }).meta({ id: "ChatRequest" }),
    example: { text: "Good luck!" },
  },
  answer: { status: 201, description: "The message.", schema: ChatMessage },
  problems: ["not-a-player"],
  async handle(call) {
    const { chat, players, changes, timers } = call.services;
    const { playerId } = call.caller;
    const { text } = call.body;
    const gameId = call.params.id;
    const writer = writerOf(call);
    const [stored, names] = await Promise.all([openGame(call, gameId), players.names([playerId])]);
    requireSeat(call, stored);

    const { number, at, idempotency } = await chat.post(gameId, playerId, text, writer.idempotency);
    isRetryOf(writer, idempotency); // Refuses a key that came with another text before.
    changes.announce(chatOf(gameId));
    await timers.set({ type: "chat", gameId, number });
    return { number, playerId, name: names.get(playerId) ?? "", text, at };
  },
});
