// Answers shown in the spec, by the name of their schema. The game is really played, so it cannot go stale.

import { createGame, decide, type Setup } from "../../domain/decide.ts";
import { exportGame } from "../../domain/history/export.ts";
import { redact } from "../../domain/redact.ts";
import { view } from "../../domain/view.ts";
import { NOTIFICATION_EXAMPLES } from "../notifications/spec.ts";
import { type InboxEntry, listRowsOf } from "../store/lists.ts";
import { accepted } from "./commands.ts";
import { myGame } from "./routes/lists.ts";

const at = "2026-01-10T18:30:00.000Z";
const player = { id: "u8Kq2LmZx0PaT4nB", name: "North" };
const gameId = "Gf3kP9sLw2QxZ7aD";
const token = `help_${player.id}_${"x".repeat(32)}`;

const setup: Setup = {
  seats: 3,
  host: { playerId: player.id, external: false },
  heldFor: [],
  bots: ["normal", "easy"],
  visibility: "unlisted",
  rules: { pointsToWin: 3, helperScores: false },
  turnSeconds: 172_800,
  practice: false,
  secret: "example",
};
const { game, events } = accepted(createGame(setup, at));

const names = new Map([[player.id, player.name]]);
const page = (...items: unknown[]) => ({ items, next: null });
const recoveryCode = "7K2M-9XQ4-HT6B-0VRC-5NWD-E3JA";
const tokenInfo = { id: "5f1c9a7e03b2d648", name: "My bot", scopes: ["read", "play"], createdAt: at };
const message = { number: 1, playerId: player.id, name: player.name, text: "Good luck!", at };
const openSeats = [1, 2].map((seat) => ({ seat, playerId: null, name: null, bot: null }));

// The shortest game there is: its host calls it off.
const opened = accepted(createGame({ ...setup, bots: [] }, at));
const cancelled = accepted(decide(opened.game, { type: "resign", playerId: player.id }, at));
const exported = exportGame(gameId, [...opened.events, ...cancelled.events], names);

export const EXAMPLES = {
  NewPlayer: { ...player, token, recoveryCode },
  SignedIn: { ...player, token },
  Me: { ...player, bot: false, autoplay: "off", createdAt: at, tokenId: "5f1c9a7e03b2d648", scopes: ["read", "play"] },
  Health: { status: "ok" },
  GameView: {
    id: gameId,
    ...view(game, 0, names),
    url: `https://help.example/#/games/${gameId}`,
    replay: false,
  },
  EventList: page(...events.map((event) => redact(event, 0))),
  MyGameList: page(myGame(listRowsOf(gameId, game).at(-1)?.data as InboxEntry, names)),
  Lobby: page({
    ...{ id: gameId, status: "waiting", visibility: "public", practice: false, createdAt: at },
    ...{ rules: setup.rules, turnSeconds: setup.turnSeconds },
    seats: [{ seat: 0, playerId: player.id, name: player.name, bot: null }, ...openSeats],
  }),
  ChatMessage: message,
  Chat: page(message),
  DeviceCode: { code: "7K2M-9XQ4-HT6B", expiresAt: at },
  RecoveryCode: { recoveryCode },
  TokenList: page(tokenInfo),
  NewToken: { ...tokenInfo, token },
  GameExport: exported,
  GameExportList: page(exported),
  Stats: { games: 12, wins: 4, rounds: 61, helpGiven: 23, helpFailed: 14, practiceGames: 1, practiceWins: 0 },
  ...NOTIFICATION_EXAMPLES,
};
