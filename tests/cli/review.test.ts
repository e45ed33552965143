import { expect, test } from "vitest";
import { createGame, exportGame, review } from "../../domain/index.ts";
import { run as carryOut, NOW, playGame, setup } from "../support/games.ts";
import { failure, fileWith, RESAVED, run } from "./run.ts";

const document = exportGame("sample", playGame(5, { seats: 4 }).events);
const other = exportGame("other", playGame(1, { seats: 4 }).events);
const json = JSON.stringify(document, null, 1);

test("review prints the library's mistakes in words, and with --json one a line", async () => {
  const mistakes = await review(document, 0);
  const [words, lines, flawless] = await Promise.all([
    run(["review", fileWith(RESAVED["UTF-16LE"](json)), "--seat", "0"]),
    run(["review", "-", "--seat", "0", "--json"], {}, json),
    run(["review", "-", "--seat", "0", "--game", "2"], {}, `${JSON.stringify(document)}\n${JSON.stringify(other)}\n`),
  ]);
  expect(words).toMatchObject({ code: 0, stderr: "" });
  expect(words.stdout).toMatch(/^After 9 moves, in round 2: 2\.3 ± 0\.2 points of the win lost\n/);
  expect(words.stdout).toMatch(/Played: Switch 6 in for \d+\n {2}Better: 10\n/);
  expect(words.stdout).toContain(
    "  Why:    It saves your Switch, and gets you a point in about 72 of 100 rounds instead of 57.\n",
  );
  expect(lines).toEqual({ code: 0, stderr: "", stdout: mistakes.map((one) => `${JSON.stringify(one)}\n`).join("") });
  expect(flawless).toEqual({ code: 0, stderr: "", stdout: "Seat 0 made no clear mistake.\n" });
});

test("a seat that never moved has nothing to review, and the bots have the page's names", async () => {
  const created = createGame(setup({ bots: ["easy", "easy"] }), NOW);
  const { events } = carryOut(created.game, [{ type: "resign", playerId: "p0" }]);
  const file = fileWith(JSON.stringify(exportGame("unplayed", [...created.events, ...events])));
  const [reviewed, drawn] = await Promise.all([run(["review", file, "--seat", "0"]), run(["replay", file])]);
  expect(reviewed.stdout).toBe("Seat 0 made no move of its own, so there is nothing to review.\n");
  expect(drawn.stdout).toMatch(/\] +Sonar.*starts with Player 1, Sonar, Pixel/s);
  expect(drawn.stdout).not.toContain("Bot ");
});

test("review refuses a missing seat, an unknown seat and an altered game", async () => {
  const altered = JSON.stringify({ ...document, winners: [] });
  expect(
    await Promise.all([
      run(["review", "-"], {}, json),
      run(["review", "-", "--seat", "4"], {}, json),
      run(["review", "-", "--seat", "0"], {}, altered),
    ]),
  ).toEqual([failure(2, "--seat"), failure(2, "no seat 4: choose 0 to 3"), failure(1, "unsound")]);
});
