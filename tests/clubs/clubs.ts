// Clubs and seasons for tests.
import { expect } from "vitest";
import { ok, playMoves, signUp } from "../support/api.ts";

const NAMES = ["North", "East", "South", "West", "Centre"];

/** A club of `size` fresh players. The first is its organiser. */
export async function club(url, size = 3) {
  const members = await Promise.all(
    Array.from({ length: size }, (_, number) => signUp(url, NAMES[number] ?? `Guest ${number + 1}`)),
  );
  const [organiser] = members;
  const { id, invite } = await ok(organiser.post("/v1/clubs", { name: "Harbour Club" }));
  const path = `/v1/clubs/${id}`;
  for (const member of members.slice(1)) await ok(member.post(`${path}/join`, { invite }));
  return { id, invite, path, members, organiser };
}

export const SHORT_SEASON = { name: "Winter", rounds: 2, seats: 3, rules: { pointsToWin: 1 } };

export async function startSeason({ organiser, path }, terms = {}) {
  const first = await ok(organiser.post(`${path}/seasons`, { ...SHORT_SEASON, ...terms }));
  const seasonPath = `${path}/seasons/${first.id}`;
  return { id: first.id, first, path: seasonPath, read: (reader = organiser) => ok(reader.get(seasonPath)) };
}

/** A season's table in the form that `playMoves` takes. */
export const gameAt = ({ members }, { gameId, players }) => ({
  path: `/v1/games/${gameId}`,
  players: members.filter(({ id }) => players.includes(id)),
});

export const playTables = (group, tables) => Promise.all(tables.map((table) => playMoves(gameAt(group, table))));

/** The quickest end that a game can have: all resign, and it is abandoned. */
export async function abandonTables(group, tables) {
  for (const { path, players } of tables.map((table) => gameAt(group, table))) {
    for (const player of players) await ok(player.post(`${path}/resign`));
  }
}

export const tablesIn = ({ rounds }) => rounds.flatMap(({ tables }) => tables);

/** Each player's totals, added up from the games' own views and without the season's code. */
function totalsIn(games) {
  const totals = {};
  for (const { seats, winners } of games) {
    for (const { seat, playerId, score } of seats) {
      const before = totals[playerId] ?? { games: 0, points: 0, score: 0 };
      const points = winners.includes(seat) ? seats.length / winners.length : 0;
      totals[playerId] = { games: before.games + 1, points: before.points + points, score: before.score + score };
    }
  }
  return totals;
}

/** Fails unless the standings are exactly what the season's games say. */
export async function expectStandingsOfGames(reader, season) {
  const games = await Promise.all(tablesIn(season).map(({ gameId }) => ok(reader.get(`/v1/games/${gameId}`))));
  const shown = season.standings.map(({ playerId, games, points, score }) => [
    playerId,
    { games, points: expect.closeTo(points), score },
  ]);
  expect(totalsIn(games)).toEqual(Object.fromEntries(shown));
}
