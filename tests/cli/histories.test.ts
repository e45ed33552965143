import { expect, test } from "vitest";
import { frameAfterKey } from "../../cli/replay/browse.ts";
import { framesOf } from "../../cli/replay/frames.ts";
import { exportGame } from "../../domain/history/export.ts";
import { verify } from "../../domain/history/verify.ts";
import manifest from "../../package.json" with { type: "json" };
import { playGame } from "../support/games.ts";
import { launch, scratchFolder } from "../support/process.ts";
import { failure, fileWith, RESAVED, run } from "./run.ts";

const { events, steps } = playGame(1);
const names = new Map([0, 1, 2].map((seat) => [`p${seat}`, ["Ann", "Ben", "Cy\x1b[2J\x9b"][seat]]));
const document = exportGame("game", events, names);
const text = JSON.stringify(document, null, 2);
const altered = JSON.stringify({ ...document, events: events.toSpliced(20, 1) });
const head = document.chain.at(-1);

test.each(Object.keys(RESAVED))("an export with %s is sound", async (form) => {
  const { code, stdout } = await run(["verify", "-", "--head", head, "--json"], {}, RESAVED[form](text));
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { verdict: "sound", head, moves: steps.length }]);
});

test("every file gets a verdict, and the worst sets the exit code", async () => {
  const files = [fileWith(altered), fileWith(text)];
  const verdicts = expect.stringMatching(/^.* is unsound\. Event 21 .*\n.* is sound: finished.*\n$/);
  expect(await run(["verify", ...files])).toEqual({ code: 1, stdout: verdicts, stderr: "" });
  expect(await run(["verify", "missing.json", ...files])).toMatchObject({ code: 2, stdout: verdicts });
  expect((await run(["verify", files[1], "--head", "0".repeat(64)])).code).toBe(1);
});

test("each game in a file of many gets a verdict, and can be replayed", async () => {
  const other = exportGame("other", playGame(2).events);
  const file = fileWith([JSON.stringify(document), altered, JSON.stringify(other)].join("\n"));
  const { code, stdout } = await run(["verify", file]);
  expect([code, ...stdout.trim().split("\n")]).toEqual([
    1,
    expect.stringMatching(/^Game 1 of .* is sound: .*Names are not part of the proof/),
    expect.stringMatching(/^Game 2 of .* is unsound\. Event 21.* That is in round 1, at move \d\.$/),
    expect.stringMatching(/^Game 3 of .* is sound/),
  ]);
  expect((await run(["replay", file, "--game", "3", "--transcript"])).stdout).toMatch(/^HELP! game other/);
  expect(await run(["verify", file, "--head", head])).toEqual(failure(2, "--head fits one game"));
  expect(await run(["replay", file])).toEqual(failure(2, "several games.*--game"));
  expect(await run(["replay", file, "--game", "4"])).toEqual(failure(2, "no game 4"));
});

test("30 MB of empty objects are refused within a small heap", async () => {
  const file = fileWith(`[${"{},".repeat(10_000_000)}{}]`);
  expect(await run(["verify", file], { NODE_OPTIONS: "--max-old-space-size=512" })).toEqual(failure(2, "too large"));
});

test.each([
  [2, "no such file", () => ["verify", "missing.json"]],
  [2, "is a folder", () => ["verify", scratchFolder()]],
  [2, "too large", () => ["verify", fileWith(Buffer.alloc(65 * 2 ** 20, "x"))]],
  [2, "truncated", () => ["verify", fileWith(text.slice(0, 5000))]],
  [2, "is a backup", () => ["verify", "tests/fixtures/store/format-1.jsonl"]],
  [2, "64 hexadecimal", () => ["verify", "-", "--head", "abc"]],
  [2, "missing required argument", () => ["verify"]],
  [2, "no move 9999", () => ["replay", fileWith(text), "--move", "9999"]],
  [2, "no seat 3", () => ["replay", fileWith(text), "--seat", "3"]],
  [1, "is unsound", () => ["replay", fileWith(altered)]],
  [2, "up to 65535", () => ["serve", "--port", "70000"]],
])("exit code %i: %s", async (code, words, args) => {
  expect(await run(args())).toEqual(failure(code, words));
});

test("a seat's replay shows its own cards only", async () => {
  const { stdout } = await run(["replay", "-", "--seat", "0"], {}, text);
  expect(stdout.match(/HELP! · move/g)).toHaveLength(steps.length + 1);
  expect(stdout).toMatch(/Ann draws \d/);
  expect(stdout).toContain("Ben draws a card.");
  expect(stdout).not.toMatch(/(Ben|Cy\S*) (is dealt|draws (?!a card))|^. [12] .*\[[\w!]+\] /mu);
});

test.each([[[]], [["--json"]], [["--transcript"]]])("replay %j passes on no control character", async (flags) => {
  const { code, stdout } = await run(["replay", "-", ...flags], { NO_COLOR: "1" }, text);
  expect(code).toBe(0);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("--move shows the table after that many moves, with all hands open", async () => {
  const { stdout } = await run(["replay", "-", "--move", "5", "--json"], {}, text);
  const { seats, row } = steps[5].before;
  expect(JSON.parse(stdout)).toMatchObject({ move: 5, hands: seats.map(({ hand }) => hand), view: { row } });
});

test("the keys step by move and by round, and stop at the ends", () => {
  const frames = framesOf(verify(document).positions, names, null);
  const after = (...keys) => keys.reduce((index, key) => frameAfterKey(frames, index, key), 0);
  expect([after("left"), after("right"), after("down", "up"), after("end", "right")]).toEqual([0, 1, 0, steps.length]);
  expect(frames[after("down")].view.round).toBe(2);
});

test("a closed pipe changes no exit code, and prints nothing", async () => {
  for (const [command, content, code] of [
    ["replay", text, 0],
    ["verify", altered, 1],
  ]) {
    const { child, exited } = launch([command, fileWith(content)]);
    child.stdout.destroy();
    expect(await exited).toMatchObject({ code, stderr: "" });
  }
});

test("--version is the package's, and --help succeeds", async () => {
  expect(await run(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  expect(await run(["restore", "--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("--json") });
});
