// Answers shown in the spec, by the name of their schema. The game is really played, so it cannot go stale.
import { createGame, type Setup } from "../../domain/decide.ts";
import { redact } from "../../domain/redact.ts";
import { view } from "../../domain/view.ts";
import { accepted } from "./commands.ts";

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

export const EXAMPLES = {
  NewPlayer: { ...player, token, recoveryCode: "7K2M-9XQ4-HT6B-0VRC-5NWD-E3JA" },
  SignedIn: { ...player, token },
  Me: { ...player, bot: false, autoplay: "off", createdAt: at, tokenId: "5f1c9a7e03b2d648", scopes: ["read", "play"] },
  Health: { status: "ok" },
  GameView: {
    id: gameId,
    ...view(game, 0, new Map([[player.id, player.name]])),
    url: `https://help.example/#/games/${gameId}`,
    replay: false,
  },
  EventList: { items: events.map((event) => redact(event, 0)), next: null },
};
