import { beforeAll, expect, test } from "vitest";
import { keyed, ok, onTurn, outcome, table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();
let game;
let turn;

beforeAll(async () => {
  game = await table(service.url);
  turn = await onTurn(game);
});

const megabyte = JSON.stringify({ version: 1, padding: "x".repeat(2 ** 20) });

test.each([
  ["broken JSON", '{"version": 1,', 400, /not JSON/],
  ["no body", undefined, 400, /needs a JSON body/],
  ["null", "null", 400, /expected object/],
  ["wrong types", '{"version":"1","move":[]}', 400, /\/version: .*expected number.*\/move: /],
  ["a huge version", '{"version":1e300,"move":{"type":"no"}}', 400, /\/version/],
  ["an unknown move", '{"version":1,"move":{"type":"pass"}}', 400, /\/move\/type/],
  ["bytes that are not UTF-8", new Uint8Array([0x22, 0xff, 0x22]), 400, /not UTF-8/],
  ["deep nesting", `${"[".repeat(30_000)}${"]".repeat(30_000)}`, 400, /nested more than 16 deep/],
  ["1 MB", megabyte, 413, /at most 64 KB/],
  ["1 MB of unknown length", new Blob([megabyte]).stream(), 413, /at most 64 KB/],
])("a move of %s is refused, and changes nothing", async (_, raw, status, detail) => {
  const answer = await turn.player.send("POST", `${game.path}/moves`, { raw });
  expect([answer.status, answer.body.detail]).toEqual([status, expect.stringMatching(detail)]);
  expect(await ok(turn.player.get(game.path))).toEqual(turn.view);
});

test("a validation error points at each fault", async () => {
  const { body } = await game.host.post("/v1/games", { seats: 9, bots: ["easy", "genius"] });
  expect(body.errors.map(({ pointer }) => pointer)).toEqual(["/seats", "/bots/1"]);
});

test.each([
  "?at=",
  "?at=-1",
  "?at=1.5",
  "?at=1&move=1",
  "?wait=26",
  "?after=x",
  "/events?limit=0",
  "/events?limit=101",
])("a query of %s is refused", async (suffix) => {
  expect(await outcome(game.host.get(game.path + suffix))).toBe("400 invalid-request");
});

test("a cursor works in its own list only, and a forged one nowhere", async () => {
  const { next } = await ok(game.host.get(`${game.path}/events?limit=2`));
  expect((await ok(game.host.get(`${game.path}/events?cursor=${next}`))).items[0].version).toBe(3);
  for (const cursor of ["", "junk", `NQ.${next.split(".")[1]}`, "%00"]) {
    expect(await outcome(game.host.get(`${game.path}/events?cursor=${cursor}`))).toBe("400 invalid-request");
  }
  const other = await table(service.url);
  expect(await outcome(other.host.get(`${other.path}/events?cursor=${next}`))).toBe("400 invalid-request");
});

test("odd ids, routes and keys get a problem document", async () => {
  expect(await outcome(game.host.get("/v1/games/%00%E0%A4%A"))).toBe("404 not-found");
  expect(await outcome(game.host.get(`/v1/games/${"x".repeat(3000)}`))).toBe("400 invalid-request");
  expect(await outcome(game.host.get("/v1/nothing"))).toBe("404 not-found");
  expect(await outcome(game.host.send("PUT", "/v1/games"))).toBe("405 method-not-allowed");
  expect((await game.host.get(`${game.path}/moves`)).headers.get("allow")).toBe("POST, OPTIONS");
  expect((await game.host.post("/docs")).headers.get("allow")).toBe("GET, HEAD, OPTIONS");
  expect(await outcome(game.host.post("/v1/games", { seats: 3 }, keyed("k".repeat(256))))).toBe("400 invalid-request");
});

test("a BOM, CRLF and the content type of `curl -d` do no harm", async () => {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const raw = '\ufeff{\r\n"name": "Saved in Notepad"\r\n}\r\n\r\n';
  expect((await ok(service.anyone.send("POST", "/v1/players", { raw, headers }))).name).toBe("Saved in Notepad");
});
