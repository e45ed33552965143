import { MAX_DEPTH } from "../../domain/history/json-text.ts";
import {
  CARDS,
  copiesOf,
  DECK,
  FULL_ROW,
  HAND_SIZE,
  HIGHEST_VALUE,
  MAX_SEATS,
  MIN_SEATS,
} from "../../domain/rules/cards.ts";
import { WHO_SEES } from "../../domain/views/redact.ts";
import { RETRY_WINDOW } from "../../functions/chat/messages.ts";
import { MAX_CHANNELS } from "../../functions/notifications/channels.ts";
import { MAX_KEY_LENGTH } from "../../functions/platform/http/idempotency-key.ts";
import { PAGE_SIZE } from "../../functions/platform/http/pages.ts";
import { LONGEST_WAIT } from "../../functions/platform/http/parameters.ts";
import { BYTES_PER_POINT, PORTIONS } from "../../functions/platform/http/rate-limits.ts";
import { MAX_BODY_BYTES } from "../../functions/platform/http/read-input.ts";
import { UNFINISHED_MEGABYTES, UPLOAD_SECONDS } from "../../functions/platform/http/uploads.ts";
import { RECEIPT_DAYS } from "../../functions/play/receipts.ts";
import { CAPS } from "../../functions/service.ts";

/** The sections that several rooms share. */
export const COMMON_TAGS = {
  Players: "A player signs up with a name, and signs in on another device with a code.",
  Games: "These operations create, join, show and play a game.",
  "Playing over days":
    "These operations list your games, keep a slow one moving, and let its players talk or play again.",
  Account: "An account holds your name, your autoplay setting, your tokens and your codes.",
  Notifications: "Webhooks and Web Push tell you when a game needs you.",
  Histories:
    "A game that is over can be exported, imported as a replay, counted in statistics, or played on as a fork.",
};

const code = (text: string) => `\`${text}\``;
const tableRow = (...cells: (string | number)[]) => `| ${cells.join(" | ")} |`;

const DECK_TABLE = [
  tableRow("Card", ...CARDS.map(code)),
  tableRow("---", ...CARDS.map(() => "---")),
  tableRow("Copies", ...CARDS.map(copiesOf)),
].join("\n");

const PRIVATE_FIELD_ROWS = Object.entries(WHO_SEES)
  .flatMap(([type, fields]) =>
    Object.entries<string>(fields)
      .filter(([, audience]) => audience !== "everyone")
      .map(([field, audience]) => tableRow(code(`${type}.${field}`), audience)),
  )
  .join("\n");

const LIMIT_ROWS = Object.entries(CAPS)
  .map(([name, { most, of }]) => tableRow(code(name), `${most} ${of}`))
  .join("\n");

export const INTRODUCTION = `HELP! is a card game by Kim Vandenbroucke (AMIGO, 2021). This document is all that a
client or a bot needs. The rules are in our own words, and include our rulings.

## Rules
${MIN_SEATS} to ${MAX_SEATS} seats, numbered from 0, build one row whose values rise strictly from left to right.
The deck has ${DECK.length} cards, written as strings:

${DECK_TABLE}

**A round.** All cards are shuffled, and each seat in order takes the top ${HAND_SIZE}; a deal in which nobody has a
number is done over. Odd rounds run clockwise (seat + 1), even rounds the other way. The lowest number dealt opens the
row by itself, and its holder draws. On a tie, that is the first holder in the direction of play, counting from seat
(round - 1) mod seats. Then each in turn plays one card, as they must if they can, and draws one. A row of ${FULL_ROW}
cards is discarded before the draw. When a draw finds the pile empty, the discards are shuffled into a new one.

With \`losersOpen\`, the seats that scored in the round before (\`lastRound.scorers\`) cannot open the row. The lowest
number of the others opens, a tie passes over the scorers, and the deal is done over if the others hold no number.

There are five types of move in a turn:

- A \`number\` goes at the end of the row, if it is above the last value. Any number starts an empty row.
- An \`x\` is inserted at \`position\`, which counts the cards to its left. It counts its left neighbour + 1, which must be
  at most ${HIGHEST_VALUE} and below the right neighbour. It starts an empty row as a 1, but never goes in front of a card. Its
  value stays fixed.
- With a \`switch\`, you lay \`card\` in place of the one at \`position\`, and take that one. \`card\` is a number or an X from
  your hand. The row must still rise, and an equal value will do. An X counts its left neighbour + 1 (at most ${HIGHEST_VALUE}),
  or 1 in front. The Switch is discarded.
- A \`zap\` discards the row's last card, and then itself. It cannot be played on an empty row.
- A \`no\` is always legal. It lies in front of you until your next turn, which is skipped. Then it is discarded.

**Help.** A player with no legal play is the asker. For them, the server asks the nearest previous player who shows no
No!. That helper must \`give\` a card that the asker can play (a Switch counts if it works with the asker's own hand). The
asker must \`giveBack\` one of the ${HAND_SIZE} cards held before (a received Switch must stay playable), then plays the received
card and draws. So there are three kinds of \`step\`: \`play\`, \`give\` and \`giveBack\`. Each takes a move, even when only one
is legal.

**Scoring.** A round ends when the helper has nothing to give: everyone but asker and helper scores 1 (with
\`helperScores\`, the helper too). It also ends when all others show a No!: then the asker scores 1. Whoever has
\`pointsToWin\` (by default 3) wins, and several may. Otherwise the next round is dealt at once.

## A turn
A view is a game as one reader may see it. Names such as \`signUp\` are the ids of the operations below.

1. Call \`signUp\`, with \`bot: true\` for a program. From then on, send its token as \`Authorization: Bearer <token>\`.
2. Call \`createGame\`, perhaps with \`bots\` to play against, or \`joinGame\`. A game starts when it is full.
3. While \`you.legalMoves\` is empty and the game is not \`finished\` or \`abandoned\`, call \`getGame\` with
   \`after=<version>&wait=${LONGEST_WAIT}\`. It answers with the new view and its \`events\`.
4. Call \`makeMove\` with one of \`you.legalMoves\` and the view's \`version\`. The answer is the next view, so go on at 3.

A 409 means that the game went on without you: read it again, and choose again.

## All your games from one poll
Your inbox is the list of your games, and the lobby is the list of public games with a free seat.

Call \`GET /v1/me/games?turn=mine&wait=${LONGEST_WAIT}\` in a loop, with the last \`ETag\` in \`If-None-Match\`. On a 200,
read each listed game and move. The inbox follows the games by a moment, so skip a game that has no \`legalMoves\` or
answers 409: your next turn changes the list again. A game in which a bot stands in for you leaves this list until you
call \`joinGame\`. The section "Live updates" shows how a socket can take the place of this polling.

## Events
A game is a log of events, numbered by \`version\` from 1 without gaps; \`listEvents\` pages through it. Until the game
is over, these fields are left out for all other readers. Afterwards every reader gets every field.

| Field | Who sees it |
| --- | --- |
${PRIVATE_FIELD_ROWS}
| \`deck\`, \`secret\` and \`entropy\`, in any event | nobody |

**Counting cards.** Take the deck, less your \`hand\`, the \`row\` (by \`card\`, not \`value\`), the \`discards\`, and one
No! for each seat with \`no\`. What is left lies in the other hands and the pile. The events since the last
\`roundDealt\` say more:
- \`switchPlayed.taken\` is in that seat's hand, and so is a card that you passed to it, until it plays or passes one.
- At \`helpAsked\` the asker holds nothing playable on that row, so no No! either. The card of \`cardGiven\` is the one
  that the asker plays next. \`cardGivenBack\` moves one of the unplayable cards to the helper.
- At \`rowOpened\` no seat that could open holds a lower number. With \`losersOpen\`, that says nothing about the seats
  in \`lastRound.scorers\`. Each \`cardDrawn\` adds a card that earlier clues do not cover.
- At \`pileReshuffled\` the pile becomes exactly the former discards, so all other unseen cards are in hands.

## Fair deals and histories
A game's \`commitment\` is the SHA-256 of the shuffle's secret, and is public from the start. Before the start, each player
may send any text as \`entropy\`. Each shuffle is a Fisher-Yates driven by HMAC-SHA-256, keyed by the secret and that
entropy. A finished game shows both, so anyone can recompute every deck. \`help-game verify\` does that, and the package's
\`docs/authors/shuffle.md\` specifies each byte. The maker of a \`practice\` game can know every card.

An export is a game that is over, as one document. Its \`chain\` has one entry per event: the SHA-256 of the previous
entry (at first, the empty string) followed by the event's RFC 8785 text. The last entry is the view's \`head\`. Hashes
are lowercase hex, of UTF-8 text. The first event has the lowest \`rulesVersion\` that the game's rules need: 2 with
\`losersOpen\`, and otherwise 1. To a verifier that does not know that version, the game is unreadable.

## Errors and retries
Every error is a \`Problem\` with a stable \`code\`. Only a gateway's own 429 and 5xx have another body. After a 429,
a 5xx or a lost connection, pause (for \`Retry-After\` seconds, if sent) and repeat the request.

That is safe for a GET, and for a command with an \`Idempotency-Key\`: make one random key per command, and keep it
for the retries. Repeat an operation that takes no key, such as \`signUp\`, only after a 429.

The same key and body get the first success again, before any 409, and change nothing. That holds however late the
retry comes, or for ${RECEIPT_DAYS} days if the command itself changed nothing. The same key with another body gets 422. A key
counts per player and path, and for a move per \`version\`. A chat remembers it for ${RETRY_WINDOW} messages.

## Waiting and paging
- \`wait\` is an upper bound in seconds. A game waits for a version above \`after\`; a list waits while it matches
  \`If-None-Match\`. The server may answer sooner, with nothing new and a \`Retry-After\`: sleep that long before
  you ask again, also after a 200 or a 304.
- An \`ETag\` names one reader's view. Send it back unchanged in \`If-None-Match\`, and get 304 if nothing is new.
- A list is \`{items, next}\`. Pass \`next\` as \`cursor\` until it is null; a short page need not be the last.

## Scopes
Each operation names the scope that its token needs, and a scope includes those before it. \`read\` allows looking. \`play\`
adds game commands, standing orders, reading and writing chat, a private game's \`invite\`, reports and joining a club.
\`manage\` adds the account with its tokens, codes, notifications and blocks, and organising a club.

Signing up or in gives \`manage\`, so give a bot a \`play\` token from \`createToken\`. Watching and the lobby need no token.
Any origin may call the API, without cookies, and can read \`ETag\` and \`Retry-After\`.

## Clocks
Each step has \`turnSeconds\` (5 seconds to 30 days, by default 2 days), until \`turn.deadline\`. A reminder is sent
when a quarter of it is left. At the deadline a random legal move is made for you; until it is stored, your own still
stands. After two in a row a bot plays your seat, until you call \`joinGame\` again. Resigning is final: a bot plays on,
and its points neither win nor end the game. A game is abandoned when all its players have resigned, or when it has not
started within 30 days.

## Limits
These are a site's defaults, which its operator can change. Past a cap per minute or per day (of UTC), the answer is 429
\`rate-limited\` with \`Retry-After\`. Past any other it is 409 \`limit-reached\`. An IPv6 /64 counts as one address.

| Name | At most |
| --- | --- |
${LIMIT_ROWS}

Work points stand for what requests cost the site. A look at a game costs none, a move 5, most other GETs 2, most other
commands 10, and a new game 100. An answer adds one for each ${BYTES_PER_POINT} bytes, and the inbox one for six running games.

So that no app can lock its player out, a \`read\` token is refused once ${PORTIONS.read * 100}% of the player's requests or points are
used, and a \`play\` token at ${PORTIONS.play * 100}%. Looking at a game as it is now, and \`deleteMe\`, work without points. Two reserves
pay for what else must go on. \`play\` and \`manage\` each have one for \`makeMove\`, \`joinGame\`, \`getGame\` with \`after\` or
\`at\`, \`listEvents\`, \`getOrders\`, \`listChat\`, \`listMyGames\` and \`getMe\`. \`manage\` has another for listing and revoking
tokens and webhooks.

These limits are fixed:

| What | At most |
| --- | --- |
| A body | ${MAX_BODY_BYTES / 1024} KB (an imported game: 2 MB), nested ${MAX_DEPTH} deep |
| The bodies that a player or an address has under way | ${UNFINISHED_MEGABYTES} MB; then 429 |
| The time to send a request | ${UPLOAD_SECONDS} seconds; then 408, without a body |
| \`wait\` | ${LONGEST_WAIT} seconds |
| A page, and a view's \`events\` | ${PAGE_SIZE} items |
| An \`Idempotency-Key\` | ${MAX_KEY_LENGTH} characters |
| Per player | 200 tokens, and ${MAX_CHANNELS} webhooks and push subscriptions in all |

The schemas give the bounds of each field. Bodies are JSON in UTF-8, lengths of text count code points, and times are
RFC 3339 in UTC.

## Compatibility
A program that follows this document keeps working with later releases. A release breaks that only where users gain by
it, and the package's CHANGELOG.md then gives the step to take. What is stored with one release, such as a game or its
export, opens whole in every later one.

A release may add operations, optional inputs, fields of answers, event types and problem codes. So ignore fields and
event types that you do not know, and treat an unknown \`code\` by its status. Requests are strict: an unknown field
gets 400. A path that exists answers a method that it does not take with 405, and names those that it takes in the Allow
header.
`;
