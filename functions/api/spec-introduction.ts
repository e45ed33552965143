import { LONGEST_WAIT } from "../settings.ts";
import { MAX_BODY_BYTES, MAX_DEPTH } from "./read-input.ts";

export const TAGS = {
  Players: "Signing up and in.",
  Games: "Creating, joining, watching and playing a game.",
};

export const INTRODUCTION = `HELP! is a card game for three to five, by Kim Vandenbroucke (AMIGO, 2021).

## Conventions
- JSON in UTF-8. Times are RFC 3339 in UTC. Lengths of text count code points.
- Ignore fields and event types that you do not know. A request with an unknown field gets 400.
- A body has at most ${MAX_BODY_BYTES / 1024} KB, nested at most ${MAX_DEPTH} deep.
- Every error is a \`Problem\` with a stable \`code\`. Only a gateway's own 429 and 5xx have another body.
- \`wait\` (at most ${LONGEST_WAIT} s) is an upper bound: the server may answer sooner, with nothing new and a \`Retry-After\`.
`;
