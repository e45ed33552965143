// How soon the local service follows up on a change.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { median, report } from "./figures.ts";
import { type Caller, seatedGame, signUp } from "./players.ts";
import { withServer } from "./server.ts";

const SAMPLES = 30;

/** The same deal every time: seat 0 is on turn, and then seat 1. */
const DEAL = { seats: 3, seed: "example" };

const time = (done: Promise<unknown>) => done.then(() => performance.now());

/** Starts a waiting poll, and returns when it ended. */
async function awaitChange(reader: Caller, path: string) {
  const { etag } = await reader("GET", path);
  return { ended: time(reader("GET", `${path}?wait=25`, undefined, { "if-none-match": etag })) };
}

async function sample(url: string, hookUrl: string, hookCalled: () => Promise<unknown>) {
  const { path, game, players } = await seatedGame(url, DEAL);
  const [first, second] = players as [Caller, Caller];
  const versus = await seatedGame(url, { ...DEAL, bots: ["normal", "normal"] });
  const [loner] = versus.players as [Caller];
  const move = { type: "number", card: "5" };
  // Until the worker has caught up with the setting up, a poll would end on that instead.
  while ((await loner<{ items: unknown[] }>("GET", "/v1/me/games?turn=mine")).body.items.length === 0);
  await second("POST", "/v1/me/webhooks", { url: hookUrl, events: ["game.turn"] });

  const inbox = await awaitChange(second, "/v1/me/games");
  const followers = [time(second("GET", `${path}?after=${game.version}&wait=25`)), inbox.ended, time(hookCalled())];
  const moved = performance.now();
  await first("POST", `${path}/moves`, { version: game.version, move });
  const afterMove = (await Promise.all(followers)).map((ended) => ended - moved);

  const lobby = await awaitChange(first, "/v1/games");
  const opened = performance.now();
  await second("POST", "/v1/games", { seats: 3, visibility: "public" });
  const listed = (await lobby.ended) - opened;

  const challenged = performance.now();
  const { body } = await loner("POST", `${versus.path}/moves`, { version: versus.game.version, move });
  const answered = (await time(loner("GET", `${versus.path}?after=${body.version}&wait=25`))) - challenged;
  return [...afterMove, listed, answered];
}

async function clockDelay(url: string): Promise<number> {
  const { path, game } = await seatedGame(url, { ...DEAL, turnSeconds: 5 });
  await (await signUp(url))("GET", `${path}?after=${game.version}&wait=25`);
  return Date.now() - Date.parse(game.turn?.deadline ?? "");
}

export async function latency(): Promise<void> {
  const receiver = createServer((_, response) => response.end());
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const hookUrl = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const columns = await withServer(
    async ({ url }) => {
      const samples: number[][] = [];
      while (samples.length < SAMPLES) samples.push(await sample(url, hookUrl, () => once(receiver, "request")));
      const clocks = await Promise.all(samples.map(() => clockDelay(url)));
      return [...[0, 1, 2, 3, 4].map((column) => samples.flatMap((row) => row[column] ?? [])), clocks];
    },
    { HELP_ALLOW_LOOPBACK: "on" },
  );
  receiver.close();
  const names = [
    "A move, until a waiting request returns",
    "A move, until the next player's inbox shows it",
    "A move, until the webhook arrives",
    "A new game, until the lobby shows it",
    "A move, until a bot has answered",
    `A deadline, until its move is seen (${SAMPLES} at once)`,
  ];
  const rows = columns.map((values, index) => [names[index] ?? "", median(values), Math.max(...values)]);
  report(`Following up, in ms (${SAMPLES} samples)`, ["From", "Median", "Slowest"], rows);
}
