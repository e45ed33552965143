// What a club's season costs, and whether it gets dearer for each game as the club grows.
import type { Club, GameView, Season } from "../../client/index.ts";
import { report, sum } from "../figures.ts";
import type { Ask, Cloud } from "./cloud.ts";
import { dollars, total, type Usage } from "./prices.ts";
import { withCloud } from "./with-cloud.ts";

const SIZES = [16, 160];
const TERMS = { name: "Bench", rounds: 5, seats: 4, rules: { pointsToWin: 1 } };

interface Invocation {
  calls: unknown[];
  usage: Usage;
}

async function send<Answer>(cloud: Cloud, method: string, path: string, ask: Ask, bill: Invocation[] = []) {
  const answer = await cloud.request(method, path, ask);
  bill.push(answer);
  return JSON.parse(answer.text) as Answer;
}

async function makeClub(cloud: Cloud, size: number) {
  const tokens = new Map<string, string>();
  while (tokens.size < size) {
    const body = { name: "Bench" };
    const { id, token } = await send<{ id: string; token: string }>(cloud, "POST", "/v1/players", { body });
    tokens.set(id, token);
  }
  const [organiser] = tokens.values();
  const { id, invite } = await send<Club>(cloud, "POST", "/v1/clubs", { token: organiser, body: { name: "Bench" } });
  for (const token of tokens.values()) await send(cloud, "POST", `/v1/clubs/${id}/join`, { token, body: { invite } });
  return { path: `/v1/clubs/${id}`, organiser, tokens };
}

/** `own` is what running the season takes: starting it, opening its games, and all that follows from a game's end. */
async function playSeason(cloud: Cloud, size: number) {
  const { path, organiser: token, tokens } = await makeClub(cloud, size);
  const [own, moves]: [Invocation[], Invocation[]] = [[], []];

  /** Each player reads the game, and makes the first legal move. */
  async function play({ gameId, players, waitingFor }: Season["rounds"][number]["tables"][number]): Promise<void> {
    for (let mover = waitingFor ?? undefined; mover; ) {
      const ask = { token: tokens.get(mover) };
      const { version, you } = await send<GameView>(cloud, "GET", `/v1/games/${gameId}`, ask, moves);
      const body = { version, move: you?.legalMoves[0] };
      const { turn } = await send<GameView>(cloud, "POST", `/v1/games/${gameId}/moves`, { ...ask, body }, moves);
      (turn ? moves : own).push(await cloud.wake(!turn));
      mover = turn ? players[turn.seat] : undefined;
    }
  }

  let season = await send<Season>(cloud, "POST", `${path}/seasons`, { token, body: TERMS, isCold: true }, own);
  for (let round = 0; round < TERMS.rounds; round++) {
    own.push(await cloud.wake(true));
    for (const table of season.rounds[round]?.tables ?? []) await play(table);
    own.push(await cloud.deliver(true));
    season = await send<Season>(cloud, "GET", `${path}/seasons/${season.id}`, { token });
  }
  if (season.status !== "finished") throw new Error("The season has not finished");
  const look: Invocation[] = [];
  await send(cloud, "GET", `${path}/seasons/${season.id}`, { token, isCold: true }, look);
  return { games: sum(season.rounds.map(({ tables }) => tables.length)), own, all: [...own, ...moves], look };
}

type Played = Awaited<ReturnType<typeof playSeason>>;

const callsIn = (bill: Invocation[]) => sum(bill.map(({ calls }) => calls.length));
const usedIn = (bill: Invocation[]) => total(bill.map(({ usage }) => usage));

const MEASURES: Record<string, (played: Played) => number> = {
  Games: ({ games }) => games,
  "Running it: store calls": ({ own }) => callsIn(own),
  "Running it: read units": ({ own }) => usedIn(own).readUnits,
  "Running it: write units": ({ own }) => usedIn(own).writeUnits,
  "Running it: cents": ({ own }) => 100 * dollars(usedIn(own)),
  "With all moves: store calls": ({ all }) => callsIn(all),
  "With all moves: cents": ({ all }) => 100 * dollars(usedIn(all)),
  "A look at the final standings: read units": ({ look }) => usedIn(look).readUnits,
};

async function measure(cloud: Cloud): Promise<void> {
  const played: Played[] = [];
  for (const size of SIZES) played.push(await playSeason(cloud, size));
  report(
    `A season of ${TERMS.rounds} rounds at tables of ${TERMS.seats}, in games to 1 point`,
    ["", ...SIZES.map((size) => `${size} players`), "Ratio"],
    Object.entries(MEASURES).map(([name, figureOf]) => {
      const [small = 0, large = 0] = played.map(figureOf);
      return [name, small, large, large / small];
    }),
  );
}

export const seasons = () => withCloud(measure);
