// A plain WebSocket, as a client with only the spec would hold one.
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { checkSchema } from "./contract.ts";

/** `messages` holds what has arrived and has not been taken yet. */
export async function openSocket(url, options = {}) {
  const webSocket = new WebSocket(`${url.replace("http", "ws")}/live`, options);
  const messages = [];
  webSocket.on("message", (data) => messages.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => webSocket.on("close", resolve));
  await once(webSocket, "open");
  onTestFinished(() => webSocket.terminate());

  const send = (message) => webSocket.send(typeof message === "string" ? message : JSON.stringify(message));

  /** Takes the first message that has these fields, and waits for it if need be. */
  async function next(fields = {}) {
    const fits = (message) => Object.entries(fields).every(([name, value]) => message[name] === value);
    await vi.waitUntil(() => messages.some(fits), { interval: 5, timeout: 15_000 });
    const [message] = messages.splice(messages.findIndex(fits), 1);
    checkSchema({ $ref: "#/components/schemas/LiveServerMessage" }, message);
    return message;
  }

  return {
    ...{ webSocket, messages, closed, send, next },

    /** "subscribed", or the code of the refusal. */
    async subscribe(topic, { token, invite } = {}) {
      send({ type: "subscribe", topic, token, invite });
      const answer = await next({ topic });
      return answer.code ?? answer.type;
    },

    /** Takes all that arrives before the answer to a ping. */
    async drain() {
      send({ type: "ping" });
      await next({ type: "pong" });
      return messages.splice(0);
    },
  };
}
