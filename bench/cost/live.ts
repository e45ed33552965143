// What sockets use on AWS, with cold caches: their events, the hints to them, and the reads that follow a hint.
import { report } from "../figures.ts";
import { scriptOf } from "../peer/script.ts";
import type { Cloud } from "./cloud.ts";
import { average, dollars, scaled, total, type Usage } from "./prices.ts";
import { openTable } from "./table.ts";

const SAMPLES = 20;

async function usually(measure: () => Promise<Usage>): Promise<Usage> {
  const samples: Usage[] = [];
  while (samples.length < SAMPLES) samples.push(await measure());
  return average(samples);
}

export async function reportLive(cloud: Cloud) {
  const script = scriptOf("live", 10, true);
  // Two tables make the same moves. What the watched one uses more is the price of its hints.
  const [watched, unwatched] = [await openTable(cloud, script), await openTable(cloud, script)];
  const { id, tokens } = watched;
  const [token] = tokens;
  const chatPath = `/v1/games/${id}/chat`;
  const say = (socketId: string, message: object) => cloud.socketEvent("MESSAGE", socketId, message);
  const read = async (path: string) => (await cloud.request("GET", path, { token, isCold: true })).usage;

  /** The start page and then a table. Each thing is read when it is opened, and again once it is subscribed to. */
  async function visit(): Promise<Usage> {
    const topics = {
      inbox: "/v1/me/games",
      lobby: "/v1/games",
      [`game:${id}`]: `/v1/games/${id}`,
      [`chat:${id}`]: chatPath,
    };
    const used = [await cloud.socketEvent("CONNECT", "visitor")];
    for (const [topic, path] of Object.entries(topics)) {
      used.push(await read(path), await say("visitor", { type: "subscribe", topic, token }), await read(path));
    }
    for (const topic of ["inbox", "lobby"]) used.push(await say("visitor", { type: "unsubscribe", topic }));
    return total([...used, await cloud.socketEvent("DISCONNECT", "visitor")]);
  }
  const visiting = await usually(visit);

  for (const [seat, token] of tokens.entries()) {
    await cloud.socketEvent("CONNECT", `seat${seat}`);
    for (const topic of [`game:${id}`, `chat:${id}`]) await say(`seat${seat}`, { type: "subscribe", topic, token });
  }
  const ping = await usually(() => say("seat0", { type: "ping" }));
  const hint = await usually(async () => {
    const [told, untold] = [(await watched.move(true)).usage, (await unwatched.move(true)).usage];
    if (told.socketMessages !== tokens.length) throw new Error("Not every socket got its hint");
    return scaled(total([told, scaled(untold, -1)]), 1 / tokens.length);
  });

  let lines = 0;
  const chatLine = await usually(async () => {
    const said = await cloud.request("POST", chatPath, { token, body: { text: "Well played!" }, isCold: true });
    const reading = await read(`${chatPath}?after=${lines++}`);
    return total([said.usage, (await cloud.deliver(true)).usage, scaled(reading, tokens.length)]);
  });
  const lobby = await usually(() => read("/v1/games"));
  for (const seat of tokens.keys()) await cloud.socketEvent("DISCONNECT", `seat${seat}`);

  const rows: [string, Usage][] = [
    ["A hint to one socket, with its check of access", hint],
    ["A ping, with the check of two topics", ping],
    ["A visit: a socket, and four topics that are each read twice", visiting],
    ["A chat line, hinted to four players and read by them", chatLine],
  ];
  report(
    "Live updates, with cold caches",
    ["", "Read units", "Write units", "Socket messages", "$ a million"],
    rows.map(([name, used]) => [name, used.readUnits, used.writeUnits, used.socketMessages, dollars(used) * 1e6]),
  );
  return { hint, ping, visit: visiting, chatLine, lobby };
}

export type LiveUsage = Awaited<ReturnType<typeof reportLive>>;
