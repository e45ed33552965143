// What the other tests rely on: with one seed, the same things happen.
import { expect, test } from "vitest";
import { onTurn, playMoves, table } from "../support/api.ts";
import { startChance } from "../support/chance.js";
import { launchServer, scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";

const services = [useService(), useService(), useService()];

async function playedAt(url) {
  const game = await table(url, { bots: ["easy", "easy"] });
  await playMoves(game, 3);
  const { id, you, row, seats } = await onTurn(game).then(({ view }) => view);
  return { id, you, row, seats };
}

test.each([
  ["in this process", async (number) => services[number]],
  ["in a process of its own", () => launchServer({ HELP_DATA_DIR: scratchFolder() })],
])("a seed decides the ids, the deal and the bots' moves of a service %s", async (_, start) => {
  const games = [];
  for (const [number, seed] of ["one", "one", "other"].entries()) {
    startChance(seed);
    games.push(await playedAt((await start(number)).url));
  }
  expect(games[1]).toEqual(games[0]);
  expect(games[2].you.hand).not.toEqual(games[0].you.hand);
});
