// A scripted game, played through the functions.
import { randomUUID } from "node:crypto";
import { checkEnd, type Script } from "../peer/script.ts";
import type { Cloud } from "./cloud.ts";
import { total } from "./prices.ts";

export async function openTable(cloud: Cloud, script: Script, isCold = false) {
  const tokens: string[] = [];
  while (tokens.length < script.options.seats) {
    tokens.push(JSON.parse((await cloud.request("POST", "/v1/players", { body: { name: "Bench" } })).text).token);
  }
  const created = await cloud.request("POST", "/v1/games", { token: tokens[0], body: script.options, isCold });
  const id: string = JSON.parse(created.text).id;
  const path = `/v1/games/${id}`;
  const setup = [created.usage, (await cloud.wake(isCold)).usage];
  for (const [seat, token] of tokens.entries()) {
    const body = { entropy: script.entropy[seat] };
    setup.push((await cloud.request("POST", `${path}/join`, { token, body, isCold })).usage);
    setup.push((await cloud.wake(isCold)).usage);
  }
  const steps = [...script.steps];

  async function send(isCold = false) {
    const step = steps.shift();
    if (!step) throw new RangeError("The game is over");
    const { seat, ...body } = step;
    const headers = { "idempotency-key": randomUUID() };
    const answer = await cloud.request("POST", `${path}/moves`, { token: tokens[seat], body, headers, isCold });
    if (steps.length === 0) checkEnd(script, JSON.parse(answer.text));
    return answer;
  }

  /** The next move, with the wake-up that it causes. */
  async function move(isCold = false) {
    const api = await send(isCold);
    const worker = await cloud.wake(isCold);
    return { api, worker, ms: api.ms + worker.ms, usage: total([api.usage, worker.usage]) };
  }

  return {
    id,
    tokens,
    setup: total(setup),
    move,
    /** Moves on unmeasured, with one wake-up for all, until `left` moves remain. */
    async skipTo(left: number) {
      while (steps.length > left) await send();
      await cloud.wake();
    },
    async finish(isCold = false) {
      const moves = [];
      while (steps.length > 0) moves.push(await move(isCold));
      return moves;
    },
    inbox: (isCold: boolean) => cloud.request("GET", "/v1/me/games", { token: tokens[0], isCold }),
    /** A poll that finds the last move, as the client sends it, and then the means to poll in vain. */
    async watch(isCold: boolean) {
      const played = script.steps.length - steps.length;
      const poll = (index: number, ask: { isCold: boolean; headers?: Record<string, string> }) =>
        cloud.request("GET", `${path}?after=${script.steps[index]?.version}&wait=25`, { token: tokens[0], ...ask });
      const news = await poll(played - 1, { isCold });
      async function again(isCold: boolean) {
        const answer = await poll(played, { isCold, headers: { "if-none-match": String(news.headers.etag) } });
        if (answer.status !== 304 || !answer.headers["retry-after"]) throw new Error("The poll was not sent away");
        return answer;
      }
      return { news, again };
    },
  };
}

export type Table = Awaited<ReturnType<typeof openTable>>;
export type Played = Awaited<ReturnType<Table["move"]>>;
