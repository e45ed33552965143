import { MAX_DEPTH } from "../../domain/history/json-text.ts";
import { LONGEST_WAIT } from "../settings.ts";
import { RATE_LIMITS } from "./rate-limits.ts";
import { MAX_BODY_BYTES } from "./read-input.ts";

export const TAGS = {
  Players: "Signing up and in.",
  Games: "Creating, joining, watching and playing a game.",
  "Playing over days": "Your games and the lobby, leaving, more time, rematches and chat.",
  Account: "Your name, autoplay, tokens and codes.",
  Notifications: "Webhooks and Web Push.",
  Histories: "Exports, statistics, replays and forks.",
};

export const INTRODUCTION = `HELP! is a card game for three to five, by Kim Vandenbroucke (AMIGO, 2021).

## Conventions
- JSON in UTF-8. Times are RFC 3339 in UTC. Lengths of text count code points.
- Ignore fields and event types that you do not know. A request with an unknown field gets 400.
- A body has at most ${MAX_BODY_BYTES / 1024} KB, nested at most ${MAX_DEPTH} deep.
- Every error is a \`Problem\` with a stable \`code\`. Only a gateway's own 429 and 5xx have another body.
- \`wait\` (at most ${LONGEST_WAIT} s) is an upper bound: the server may answer sooner, with nothing new and a \`Retry-After\`.

## Rate limits
Requests a minute: ${RATE_LIMITS.token} per token. Per address (an IPv6 /64): ${RATE_LIMITS["sign-up"]} sign-ups,
${RATE_LIMITS["sign-in"]} sign-ins, and ${RATE_LIMITS.watch} other requests without a valid token. Above that: 429, with \`Retry-After\`.
`;
