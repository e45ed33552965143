// Whether one club or one player can hold up a site on one machine.
import { once, setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient, type Season } from "../client/index.ts";
import { median, report } from "./figures.ts";
import { megabytesOf } from "./memory.ts";
import { callerAt, signUp } from "./players.ts";
import { type Server, withServer } from "./server.ts";

const MEMBERS = 196;
const ROUNDS = 5;
const MOVES = 100;

/** Linux counts in hundredths of a second: the 14th and 15th fields are the process's own time and the kernel's. */
function cpuSecondsOf(pid: number): number {
  const [own, kernel] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(own) + Number(kernel)) / 100;
}

async function clubOf(url: string) {
  const members = new Map<string, Client>();
  let club: { id: string; invite?: string } | undefined;
  while (members.size < MEMBERS) {
    const member = createClient({ baseUrl: url, token: (await signUp(url)).token });
    if (club) await member.joinClub(club.id, { invite: club.invite ?? "" });
    else club = await member.createClub({ name: "Bench" });
    members.set((await member.getMe()).id, member);
  }
  const [organiser] = members.values();
  if (!club || !organiser) throw new Error("The club has no members");
  const clubId = club.id;
  const { id } = await organiser.startSeason(clubId, { name: "Bench", rounds: ROUNDS, seats: 4 });
  return { members, clubId, seasonId: id, read: () => organiser.getSeason(clubId, id, { rounds: "last" }) };
}

const tablesIn = ({ rounds }: Season) => rounds.at(-1)?.tables ?? [];

/** Every member watches the club and its season with the typed client, as the club's page does. */
async function watchedMinute({ pid }: Server, club: Awaited<ReturnType<typeof clubOf>>) {
  const { members, clubId, seasonId } = club;
  const leaving = new AbortController();
  const options = { signal: leaving.signal };
  setMaxListeners(100 * MEMBERS, leaving.signal);
  let shown = 0;
  const watching = [];
  for (const member of members.values()) {
    for (const watcher of [member.watchClub(clubId, options), member.watchSeason(clubId, seasonId, options)]) {
      await watcher.next();
      watching.push(
        (async () => {
          for await (const _ of watcher) shown += 1;
        })().catch((error) => options.signal.aborted || Promise.reject(error)),
      );
    }
  }
  const season = await club.read();
  const tables = tablesIn(season);
  const [cpuBefore, began] = [cpuSecondsOf(pid), performance.now()];
  for (let count = 0; count < MOVES; count++) {
    const table = tables[count % tables.length];
    const mover = table && members.get(table.waitingFor ?? "");
    if (!table || !mover) throw new Error("Nobody is on turn");
    const { version, you } = await mover.getGame(table.gameId);
    const [move] = you?.legalMoves ?? [];
    if (!move) throw new Error("There is no move");
    const { turn } = await mover.makeMove({ id: table.gameId, version }, move);
    table.waitingFor = table.players[turn?.seat ?? -1] ?? null;
    await sleep(began + ((count + 1) * 60_000) / MOVES - performance.now());
  }
  // The last moves are announced late, and their cost counts too.
  await sleep(11_000);
  const seconds = cpuSecondsOf(pid) - cpuBefore;
  leaving.abort();
  await Promise.all(watching);
  return [season.round ?? 0, shown / MEMBERS, seconds, seconds / MOVES];
}

export async function watchedClub(): Promise<void> {
  await withServer(async (server) => {
    const club = await clubOf(server.url);
    const rows = [await watchedMinute(server, club)];
    for (let round = 1; round < ROUNDS; round++) {
      for (const { gameId, players } of tablesIn(await club.read())) {
        for (const id of players) await club.members.get(id)?.resign(gameId);
      }
      while ((await club.read()).round === round) await sleep(100);
    }
    rows.push(await watchedMinute(server, club));
    report(
      `${MEMBERS} members watch their season, in a minute with ${MOVES} moves`,
      ["Round", "Updates for each member", "The server's CPU, s", "For each move, s"],
      rows,
    );
  });
}

const WEBHOOKS = 20;
const DELIVERIES = 48_000;

/** The server sweeps once a minute, so one sweep lies within this time. */
async function timeHealth(url: string): Promise<number[]> {
  const delays = [];
  for (const until = performance.now() + 70_000; performance.now() < until; await sleep(20)) {
    const sentAt = performance.now();
    await callerAt(url)("GET", "/healthz");
    delays.push(performance.now() - sentAt);
  }
  return delays;
}

export async function backlog(): Promise<void> {
  let attempts = 0;
  const receiver = createServer(() => void attempts++).listen(0, "127.0.0.1");
  await once(receiver, "listening");
  const hookUrl = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  await withServer(
    async ({ url, pid }) => {
      const player = await signUp(url);
      const fill = Array.from({ length: WEBHOOKS }, async () => {
        const { body } = await player<{ id: string }>("POST", "/v1/me/webhooks", { url: hookUrl });
        for (let count = 0; count < DELIVERIES / WEBHOOKS; count++)
          await player("POST", `/v1/me/webhooks/${body.id}/test`);
      });
      await Promise.all(fill);
      const cpuBefore = cpuSecondsOf(pid);
      const delays = await timeHealth(url);
      report(
        `${WEBHOOKS} webhooks stall with ${DELIVERIES} deliveries, and /healthz is asked for 70 s, across a sweep`,
        ["Attempts made", "The server's CPU, s", "Answers", "Median, ms", "Slowest, ms"],
        [[attempts, cpuSecondsOf(pid) - cpuBefore, delays.length, median(delays), Math.max(...delays)]],
      );
      receiver.close().closeAllConnections();
    },
    { HELP_ALLOW_LOOPBACK: "on" },
  );
}

const UPLOADS = 200;
const IMPORT_BYTES = 2 * 1024 * 1024;

export async function unfinishedUploads(): Promise<void> {
  await withServer(async ({ url, pid }) => {
    const headers = { authorization: `Bearer ${(await signUp(url)).token}`, "content-length": IMPORT_BYTES };
    const before = megabytesOf(pid);
    const allButOneByte = Buffer.alloc(IMPORT_BYTES - 1, " ");
    const began = performance.now();
    let open = UPLOADS;
    for (let count = 0; count < UPLOADS; count++) {
      request(`${url}/v1/replays`, { method: "POST", headers, agent: false })
        .on("error", () => {})
        .on("close", () => open--)
        .write(allButOneByte);
    }
    let peak = before;
    for (; open > 0; await sleep(250)) peak = Math.max(peak, megabytesOf(pid));
    report(
      `One account leaves ${UPLOADS} imports one byte short`,
      ["Before, MB", "Peak, MB", "Until the last is ended, s", "Afterwards, MB"],
      [[before, peak, (performance.now() - began) / 1000, megabytesOf(pid)]],
    );
  });
}
