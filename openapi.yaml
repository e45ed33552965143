openapi: 3.1.0
info:
  title: HELP!
  version: 0.3.0
  description: |
    HELP! is a card game by Kim Vandenbroucke (AMIGO, 2021). This document is all that a
    client or a bot needs. The rules are in our own words, and include our rulings.

    ## Rules
    3 to 5 seats, numbered from 0, build one row whose values rise strictly from left to right.
    The deck has 105 cards, written as strings:

    | Card | `1` | `2` | `3` | `4` | `5` | `6` | `7` | `8` | `9` | `10` | `11` | `x` | `switch` | `zap` | `no` |
    | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |
    | Copies | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 7 | 7 | 7 | 7 |

    **A round.** All cards are shuffled, and each seat in order takes the top 4; a deal in which nobody has a
    number is done over. Odd rounds run clockwise (seat + 1), even rounds the other way. The lowest number dealt opens the
    row by itself, and its holder draws. On a tie, that is the first holder in the direction of play, counting from seat
    (round - 1) mod seats. Then each in turn plays one card, as they must if they can, and draws one. A row of 6
    cards is discarded before the draw. When a draw finds the pile empty, the discards are shuffled into a new one.

    With `losersOpen`, the seats that scored in the round before (`lastRound.scorers`) cannot open the row. The lowest
    number of the others opens, a tie passes over the scorers, and the deal is done over if the others hold no number.

    There are five types of move in a turn:

    - A `number` goes at the end of the row, if it is above the last value. Any number starts an empty row.
    - An `x` is inserted at `position`, which counts the cards to its left. It counts its left neighbour + 1, which must be
      at most 11 and below the right neighbour. It starts an empty row as a 1, but never goes in front of a card. Its
      value stays fixed.
    - With a `switch`, you lay `card` in place of the one at `position`, and take that one. `card` is a number or an X from
      your hand. The row must still rise, and an equal value will do. An X counts its left neighbour + 1 (at most 11),
      or 1 in front. The Switch is discarded.
    - A `zap` discards the row's last card, and then itself. It cannot be played on an empty row.
    - A `no` is always legal. It lies in front of you until your next turn, which is skipped. Then it is discarded.

    **Help.** A player with no legal play is the asker. For them, the server asks the nearest previous player who shows no
    No!. That helper must `give` a card that the asker can play (a Switch counts if it works with the asker's own hand). The
    asker must `giveBack` one of the 4 cards held before (a received Switch must stay playable), then plays the received
    card and draws. So there are three kinds of `step`: `play`, `give` and `giveBack`. Each takes a move, even when only one
    is legal.

    **Scoring.** A round ends when the helper has nothing to give: everyone but asker and helper scores 1 (with
    `helperScores`, the helper too). It also ends when all others show a No!: then the asker scores 1. Whoever has
    `pointsToWin` (by default 3) wins, and several may. Otherwise the next round is dealt at once.

    ## A turn
    A view is a game as one reader may see it. Names such as `signUp` are the ids of the operations below.

    1. Call `signUp`, with `bot: true` for a program. From then on, send its token as `Authorization: Bearer <token>`.
    2. Call `createGame`, perhaps with `bots` to play against, or `joinGame`. A game starts when it is full.
    3. While `you.legalMoves` is empty and the game is not `finished` or `abandoned`, call `getGame` with
       `after=<version>&wait=25`. It answers with the new view and its `events`.
    4. Call `makeMove` with one of `you.legalMoves` and the view's `version`. The answer is the next view, so go on at 3.

    A 409 means that the game went on without you: read it again, and choose again.

    ## All your games from one poll
    Your inbox is the list of your games, and the lobby is the list of public games with a free seat.

    Call `GET /v1/me/games?turn=mine&wait=25` in a loop, with the last `ETag` in `If-None-Match`. On a 200,
    read each listed game and move. The inbox follows the games by a moment, so skip a game that has no `legalMoves` or
    answers 409: your next turn changes the list again. A game in which a bot stands in for you leaves this list until you
    call `joinGame`. The section "Live updates" shows how a socket can take the place of this polling.

    ## Events
    A game is a log of events, numbered by `version` from 1 without gaps; `listEvents` pages through it. Until the game
    is over, these fields are left out for all other readers. Afterwards every reader gets every field.

    | Field | Who sees it |
    | --- | --- |
    | `handDealt.cards` | that seat |
    | `cardDrawn.card` | that seat |
    | `cardGiven.card` | asker and helper |
    | `cardGivenBack.card` | asker and helper |
    | `deck`, `secret` and `entropy`, in any event | nobody |

    **Counting cards.** Take the deck, less your `hand`, the `row` (by `card`, not `value`), the `discards`, and one
    No! for each seat with `no`. What is left lies in the other hands and the pile. The events since the last
    `roundDealt` say more:
    - `switchPlayed.taken` is in that seat's hand, and so is a card that you passed to it, until it plays or passes one.
    - At `helpAsked` the asker holds nothing playable on that row, so no No! either. The card of `cardGiven` is the one
      that the asker plays next. `cardGivenBack` moves one of the unplayable cards to the helper.
    - At `rowOpened` no seat that could open holds a lower number. With `losersOpen`, that says nothing about the seats
      in `lastRound.scorers`. Each `cardDrawn` adds a card that earlier clues do not cover.
    - At `pileReshuffled` the pile becomes exactly the former discards, so all other unseen cards are in hands.

    ## Fair deals and histories
    A game's `commitment` is the SHA-256 of the shuffle's secret, and is public from the start. Before the start, each player
    may send any text as `entropy`. Each shuffle is a Fisher-Yates driven by HMAC-SHA-256, keyed by the secret and that
    entropy. A finished game shows both, so anyone can recompute every deck. `help-game verify` does that, and the package's
    `docs/authors/shuffle.md` specifies each byte. The maker of a `practice` game can know every card.

    An export is a game that is over, as one document. Its `chain` has one entry per event: the SHA-256 of the previous
    entry (at first, the empty string) followed by the event's RFC 8785 text. The last entry is the view's `head`. Hashes
    are lowercase hex, of UTF-8 text. The first event has the lowest `rulesVersion` that the game's rules need: 2 with
    `losersOpen`, and otherwise 1. To a verifier that does not know that version, the game is unreadable.

    ## Errors and retries
    Every error is a `Problem` with a stable `code`. Only a gateway's own 429 and 5xx have another body. After a 429,
    a 5xx or a lost connection, pause (for `Retry-After` seconds, if sent) and repeat the request.

    That is safe for a GET, and for a command with an `Idempotency-Key`: make one random key per command, and keep it
    for the retries. Repeat an operation that takes no key, such as `signUp`, only after a 429.

    The same key and body get the first success again, before any 409, and change nothing. That holds however late the
    retry comes, or for 7 days if the command itself changed nothing. The same key with another body gets 422. A key
    counts per player and path, and for a move per `version`. A chat remembers it for 20 messages.

    ## Waiting and paging
    - `wait` is an upper bound in seconds. A game waits for a version above `after`; a list waits while it matches
      `If-None-Match`. The server may answer sooner, with nothing new and a `Retry-After`: sleep that long before
      you ask again, also after a 200 or a 304.
    - An `ETag` names one reader's view. Send it back unchanged in `If-None-Match`, and get 304 if nothing is new.
    - A list is `{items, next}`. Pass `next` as `cursor` until it is null; a short page need not be the last.

    ## Scopes
    Each operation names the scope that its token needs, and a scope includes those before it. `read` allows looking. `play`
    adds game commands, standing orders, reading and writing chat, a private game's `invite`, reports and joining a club.
    `manage` adds the account with its tokens, codes, notifications and blocks, and organising a club.

    Signing up or in gives `manage`, so give a bot a `play` token from `createToken`. Watching and the lobby need no token.
    Any origin may call the API, without cookies, and can read `ETag` and `Retry-After`.

    ## Clocks
    Each step has `turnSeconds` (5 seconds to 30 days, by default 2 days), until `turn.deadline`. A reminder is sent
    when a quarter of it is left. At the deadline a random legal move is made for you; until it is stored, your own still
    stands. After two in a row a bot plays your seat, until you call `joinGame` again. Resigning is final: a bot plays on,
    and its points neither win nor end the game. A game is abandoned when all its players have resigned, or when it has not
    started within 30 days.

    ## Limits
    These are a site's defaults, which its operator can change. Past a cap per minute or per day (of UTC), the answer is 429
    `rate-limited` with `Retry-After`. Past any other it is 409 `limit-reached`. An IPv6 /64 counts as one address.

    | Name | At most |
    | --- | --- |
    | `requestsPerMinute` | 6000 requests a minute for a player, with all their tokens |
    | `anonymousRequestsPerMinute` | 6000 requests a minute without a valid token from an address |
    | `signInsPerMinute` | 150 sign-ins a minute from an address |
    | `signUpsPerMinute` | 300 sign-ups a minute from an address |
    | `signUpsPerDay` | 2000 sign-ups a day from an address |
    | `workPerDay` | 1000000 work points a day for a player, for an address without a token, and for an address's sockets |
    | `reservePerDay` | 200000 more work points a day in each of a player's reserves, for playing and for revoking |
    | `wrongSignUpCodesPerDay` | 3000 wrong sign-up codes a day on the whole site |
    | `socketsPerAddress` | 300 open sockets from an address |
    | `topicsPerSocket` | 100 topics on one socket |
    | `socketMessagesPerMinute` | 600 messages a minute on one socket |
    | `addressMessagesPerMinute` | 6000 messages and new sockets a minute from an address |
    | `gamesPerDay` | 500 new games, rematches and forks a day for a player |
    | `unfinishedGames` | 300 unfinished games outside seasons for a player who wants to open another |
    | `publicTables` | 10 public tables of one host that wait for players |
    | `rematchesPerGame` | 20 rematches of one game |
    | `joinsPerTable` | 200 joins at one table |
    | `invitationsPerDay` | 500 invitations a day from a player |
    | `invitationsPerGuestPerDay` | 20 invitations a day from a player to the same person |
    | `importsPerDay` | 100 imports a day for a player |
    | `clubsPerDay` | 20 new clubs a day for a player |
    | `clubs` | 50 clubs for a player who wants to make or join another |
    | `seasonGamesPerDay` | 1400 games in the seasons that an organiser starts in a day |
    | `blocks` | 1000 players whom one player has blocked |
    | `chatPerMinute` | 60 chat messages a minute from a player |
    | `addressChangesPerDay` | 10 requests a day from a player for a mail address |
    | `codeMailsPerDay` | 5 confirmation mails a day to one inbox, and as many sign-in mails without a pause |
    | `invitationMailsPerDay` | 10 invitations a day that are mailed to a player |
    | `reminderMailsPerDay` | 50 reminders a day that are mailed to a player |
    | `resultMailsPerDay` | 50 results a day that are mailed to a player |
    | `openReports` | 20 reports from a player that the operator has not closed |
    | `webhookTestsPerMinute` | 30 webhook tests a minute for a player |
    | `pendingDeliveries` | 100 pending deliveries of one webhook, for a test to be added |
    | `chatDeliveriesPerDay` | 5000 notifications of chat a day for a player, on all their channels |
    | `deliverySecondsPerDay` | 20000 seconds a day of delivering a player's notifications, each attempt rounded up |

    Work points stand for what requests cost the site. A look at a game costs none, a move 5, most other GETs 2, most other
    commands 10, and a new game 100. An answer adds one for each 4000 bytes, and the inbox one for six running games.

    So that no app can lock its player out, a `read` token is refused once 50% of the player's requests or points are
    used, and a `play` token at 90%. Looking at a game as it is now, and `deleteMe`, work without points. Two reserves
    pay for what else must go on. `play` and `manage` each have one for `makeMove`, `joinGame`, `getGame` with `after` or
    `at`, `listEvents`, `getOrders`, `listChat`, `listMyGames` and `getMe`. `manage` has another for listing and revoking
    tokens and webhooks.

    These limits are fixed:

    | What | At most |
    | --- | --- |
    | A body | 64 KB (an imported game: 2 MB), nested 16 deep |
    | The bodies that a player or an address has under way | 8 MB; then 429 |
    | The time to send a request | 30 seconds; then 408, without a body |
    | `wait` | 25 seconds |
    | A page, and a view's `events` | 100 items |
    | An `Idempotency-Key` | 255 characters |
    | Per player | 200 tokens, and 20 webhooks and push subscriptions in all |

    The schemas give the bounds of each field. Bodies are JSON in UTF-8, lengths of text count code points, and times are
    RFC 3339 in UTC.

    ## Compatibility
    A program that follows this document keeps working with later releases. A release breaks that only where users gain by
    it, and the package's CHANGELOG.md then gives the step to take. What is stored with one release, such as a game or its
    export, opens whole in every later one.

    A release may add operations, optional inputs, fields of answers, event types and problem codes. So ignore fields and
    event types that you do not know, and treat an unknown `code` by its status. Requests are strict: an unknown field
    gets 400. A path that exists answers a method that it does not take with 405, and names those that it takes in the Allow
    header.

    ## Live updates
    A WebSocket saves polling. `getLive` gives its address, and its messages are JSON text. The topics are
    `game:<id>`, `inbox`, `lobby`, `chat:<id>`, `club:<id>`. Whoever may GET a thing may subscribe to it.

    | From | Message | Meaning |
    | --- | --- | --- |
    | you | `{type: "subscribe", topic, token?, invite?}` | Is answered with `subscribed` or `refused` |
    | you | `{type: "unsubscribe", topic}` | Has no answer |
    | you | `{type: "ping"}` | Is answered with `{type: "pong"}` |
    | server | `{type: "subscribed", topic}` | Every change from now on is announced. Read the thing once, to catch up |
    | server | `{type: "changed", topic, gameId?, version?}` | Read it again. `version` comes with `game:<id>` |
    | server | `{type: "refused", topic, code, detail?}` | `code` is what the GET would give. It also ends a subscription whose reader has lost access |

    A message is only a hint, and holds no card, name or text. One hint may stand for several changes, and may come twice
    or out of order. `inbox` names each game in which you are invited, that starts, in which you come on turn, in which a
    bot stands in for you, or that ends. So one subscription is enough to run a bot. A player's new name, or a change of
    `away`, is not announced, and shows when you next read the game.

    On `club:<id>`, a hint with `gameId` concerns only a season, and may stand for other tables too. A change of
    `waitingFor` alone is announced at most once in 10 seconds, and at most that late.

    Ping at least every five minutes, and connect again if no pong comes. A server may close a socket at any time, and one
    on AWS does after two hours: connect again, subscribe again, and catch up. Messages that you send together may be
    handled in any order. So to get a topic back within 30 seconds of its `unsubscribe`, take a new socket. Ignore types
    of message that you do not know.

    A message may have 2048 bytes, and the section "Limits" has the caps on sockets, topics and messages.
    A socket that sends too much is refused with `rate-limited`, and closed. Where several servers share the work, as on
    AWS, sockets also cost their address work points: 5 to connect, subscribe or unsubscribe, and
    2 for a hint. Once the day's points are used up,
    subscriptions end with `rate-limited`, and you must poll.

    ## Signing in with OAuth
    An app gets a player's token by OAuth 2 with PKCE (RFC 6749 and 7636), so that nobody has to paste one. There is no
    registration and no client secret. `GET /.well-known/oauth-authorization-server` gives the metadata of RFC 8414,
    with `authorization_endpoint` and `token_endpoint`.

    1. Make a random `code_verifier` of 43 to 128 letters, digits and the signs `-._~`, and a random `state`.
    2. Send the browser to `GET /oauth/authorize` with the query below. A faulty query gets a 400 `Problem`.
    3. The player comes back to your `redirect_uri` with `state`, `iss=ISSUER`, and `code` or `error=access_denied`.
       Go on only if the `state` is yours, and the `issuer` is that of the site that you sent them to (RFC 9207).
    4. Within 60 seconds, `POST /oauth/token` with a form (`application/x-www-form-urlencoded`) of
       `grant_type=authorization_code`, `code`, `code_verifier`, and the same `client_id` and `redirect_uri`.
       The `client_id` may instead be the user name in `Authorization: Basic`, with an empty password.

    | Query | Value |
    | --- | --- |
    | `response_type` | `code` |
    | `client_id` | Any text of at most 500 characters |
    | `redirect_uri` | HTTPS, HTTP on loopback, or your own scheme with a dot in it; no fragment; at most 2000 characters |
    | `scope` | `read` (the default) or `play`, which includes it; never `manage` |
    | `state` | Optional, and at most 2000 characters |
    | `code_challenge` | The SHA-256 of the verifier, in base64url without padding |
    | `code_challenge_method` | `S256` |

    The answer is 200 `{access_token, token_type: "Bearer", scope}`. The token does not expire, so there is no refresh
    token. It is named after the origin or scheme of `redirect_uri`, and the player can revoke it: after a 401, sign in
    again. A code is good once, and a second use also ends the token of the first.
    A refusal is `{error, error_description}`: 400 with `invalid_request`, `invalid_grant` or
    `unsupported_grant_type`, or 429 or 503 with `temporarily_unavailable`.
  license:
    name: MIT
    url: https://opensource.org/license/mit
servers:
  - url: /
    description: The server that this document came from.
tags:
  - name: Players
    description: A player signs up with a name, and signs in on another device with a code.
  - name: Games
    description: These operations create, join, show and play a game.
  - name: Playing over days
    description: These operations list your games, keep a slow one moving, and let its players talk or play again.
  - name: Account
    description: An account holds your name, your autoplay setting, your tokens and your codes.
  - name: Notifications
    description: Webhooks and Web Push tell you when a game needs you.
  - name: Histories
    description: A game that is over can be exported, imported as a replay, counted in statistics, or played on as a fork.
  - name: Clubs
    description: A club is a group of players, and a season is a series of rounds that it plays for points. A season's games
      are ordinary games that start by themselves, so a bot that has joined a club only has to watch its inbox.
  - name: Live updates
    description: A WebSocket tells you when to read something again.
  - name: Mail
    description: A site can mail notifications and sign-in codes. Where `getSite` says that `mail` is off, all these routes
      answer `mail-off`.
  - name: OAuth
    description: A player can let another author's app use their account.
  - name: Running a site
    description: The operator is whoever runs a site. Players can read about the site and send reports. The routes under
      `/v1/operator`, and `/metrics`, take the operator's token, and are `not-found` on a site that has none.
  - name: People
    description: These routes show whom you can invite, and let you block a player.
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A token from `signUp`, `signIn` or `createToken`.
    operator:
      type: http
      scheme: bearer
      description: The site's `HELP_OPERATOR_TOKEN`. No player's token opens these routes.
    oauth:
      type: oauth2
      description: The authorization code flow with PKCE gives an app a bearer token. The introduction describes its steps.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          scopes:
            read: See the player's games and cards.
            play: Also move, chat and see invites.
  examples:
    NewPlayer:
      value:
        id: u8Kq2LmZx0PaT4nB
        name: North
        token: help_u8Kq2LmZx0PaT4nB_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        recoveryCode: 7K2M-9XQ4-HT6B-0VRC-5NWD-E3JA
    CodeOwner:
      value:
        id: u8Kq2LmZx0PaT4nB
        name: North
    SignedIn:
      value:
        id: u8Kq2LmZx0PaT4nB
        name: North
        token: help_u8Kq2LmZx0PaT4nB_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    Me:
      value:
        id: u8Kq2LmZx0PaT4nB
        name: North
        bot: false
        autoplay: "off"
        awayUntil: null
        createdAt: "2026-01-10T18:30:00.000Z"
        tokenId: 5f1c9a7e03b2d648
        scopes:
          - read
          - play
    DeviceCode:
      value:
        code: 7K2M-9XQ4-HT6B
        expiresAt: "2026-01-10T18:30:00.000Z"
    RecoveryCode:
      value:
        recoveryCode: 7K2M-9XQ4-HT6B-0VRC-5NWD-E3JA
    RevocationPreview:
      value:
        ending:
          - kind: token
            id: 5f1c9a7e03b2d648
            name: Sign-in
            createdAt: "2026-01-10T18:30:00.000Z"
            browser: Firefox
            system: Android
          - kind: recoveryCode
            id: recoveryCode
            createdAt: "2026-01-10T18:30:00.000Z"
            madeBy: 5f1c9a7e03b2d648
        signUpCodeExposed: false
    Revocation:
      value:
        ended:
          - kind: token
            id: 5f1c9a7e03b2d648
            name: Sign-in
            createdAt: "2026-01-10T18:30:00.000Z"
            browser: Firefox
            system: Android
          - kind: recoveryCode
            id: recoveryCode
            createdAt: "2026-01-10T18:30:00.000Z"
            madeBy: 5f1c9a7e03b2d648
        recoveryCode: 7K2M-9XQ4-HT6B-0VRC-5NWD-E3JA
    TokenList:
      value:
        items:
          - id: 5f1c9a7e03b2d648
            name: My bot
            scopes:
              - read
              - play
            createdAt: "2026-01-10T18:30:00.000Z"
        next: null
    NewToken:
      value:
        id: 5f1c9a7e03b2d648
        name: My bot
        scopes:
          - read
          - play
        createdAt: "2026-01-10T18:30:00.000Z"
        token: help_u8Kq2LmZx0PaT4nB_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    ChatMessage:
      value:
        number: 1
        playerId: u8Kq2LmZx0PaT4nB
        name: North
        text: Good luck!
        at: "2026-01-10T18:30:00.000Z"
    Chat:
      value:
        items:
          - number: 1
            playerId: u8Kq2LmZx0PaT4nB
            name: North
            text: Good luck!
            at: "2026-01-10T18:30:00.000Z"
        next: null
    Club:
      value:
        id: Cq7Wd2NfLs8KxM4r
        name: Harbour Club
        url: https://help.example.com/#/clubs/Cq7Wd2NfLs8KxM4r?invite=Zr7Hq2LmX0aPdT4nBc9sWe
        invite: Zr7Hq2LmX0aPdT4nBc9sWe
        members:
          - id: u8Kq2LmZx0PaT4nB
            name: North
            bot: false
            organiser: true
          - id: Xc41mQpT7vLw0aZk
            name: East
            bot: false
            organiser: false
          - id: Bn5RtY8uKd3HsV1e
            name: South
            bot: false
            organiser: false
        seasons:
          - id: Sv3Jp6TgHy1EbU9c
            name: Winter
            status: playing
    ClubList:
      value:
        items:
          - id: Cq7Wd2NfLs8KxM4r
            name: Harbour Club
            url: https://help.example.com/#/clubs/Cq7Wd2NfLs8KxM4r?invite=Zr7Hq2LmX0aPdT4nBc9sWe
            invite: Zr7Hq2LmX0aPdT4nBc9sWe
            members:
              - id: u8Kq2LmZx0PaT4nB
                name: North
                bot: false
                organiser: true
              - id: Xc41mQpT7vLw0aZk
                name: East
                bot: false
                organiser: false
              - id: Bn5RtY8uKd3HsV1e
                name: South
                bot: false
                organiser: false
            seasons:
              - id: Sv3Jp6TgHy1EbU9c
                name: Winter
                status: playing
        next: null
    Season:
      value:
        id: Sv3Jp6TgHy1EbU9c
        name: Winter
        status: playing
        plannedRounds: 5
        seats: 3
        rules:
          pointsToWin: 3
          helperScores: false
        turnSeconds: 172800
        rounds:
          - tables:
              - gameId: Tm2Fz9QaXe5RcW7hLk0d
                players:
                  - u8Kq2LmZx0PaT4nB
                  - Xc41mQpT7vLw0aZk
                  - Bn5RtY8uKd3HsV1e
                status: playing
                waitingFor: u8Kq2LmZx0PaT4nB
                winners: []
        standings:
          - rank: 1
            playerId: u8Kq2LmZx0PaT4nB
            name: North
            games: 0
            points: 0
            score: 0
            out: false
          - rank: 1
            playerId: Xc41mQpT7vLw0aZk
            name: East
            games: 0
            points: 0
            score: 0
            out: false
          - rank: 1
            playerId: Bn5RtY8uKd3HsV1e
            name: South
            games: 0
            points: 0
            score: 0
            out: false
    GameView:
      value:
        id: Gf3kP9sLw2QxZ7aD
        version: 9
        moves: 0
        status: playing
        visibility: unlisted
        practice: false
        rules:
          pointsToWin: 3
          helperScores: false
        turnSeconds: 172800
        createdAt: "2026-01-10T18:30:00.000Z"
        updatedAt: "2026-01-10T18:30:00.000Z"
        round: 1
        direction: clockwise
        seats:
          - seat: 0
            playerId: u8Kq2LmZx0PaT4nB
            name: North
            bot: null
            heldFor: null
            standIn: false
            resigned: false
            score: 0
            "no": false
            handSize: 4
          - seat: 1
            playerId: bot-1
            name: Bot 2
            bot: normal
            heldFor: null
            standIn: false
            resigned: false
            score: 0
            "no": false
            handSize: 4
          - seat: 2
            playerId: bot-2
            name: Bot 3
            bot: easy
            heldFor: null
            standIn: false
            resigned: false
            score: 0
            "no": false
            handSize: 4
        row:
          - card: "3"
            value: 3
        drawPile: 92
        discards: []
        turn:
          seat: 0
          step: play
          deadline: "2026-01-12T18:30:00.000Z"
          extended: false
        help: null
        you:
          seat: 0
          hand:
            - "8"
            - "5"
            - "5"
            - "11"
          passed: null
          legalMoves:
            - type: number
              card: "8"
            - type: number
              card: "5"
            - type: number
              card: "11"
        lastRound: null
        commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
        winners: []
        url: https://help.example/#/games/Gf3kP9sLw2QxZ7aD
        replay: false
    Orders:
      value:
        routine: true
        newRows: false
    OrdersReport:
      value:
        routine: true
        newRows: false
        played:
          - 17
          - 29
    EventList:
      value:
        items:
          - version: 1
            type: gameCreated
            at: "2026-01-10T18:30:00.000Z"
            rulesVersion: 1
            shuffleVersion: 1
            seats: 3
            host:
              playerId: u8Kq2LmZx0PaT4nB
              external: false
            heldFor: []
            bots:
              - normal
              - easy
            visibility: unlisted
            rules:
              pointsToWin: 3
              helperScores: false
            turnSeconds: 172800
            practice: false
            commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
          - version: 2
            type: gameStarted
            at: "2026-01-10T18:30:00.000Z"
          - version: 3
            type: roundDealt
            at: "2026-01-10T18:30:00.000Z"
            round: 1
          - version: 4
            type: handDealt
            at: "2026-01-10T18:30:00.000Z"
            seat: 0
            cards:
              - "8"
              - "5"
              - "5"
              - "11"
          - version: 5
            type: handDealt
            at: "2026-01-10T18:30:00.000Z"
            seat: 1
          - version: 6
            type: handDealt
            at: "2026-01-10T18:30:00.000Z"
            seat: 2
          - version: 7
            type: rowOpened
            at: "2026-01-10T18:30:00.000Z"
            seat: 2
            card: "3"
          - version: 8
            type: cardDrawn
            at: "2026-01-10T18:30:00.000Z"
            seat: 2
          - version: 9
            type: turnStarted
            at: "2026-01-10T18:30:00.000Z"
            seat: 0
            step: play
            deadline: "2026-01-12T18:30:00.000Z"
        next: null
    GameExport:
      value:
        format: help-game
        formatVersion: 1
        id: Gf3kP9sLw2QxZ7aD
        status: abandoned
        rules:
          pointsToWin: 3
          helperScores: false
        seats:
          - seat: 0
            playerId: u8Kq2LmZx0PaT4nB
            name: North
            bot: null
          - seat: 1
            playerId: null
            name: null
            bot: null
          - seat: 2
            playerId: null
            name: null
            bot: null
        winners: []
        shuffles:
          - commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
            secret: example
            entropy: []
        events:
          - version: 1
            at: "2026-01-10T18:30:00.000Z"
            type: gameCreated
            rulesVersion: 1
            shuffleVersion: 1
            seats: 3
            host:
              playerId: u8Kq2LmZx0PaT4nB
              external: false
            heldFor: []
            bots: []
            visibility: unlisted
            rules:
              pointsToWin: 3
              helperScores: false
            turnSeconds: 172800
            practice: false
            secret: example
            commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
          - version: 2
            at: "2026-01-10T18:30:00.000Z"
            type: gameAbandoned
            reason: cancelled
        chain:
          - dba187726d7ed3f3e73fcd0381575fb6226b1bcd021603610304b26a9f5c53c8
          - ba8c5acb4074bf3ad0c061d49f6a4f7c8c0df98fd25ea9c4046fe02e6b2d3403
    GameExportList:
      value:
        items:
          - format: help-game
            formatVersion: 1
            id: Gf3kP9sLw2QxZ7aD
            status: abandoned
            rules:
              pointsToWin: 3
              helperScores: false
            seats:
              - seat: 0
                playerId: u8Kq2LmZx0PaT4nB
                name: North
                bot: null
              - seat: 1
                playerId: null
                name: null
                bot: null
              - seat: 2
                playerId: null
                name: null
                bot: null
            winners: []
            shuffles:
              - commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
                secret: example
                entropy: []
            events:
              - version: 1
                at: "2026-01-10T18:30:00.000Z"
                type: gameCreated
                rulesVersion: 1
                shuffleVersion: 1
                seats: 3
                host:
                  playerId: u8Kq2LmZx0PaT4nB
                  external: false
                heldFor: []
                bots: []
                visibility: unlisted
                rules:
                  pointsToWin: 3
                  helperScores: false
                turnSeconds: 172800
                practice: false
                secret: example
                commitment: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
              - version: 2
                at: "2026-01-10T18:30:00.000Z"
                type: gameAbandoned
                reason: cancelled
            chain:
              - dba187726d7ed3f3e73fcd0381575fb6226b1bcd021603610304b26a9f5c53c8
              - ba8c5acb4074bf3ad0c061d49f6a4f7c8c0df98fd25ea9c4046fe02e6b2d3403
        next: null
    Stats:
      value:
        games: 12
        wins: 4
        rounds: 61
        helpGiven: 23
        helpFailed: 14
        practiceGames: 1
        practiceWins: 0
    MyGameList:
      value:
        items:
          - id: Gf3kP9sLw2QxZ7aD
            status: playing
            visibility: unlisted
            practice: false
            rules:
              pointsToWin: 3
              helperScores: false
            turnSeconds: 172800
            createdAt: "2026-01-10T18:30:00.000Z"
            seats:
              - seat: 0
                playerId: u8Kq2LmZx0PaT4nB
                name: North
                bot: null
              - seat: 1
                playerId: bot-1
                name: Bot 2
                bot: normal
              - seat: 2
                playerId: bot-2
                name: Bot 3
                bot: easy
            seat: 0
            myTurn: true
            waitingFor: 0
            deadline: "2026-01-12T18:30:00.000Z"
            version: 9
            invited: false
            standIn: false
            resigned: false
        next: null
    Lobby:
      value:
        items:
          - id: Gf3kP9sLw2QxZ7aD
            status: waiting
            visibility: public
            practice: false
            createdAt: "2026-01-10T18:30:00.000Z"
            rules:
              pointsToWin: 3
              helperScores: false
            turnSeconds: 172800
            seats:
              - seat: 0
                playerId: u8Kq2LmZx0PaT4nB
                name: North
                bot: null
              - seat: 1
                playerId: null
                name: null
                bot: null
              - seat: 2
                playerId: null
                name: null
                bot: null
        next: null
    Live:
      value:
        url: wss://play.example.org/live
    MailSettings:
      value:
        address: north@example.org
        unconfirmed: null
        undelivered: false
        language: en
        events:
          - game.turn
          - game.reminder
          - game.invited
          - game.rematch
          - game.ended
        stopped: null
    NewWebhook:
      value:
        id: wh_T7mQ2xLp9KdV4sNa
        url: https://bot.example/help
        format: standard
        language: en
        events:
          - game.turn
          - game.ended
        mention: null
        disabled: false
        createdAt: "2026-01-10T18:30:00.000Z"
        secret: whsec_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    WebhookList:
      value:
        items:
          - id: wh_T7mQ2xLp9KdV4sNa
            url: https://bot.example/help
            format: standard
            language: en
            events:
              - game.turn
              - game.ended
            mention: null
            disabled: false
            createdAt: "2026-01-10T18:30:00.000Z"
        next: null
    Delivery:
      value:
        id: msg_Zx0PaT4nBu8Kq2LmW8nYb3Hf
        createdAt: "2026-01-10T18:30:00.000Z"
        type: webhook.test
        gameId: null
        status: pending
        attempts: []
        nextAttemptAt: "2026-01-10T18:30:00.000Z"
    DeliveryList:
      value:
        items:
          - id: msg_Zx0PaT4nBu8Kq2LmW8nYb3Hf
            createdAt: "2026-01-10T18:30:00.000Z"
            type: game.turn
            gameId: Gf3kP9sLw2QxZ7aD
            status: delivered
            attempts:
              - at: "2026-01-10T18:30:00.000Z"
                status: null
                error: timeout
              - at: "2026-01-10T18:30:06.000Z"
                status: 204
                error: null
            nextAttemptAt: null
        next: null
    PushSubscription:
      value:
        id: push_c5RzW8nYb3HfJ6uE
        endpoint: https://push.example/send/dP4k
        language: en
        events:
          - game.started
          - game.turn
          - game.reminder
          - game.chat
          - game.invited
          - game.rematch
          - game.ended
        createdAt: "2026-01-10T18:30:00.000Z"
    PushSubscriptionList:
      value:
        items:
          - id: push_c5RzW8nYb3HfJ6uE
            endpoint: https://push.example/send/dP4k
            language: en
            events:
              - game.started
              - game.turn
              - game.reminder
              - game.chat
              - game.invited
              - game.rematch
              - game.ended
            createdAt: "2026-01-10T18:30:00.000Z"
        next: null
    PushKey:
      value:
        publicKey: Bxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    OAuthCode:
      value:
        code: Zk3vQ8rT1mXc5LbN7yWd2HsJ9aEu4GpF
    Site:
      value:
        name: HELP!
        imprintUrl: https://example.org/imprint
        privacyUrl: null
        signUp: open
        mail: false
        notice: null
    SiteNotice:
      value:
        text: The site pauses for an upgrade on Sunday at 10:00.
    SiteStatus:
      value:
        version: 1.2.3
        players: 48
        games:
          waiting: 2
          playing: 17
          finished: 305
        openReports: 1
        overdueJobs: 0
    PlayerData:
      value:
        createdAt: "2026-01-10T18:30:00.000Z"
        profile:
          id: u8Kq2LmZx0PaT4nB
          name: North
          bot: false
          createdAt: "2026-01-10T18:30:00.000Z"
          autoplay: "off"
          banned: false
          listed: false
        tokens:
          - id: 5f1c9a7e03b2d648
            name: Sign-up
            scopes:
              - manage
            createdAt: "2026-01-10T18:30:00.000Z"
        endedTokens: []
        recovery:
          createdAt: "2026-01-10T18:30:00.000Z"
        blocks: []
        webhooks: []
        pushSubscriptions: []
        email: null
        unconfirmedEmail: null
        notifications:
          deliveries: []
          cut: false
        clubs: []
        reports: []
        games:
          playing:
            - Gf3kP9sLw2QxZ7aD
          waiting: []
          finished: []
          abandoned: []
        titles:
          - gameId: Gf3kP9sLw2QxZ7aD
            text: Tuesday
        orders: []
        imports: []
        chat:
          messages:
            - gameId: Gf3kP9sLw2QxZ7aD
              number: 1
              text: Good luck!
              at: "2026-01-10T18:30:00.000Z"
          cut: false
    PlayerRecord:
      value:
        id: u8Kq2LmZx0PaT4nB
        name: North
        bot: false
        banned: true
        createdAt: "2026-01-10T18:30:00.000Z"
    PlayerRecordList:
      value:
        items:
          - id: u8Kq2LmZx0PaT4nB
            name: North
            bot: false
            banned: true
            createdAt: "2026-01-10T18:30:00.000Z"
        next: null
    NewReport:
      value:
        id: mjk3v0g0Qx7LpA2c
        createdAt: "2026-01-10T18:30:00.000Z"
    ReportList:
      value:
        items:
          - id: mjk3v0g0Qx7LpA2c
            createdAt: "2026-01-10T18:30:00.000Z"
            playerId: Xc41mQpT7vLw0aZk
            name: East
            expiresAt: null
            reporterId: u8Kq2LmZx0PaT4nB
            reporterName: North
            gameId: Gf3kP9sLw2QxZ7aD
            text: Insults in the chat.
            chat:
              - number: 4
                text: You play like a doorpost.
                at: "2026-01-10T18:30:00.000Z"
        next: null
    ContactList:
      value:
        items:
          - id: k2VbN7cXq9RtY4mE
            name: East
            bot: false
        next: null
    BotList:
      value:
        items:
          - id: p7WzR3dHn5JsC8vL
            name: Card counter
        next: null
    BlockList:
      value:
        items:
          - id: k2VbN7cXq9RtY4mE
            name: East
        next: null
    Health:
      value:
        status: ok
    invalid-request:
      value:
        type: urn:help-game:problem:invalid-request
        status: 400
        title: The request is not JSON, or does not match the schema
        detail: The request is not JSON, or does not match the schema
        code: invalid-request
    sign-up-closed:
      value:
        type: urn:help-game:problem:sign-up-closed
        status: 403
        title: Signing up here needs the site's code
        detail: Signing up here needs the site's code
        code: sign-up-closed
    too-large:
      value:
        type: urn:help-game:problem:too-large
        status: 413
        title: The request body is too large
        detail: The request body is too large
        code: too-large
    rate-limited:
      value:
        type: urn:help-game:problem:rate-limited
        status: 429
        title: Too many requests
        detail: Too many requests
        code: rate-limited
    internal-error:
      value:
        type: urn:help-game:problem:internal-error
        status: 500
        title: The server has a fault
        detail: The server has a fault
        code: internal-error
    unavailable:
      value:
        type: urn:help-game:problem:unavailable
        status: 503
        title: The store is down or throttled
        detail: The store is down or throttled
        code: unavailable
    unauthenticated:
      value:
        type: urn:help-game:problem:unauthenticated
        status: 401
        title: The token or code is missing, unknown, used up or revoked
        detail: The token or code is missing, unknown, used up or revoked
        code: unauthenticated
    banned:
      value:
        type: urn:help-game:problem:banned
        status: 403
        title: The site's operator has banned this player
        detail: The site's operator has banned this player
        code: banned
    insufficient-scope:
      value:
        type: urn:help-game:problem:insufficient-scope
        status: 403
        title: The token lacks the scope
        detail: The token lacks the scope
        code: insufficient-scope
    limit-reached:
      value:
        type: urn:help-game:problem:limit-reached
        status: 409
        title: The player already has as many of these as allowed
        detail: The player already has as many of these as allowed
        code: limit-reached
    cannot-invite:
      value:
        type: urn:help-game:problem:cannot-invite
        status: 422
        title: A guest is unknown, or cannot be invited by this host
        detail: A guest is unknown, or cannot be invited by this host
        code: cannot-invite
    idempotency-key-reused:
      value:
        type: urn:help-game:problem:idempotency-key-reused
        status: 422
        title: The idempotency key was used with another body
        detail: The idempotency key was used with another body
        code: idempotency-key-reused
    not-a-player:
      value:
        type: urn:help-game:problem:not-a-player
        status: 403
        title: Only a player of the game may do this
        detail: Only a player of the game may do this
        code: not-a-player
    removed:
      value:
        type: urn:help-game:problem:removed
        status: 403
        title: The player is kept out of this table or club
        detail: The player is kept out of this table or club
        code: removed
    not-found:
      value:
        type: urn:help-game:problem:not-found
        status: 404
        title: There is no such thing, or it is private
        detail: There is no such thing, or it is private
        code: not-found
    game-not-playing:
      value:
        type: urn:help-game:problem:game-not-playing
        status: 409
        title: The game has not started, or is over
        detail: The game has not started, or is over
        code: game-not-playing
    game-full:
      value:
        type: urn:help-game:problem:game-full
        status: 409
        title: The game has no free seat
        detail: The game has no free seat
        code: game-full
    not-the-host:
      value:
        type: urn:help-game:problem:not-the-host
        status: 403
        title: Only the host may do this
        detail: Only the host may do this
        code: not-the-host
    game-started:
      value:
        type: urn:help-game:problem:game-started
        status: 409
        title: The game has already started
        detail: The game has already started
        code: game-started
    too-few-players:
      value:
        type: urn:help-game:problem:too-few-players
        status: 409
        title: A game needs three players
        detail: A game needs three players
        code: too-few-players
    game-not-finished:
      value:
        type: urn:help-game:problem:game-not-finished
        status: 409
        title: The game is not over yet
        detail: The game is not over yet
        code: game-not-finished
    version-conflict:
      value:
        type: urn:help-game:problem:version-conflict
        status: 409
        title: The game is not at the version that the move names
        detail: The game is not at the version that the move names
        code: version-conflict
    not-your-turn:
      value:
        type: urn:help-game:problem:not-your-turn
        status: 409
        title: Another seat must act
        detail: Another seat must act
        code: not-your-turn
    illegal-move:
      value:
        type: urn:help-game:problem:illegal-move
        status: 422
        title: The move breaks a rule
        detail: The move breaks a rule
        code: illegal-move
    own-clock:
      value:
        type: urn:help-game:problem:own-clock
        status: 409
        title: Only another player can give you more time
        detail: Only another player can give you more time
        code: own-clock
    invalid-export:
      value:
        type: urn:help-game:problem:invalid-export
        status: 422
        title: The export does not verify
        detail: The export does not verify
        code: invalid-export
    not-an-organiser:
      value:
        type: urn:help-game:problem:not-an-organiser
        status: 403
        title: Only an organiser of the club may do this
        detail: Only an organiser of the club may do this
        code: not-an-organiser
    last-organiser:
      value:
        type: urn:help-game:problem:last-organiser
        status: 409
        title: A club keeps at least one organiser
        detail: A club keeps at least one organiser
        code: last-organiser
    mail-off:
      value:
        type: urn:help-game:problem:mail-off
        status: 409
        title: This site sends no mail
        detail: This site sends no mail
        code: mail-off
    address-in-use:
      value:
        type: urn:help-game:problem:address-in-use
        status: 409
        title: Another account has this mail address
        detail: Another account has this mail address
        code: address-in-use
    wrong-code:
      value:
        type: urn:help-game:problem:wrong-code
        status: 422
        title: The code was not mailed for this account, or no longer counts
        detail: The code was not mailed for this account, or no longer counts
        code: wrong-code
  responses:
    InvalidRequest:
      description: "`invalid-request`: The request is not JSON, or does not match the schema."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              $ref: "#/components/examples/invalid-request"
    SignUpClosed:
      description: "`sign-up-closed`: Signing up here needs the site's code."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            sign-up-closed:
              $ref: "#/components/examples/sign-up-closed"
    TooLarge:
      description: "`too-large`: The request body is too large."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-large:
              $ref: "#/components/examples/too-large"
    RateLimited:
      description: "`rate-limited`: Too many requests."
      headers:
        Retry-After:
          description: Seconds to wait before asking again.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            rate-limited:
              $ref: "#/components/examples/rate-limited"
    InternalError:
      description: "`internal-error`: The server has a fault."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            internal-error:
              $ref: "#/components/examples/internal-error"
    Unavailable:
      description: "`unavailable`: The store is down or throttled."
      headers:
        Retry-After:
          description: Seconds to wait before asking again.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unavailable:
              $ref: "#/components/examples/unavailable"
    Unauthenticated:
      description: "`unauthenticated`: The token or code is missing, unknown, used up or revoked."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
    Banned:
      description: "`banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            banned:
              $ref: "#/components/examples/banned"
    InsufficientScopeOrBanned:
      description: "`insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    LimitReached:
      description: "`limit-reached`: The player already has as many of these as allowed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            limit-reached:
              $ref: "#/components/examples/limit-reached"
    CannotInviteOrIdempotencyKeyReused:
      description: "`cannot-invite`: A guest is unknown, or cannot be invited by this host. `idempotency-key-reused`: The
        idempotency key was used with another body."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            cannot-invite:
              $ref: "#/components/examples/cannot-invite"
            idempotency-key-reused:
              $ref: "#/components/examples/idempotency-key-reused"
    NotAPlayerOrRemovedOrInsufficientScopeOrBanned:
      description: "`not-a-player`: Only a player of the game may do this. `removed`: The player is kept out of this table or
        club. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-a-player:
              $ref: "#/components/examples/not-a-player"
            removed:
              $ref: "#/components/examples/removed"
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    NotFound:
      description: "`not-found`: There is no such thing, or it is private."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-found:
              $ref: "#/components/examples/not-found"
    GameNotPlayingOrGameFullOrLimitReached:
      description: "`game-not-playing`: The game has not started, or is over. `game-full`: The game has no free seat.
        `limit-reached`: The player already has as many of these as allowed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            game-full:
              $ref: "#/components/examples/game-full"
            limit-reached:
              $ref: "#/components/examples/limit-reached"
    IdempotencyKeyReused:
      description: "`idempotency-key-reused`: The idempotency key was used with another body."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            idempotency-key-reused:
              $ref: "#/components/examples/idempotency-key-reused"
    NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned:
      description: "`not-a-player`: Only a player of the game may do this. `not-the-host`: Only the host may do this.
        `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-a-player:
              $ref: "#/components/examples/not-a-player"
            not-the-host:
              $ref: "#/components/examples/not-the-host"
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    GameNotPlayingOrGameStartedOrTooFewPlayers:
      description: "`game-not-playing`: The game has not started, or is over. `game-started`: The game has already started.
        `too-few-players`: A game needs three players."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            game-started:
              $ref: "#/components/examples/game-started"
            too-few-players:
              $ref: "#/components/examples/too-few-players"
    GameNotPlayingOrGameStarted:
      description: "`game-not-playing`: The game has not started, or is over. `game-started`: The game has already started."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            game-started:
              $ref: "#/components/examples/game-started"
    GameNotFinished:
      description: "`game-not-finished`: The game is not over yet."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-finished:
              $ref: "#/components/examples/game-not-finished"
    NotAPlayerOrInsufficientScopeOrBanned:
      description: "`not-a-player`: Only a player of the game may do this. `insufficient-scope`: The token lacks the scope.
        `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-a-player:
              $ref: "#/components/examples/not-a-player"
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    VersionConflictOrGameNotPlayingOrNotYourTurn:
      description: "`version-conflict`: The game is not at the version that the move names. `game-not-playing`: The game has
        not started, or is over. `not-your-turn`: Another seat must act."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            version-conflict:
              $ref: "#/components/examples/version-conflict"
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            not-your-turn:
              $ref: "#/components/examples/not-your-turn"
    IllegalMoveOrIdempotencyKeyReused:
      description: "`illegal-move`: The move breaks a rule. `idempotency-key-reused`: The idempotency key was used with
        another body."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            illegal-move:
              $ref: "#/components/examples/illegal-move"
            idempotency-key-reused:
              $ref: "#/components/examples/idempotency-key-reused"
    GameNotPlaying:
      description: "`game-not-playing`: The game has not started, or is over."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
    GameNotPlayingOrOwnClock:
      description: "`game-not-playing`: The game has not started, or is over. `own-clock`: Only another player can give you
        more time."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            own-clock:
              $ref: "#/components/examples/own-clock"
    GameNotPlayingOrGameNotFinishedOrLimitReached:
      description: "`game-not-playing`: The game has not started, or is over. `game-not-finished`: The game is not over yet.
        `limit-reached`: The player already has as many of these as allowed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-playing:
              $ref: "#/components/examples/game-not-playing"
            game-not-finished:
              $ref: "#/components/examples/game-not-finished"
            limit-reached:
              $ref: "#/components/examples/limit-reached"
    InsufficientScope:
      description: "`insufficient-scope`: The token lacks the scope."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
    InvalidExportOrIdempotencyKeyReused:
      description: "`invalid-export`: The export does not verify. `idempotency-key-reused`: The idempotency key was used with
        another body."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-export:
              $ref: "#/components/examples/invalid-export"
            idempotency-key-reused:
              $ref: "#/components/examples/idempotency-key-reused"
    GameNotFinishedOrLimitReached:
      description: "`game-not-finished`: The game is not over yet. `limit-reached`: The player already has as many of these as
        allowed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-finished:
              $ref: "#/components/examples/game-not-finished"
            limit-reached:
              $ref: "#/components/examples/limit-reached"
    RemovedOrInsufficientScopeOrBanned:
      description: "`removed`: The player is kept out of this table or club. `insufficient-scope`: The token lacks the scope.
        `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            removed:
              $ref: "#/components/examples/removed"
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    NotAnOrganiserOrInsufficientScopeOrBanned:
      description: "`not-an-organiser`: Only an organiser of the club may do this. `insufficient-scope`: The token lacks the
        scope. `banned`: The site's operator has banned this player."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-an-organiser:
              $ref: "#/components/examples/not-an-organiser"
            insufficient-scope:
              $ref: "#/components/examples/insufficient-scope"
            banned:
              $ref: "#/components/examples/banned"
    LastOrganiser:
      description: "`last-organiser`: A club keeps at least one organiser."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            last-organiser:
              $ref: "#/components/examples/last-organiser"
    TooFewPlayersOrLimitReached:
      description: "`too-few-players`: A game needs three players. `limit-reached`: The player already has as many of these as
        allowed."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-few-players:
              $ref: "#/components/examples/too-few-players"
            limit-reached:
              $ref: "#/components/examples/limit-reached"
    MailOff:
      description: "`mail-off`: This site sends no mail."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mail-off:
              $ref: "#/components/examples/mail-off"
    AddressInUseOrMailOff:
      description: "`address-in-use`: Another account has this mail address. `mail-off`: This site sends no mail."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            address-in-use:
              $ref: "#/components/examples/address-in-use"
            mail-off:
              $ref: "#/components/examples/mail-off"
    WrongCode:
      description: "`wrong-code`: The code was not mailed for this account, or no longer counts."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            wrong-code:
              $ref: "#/components/examples/wrong-code"
  schemas:
    Notification:
      type: object
      properties:
        type:
          $ref: "#/components/schemas/NotificationType"
        timestamp:
          type: string
          format: date-time
          description: The notification was raised at this time.
        data:
          $ref: "#/components/schemas/NotificationData"
          description: A test call and `club.inherited` have only `title`, `body` and `url`.
      required:
        - type
        - timestamp
        - data
    NotificationType:
      type: string
      enum:
        - game.started
        - game.turn
        - game.reminder
        - game.chat
        - game.invited
        - game.rematch
        - game.ended
        - club.inherited
        - webhook.test
      description: A notification has a `NoticeType`, or is a test call. Every channel that has chosen anything also gets
        `club.inherited`. Ignore a type that you do not know.
    Status:
      type: string
      enum:
        - waiting
        - playing
        - finished
        - abandoned
    OtherPlayer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
      required:
        - seat
        - playerId
        - name
    Problem:
      type: object
      properties:
        type:
          type: string
          description: A URI for the kind of problem.
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause, for people.
        code:
          $ref: "#/components/schemas/ProblemCode"
        errors:
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
          description: "With `invalid-request`: each fault, at a JSON Pointer into the body or to a parameter."
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: With `illegal-move`.
        version:
          type: integer
          description: With `version-conflict`, the game's version; with `invalid-export`, the first bad event's.
        removed:
          type: boolean
          description: "With `not-found` for a club: an organiser has removed you from it."
        owner:
          $ref: "#/components/schemas/AddressOwner"
          description: "With `address-in-use`: the account that has the address."
      required:
        - type
        - title
        - status
        - detail
        - code
      description: An RFC 9457 problem document.
    ProblemCode:
      type: string
      description: "Stable, for programs. Treat an unknown code by its status. So far: `invalid-request`, `unauthenticated`,
        `sign-up-closed`, `banned`, `insufficient-scope`, `not-a-player`, `removed`, `not-the-host`, `not-an-organiser`,
        `not-found`, `method-not-allowed`, `limit-reached`, `game-not-playing`, `game-full`, `game-started`,
        `too-few-players`, `game-not-finished`, `version-conflict`, `not-your-turn`, `own-clock`, `last-organiser`,
        `mail-off`, `address-in-use`, `too-large`, `cannot-invite`, `idempotency-key-reused`, `illegal-move`,
        `invalid-export`, `wrong-code`, `rate-limited`, `internal-error`, `unavailable`."
      x-extensible-enum:
        - invalid-request
        - unauthenticated
        - sign-up-closed
        - banned
        - insufficient-scope
        - not-a-player
        - removed
        - not-the-host
        - not-an-organiser
        - not-found
        - method-not-allowed
        - limit-reached
        - game-not-playing
        - game-full
        - game-started
        - too-few-players
        - game-not-finished
        - version-conflict
        - not-your-turn
        - own-clock
        - last-organiser
        - mail-off
        - address-in-use
        - too-large
        - cannot-invite
        - idempotency-key-reused
        - illegal-move
        - invalid-export
        - wrong-code
        - rate-limited
        - internal-error
        - unavailable
    FieldError:
      type: object
      properties:
        pointer:
          type: string
        detail:
          type: string
      required:
        - pointer
        - detail
    Move:
      oneOf:
        - $ref: "#/components/schemas/NumberMove"
        - $ref: "#/components/schemas/XMove"
        - $ref: "#/components/schemas/SwitchMove"
        - $ref: "#/components/schemas/ZapMove"
        - $ref: "#/components/schemas/NoMove"
        - $ref: "#/components/schemas/GiveMove"
        - $ref: "#/components/schemas/GiveBackMove"
      discriminator:
        propertyName: type
        mapping:
          number: "#/components/schemas/NumberMove"
          x: "#/components/schemas/XMove"
          switch: "#/components/schemas/SwitchMove"
          zap: "#/components/schemas/ZapMove"
          "no": "#/components/schemas/NoMove"
          give: "#/components/schemas/GiveMove"
          giveBack: "#/components/schemas/GiveBackMove"
    NumberMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - number
        card:
          $ref: "#/components/schemas/NumberCard"
      required:
        - type
        - card
      description: Lay a number at the end of the row.
    NumberCard:
      type: string
      enum:
        - "1"
        - "2"
        - "3"
        - "4"
        - "5"
        - "6"
        - "7"
        - "8"
        - "9"
        - "10"
        - "11"
    XMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - x
        position:
          type: integer
          minimum: 0
      required:
        - type
        - position
      description: Insert an X at a 0-based position. It counts its left neighbour + 1.
    SwitchMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - switch
        position:
          type: integer
          minimum: 0
        card:
          $ref: "#/components/schemas/Card"
      required:
        - type
        - position
        - card
      description: Put `card` from the hand in place of the card at `position`, and take that one.
    Card:
      type: string
      enum:
        - "1"
        - "2"
        - "3"
        - "4"
        - "5"
        - "6"
        - "7"
        - "8"
        - "9"
        - "10"
        - "11"
        - x
        - switch
        - zap
        - "no"
      description: A number from 1 to 11, or a special card.
    ZapMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - zap
      required:
        - type
      description: Discard the row's last card.
    NoMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - "no"
      required:
        - type
      description: "Lay a No! in front of you: your next turn is skipped, and nobody asks you until then."
    GiveMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - give
        card:
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
      description: As the helper, give the asker a card that they can play.
    GiveBackMove:
      type: object
      properties:
        type:
          type: string
          enum:
            - giveBack
        card:
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
      description: As the asker, return one of the four cards that you held before.
    LiveClientMessage:
      oneOf:
        - $ref: "#/components/schemas/SubscribeMessage"
        - $ref: "#/components/schemas/UnsubscribeMessage"
        - $ref: "#/components/schemas/PingMessage"
      discriminator:
        propertyName: type
        mapping:
          subscribe: "#/components/schemas/SubscribeMessage"
          unsubscribe: "#/components/schemas/UnsubscribeMessage"
          ping: "#/components/schemas/PingMessage"
      description: A client sends these messages over the socket of `getLive`.
    SubscribeMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - subscribe
        topic:
          type: string
          minLength: 1
          maxLength: 160
          description: A topic names what to watch.
          examples:
            - inbox
            - lobby
            - game:Gf3kP9sLw2QxZ7aD
        token:
          type: string
          maxLength: 512
          description: Send the bearer token with which you would GET the thing.
        invite:
          type: string
          maxLength: 256
          description: Send the `Help-Invite` with which you would GET the thing.
      required:
        - type
        - topic
      additionalProperties: false
      description: Subscribing again replaces the token and the invite.
    UnsubscribeMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - unsubscribe
        topic:
          type: string
          minLength: 1
          maxLength: 160
          description: A topic names what to watch.
          examples:
            - inbox
            - lobby
            - game:Gf3kP9sLw2QxZ7aD
      required:
        - type
        - topic
      additionalProperties: false
    PingMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - ping
      required:
        - type
      additionalProperties: false
    LiveServerMessage:
      oneOf:
        - $ref: "#/components/schemas/SubscribedMessage"
        - $ref: "#/components/schemas/RefusedMessage"
        - $ref: "#/components/schemas/ChangedMessage"
        - $ref: "#/components/schemas/PongMessage"
      discriminator:
        propertyName: type
        mapping:
          subscribed: "#/components/schemas/SubscribedMessage"
          refused: "#/components/schemas/RefusedMessage"
          changed: "#/components/schemas/ChangedMessage"
          pong: "#/components/schemas/PongMessage"
      description: The server sends these messages over the socket of `getLive`.
    SubscribedMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - subscribed
        topic:
          type: string
          description: This is the topic as you wrote it.
      required:
        - type
        - topic
      description: Every change from now on is announced. Read the thing once.
    RefusedMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - refused
        topic:
          type: string
          description: This is the topic as you wrote it. It is empty if your message named none.
        code:
          type: string
          description: This `ProblemCode` is the one that the GET would give, or else names the fault of your message.
        detail:
          type: string
          description: It says what was wrong with your message, or which limit it met.
      required:
        - type
        - topic
        - code
      description: You are not, or no longer, subscribed to this topic.
    ChangedMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - changed
        topic:
          type: string
          description: This is the topic as you wrote it.
        gameId:
          type: string
          description: This game has changed.
        version:
          type: integer
          description: It comes with `game:<id>`, and says that the game has reached this version. Without it, read the game in
            any case.
      required:
        - type
        - topic
      description: Read the thing again. By now its GET shows the change.
    PongMessage:
      type: object
      properties:
        type:
          type: string
          enum:
            - pong
      required:
        - type
    OAuthMetadata:
      type: object
      properties:
        issuer:
          type: string
        authorization_endpoint:
          type: string
        token_endpoint:
          type: string
      required:
        - issuer
        - authorization_endpoint
        - token_endpoint
      description: "`GET /.well-known/oauth-authorization-server` answers with these fields of RFC 8414, among others."
    OAuthAuthorizationRequest:
      type: object
      properties:
        response_type:
          type: string
          enum:
            - code
        client_id:
          type: string
          minLength: 1
          maxLength: 500
          description: It may be any text. It proves nothing, and is shown to nobody.
        redirect_uri:
          type: string
          maxLength: 2000
          description: The code is sent to this address. It uses HTTPS, HTTP on loopback, or an app's own scheme with a dot in it,
            and has no fragment.
        scope:
          $ref: "#/components/schemas/AppScope"
        state:
          type: string
          maxLength: 2000
        code_challenge:
          type: string
          pattern: ^[A-Za-z0-9_-]{43}$
          description: This is the SHA-256 of the app's `code_verifier`, in base64url without padding.
        code_challenge_method:
          type: string
          enum:
            - S256
      required:
        - response_type
        - client_id
        - redirect_uri
        - code_challenge
        - code_challenge_method
      description: This is the query of `GET /oauth/authorize`.
    AppScope:
      type: string
      enum:
        - read
        - play
        - read play
        - play read
      description: An app can ask for `read`, or for `play`, which includes it.
    OAuthTokenRequest:
      type: object
      properties:
        grant_type:
          type: string
          enum:
            - authorization_code
        code:
          type: string
        client_id:
          type: string
        redirect_uri:
          type: string
        code_verifier:
          type: string
          pattern: ^[\w.~-]{43,128}$
      required:
        - grant_type
        - code
        - client_id
        - redirect_uri
        - code_verifier
      description: "`POST /oauth/token` takes these fields as a form."
    OAuthToken:
      type: object
      properties:
        access_token:
          type: string
        token_type:
          type: string
          enum:
            - Bearer
        scope:
          $ref: "#/components/schemas/AppScope"
      required:
        - access_token
        - token_type
        - scope
      description: "`POST /oauth/token` answers with this."
    OAuthError:
      type: object
      properties:
        error:
          type: string
          enum:
            - invalid_request
            - invalid_grant
            - unsupported_grant_type
            - temporarily_unavailable
        error_description:
          type: string
      required:
        - error
        - error_description
      description: "`POST /oauth/token` refuses with this, and not with a `Problem`."
    NewPlayer:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        token:
          type: string
          description: The token has every scope, and is shown only this once.
        recoveryCode:
          type: string
          description: It is shown only this once.
      required:
        - id
        - name
        - token
        - recoveryCode
    SignUpRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: A name may be in any script. It has one line, and is not blank.
        bot:
          type: boolean
          description: Set this to tell the others that a program plays.
        signUpCode:
          type: string
          maxLength: 400
          description: A closed site needs this code, which its operator hands out. `getSite` says whether the site is closed.
      required:
        - name
      additionalProperties: false
    SignedIn:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        token:
          type: string
          description: The token has every scope, and is shown only this once.
        recovered:
          type: boolean
          description: It is true if the code was a recovery code. A device may then have been lost, so offer `revokeOtherTokens`.
      required:
        - id
        - name
        - token
    SignInRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
      required:
        - code
      additionalProperties: false
    CodeOwner:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
      required:
        - id
        - name
    Me:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        bot:
          type: boolean
        autoplay:
          $ref: "#/components/schemas/Autoplay"
        awayUntil:
          type:
            - string
            - "null"
          format: date-time
          description: Autoplay `all` ends at this time. It is null if that has no end, or is not on.
        autoplayAfter:
          $ref: "#/components/schemas/Autoplay"
          description: While autoplay is `all`, this is the setting that it will go back to.
        listed:
          type: boolean
          description: Only a bot has this field. It says whether `listBots` shows the bot.
        language:
          $ref: "#/components/schemas/Language"
          description: This is the language that you have chosen, if any.
        createdAt:
          type: string
          format: date-time
        tokenId:
          type: string
          description: This is the id of the token that made this request.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          description: These are the scopes of the token that made this request.
        email:
          type: string
          description: This is your confirmed mail address, if you have one. Only a `manage` token gets it.
        quietHours:
          anyOf:
            - $ref: "#/components/schemas/QuietHours"
            - type: "null"
          description: Only a `manage` token gets this field.
        recoveryCheck:
          type: string
          description: Only a `manage` token gets this. It is the first 8 hex digits of the SHA-256 of the recovery code without
            its dashes, and shows whether a code that you hold still works.
      required:
        - id
        - name
        - bot
        - autoplay
        - awayUntil
        - createdAt
        - tokenId
        - scopes
    Autoplay:
      type: string
      enum:
        - "off"
        - forced
        - all
      description: Autoplay says which moves the service makes for you, in all your games. With `off` it makes none. With
        `forced` it moves when only one move is legal. With `all` you are away, and the `normal` bot makes every move.
    Scope:
      type: string
      enum:
        - read
        - play
        - manage
      description: A scope says what a token may do, and includes the scopes before it. `read` may look, also at your cards.
        `play` may also play, read and write chat, and see invites. `manage` may also change the account.
    QuietHours:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        timeZone:
          type: string
      required:
        - from
        - to
        - timeZone
      description: Quiet hours are a part of each day in which you do not want to be disturbed. Push and mail wait until `to`,
        unless your deadline would pass first. Webhooks do not wait.
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
            - ok
      required:
        - status
    GameView:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          minimum: 1
          description: The number of the last event. Send it with your move.
        moves:
          type: integer
          minimum: 0
        status:
          $ref: "#/components/schemas/Status"
        visibility:
          $ref: "#/components/schemas/Visibility"
        practice:
          type: boolean
          description: "A game with a seed, or a fork: its maker can know the cards."
        rules:
          $ref: "#/components/schemas/Rules"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
          description: The time of the last event.
        round:
          type: integer
          minimum: 0
          description: 0 before the start.
        direction:
          $ref: "#/components/schemas/Direction"
          description: Clockwise, the next seat is seat + 1.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        row:
          type: array
          items:
            $ref: "#/components/schemas/RowCard"
        drawPile:
          type: integer
          minimum: 0
          description: The number of cards in the pile.
        discards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: Oldest first; emptied by a deal or a reshuffle.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
          description: Null unless the game is playing.
        help:
          anyOf:
            - $ref: "#/components/schemas/Help"
            - type: "null"
          description: Set until the asker has played the received card.
        you:
          anyOf:
            - $ref: "#/components/schemas/You"
            - type: "null"
          description: Null for a spectator.
        lastRound:
          anyOf:
            - $ref: "#/components/schemas/RoundResult"
            - type: "null"
        commitment:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the shuffle's secret, which the events show once the game is over.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
        title:
          type: string
          description: This is what the host has called the table.
        guests:
          type: array
          items:
            $ref: "#/components/schemas/Guest"
          description: Guests are the players for whom seats were held. Those at the table see them until the game starts.
        url:
          type: string
          description: This is the address of the game's page. Where the view has an `invite`, it holds that too.
        invite:
          type: string
          description: The invite is a secret that lets others watch and join a private game. Only its players get it, with a
            token that may `play`. The host can replace it with `renewInvite`. The answer to a move may lack it, or show
            the former one.
        rematchId:
          type:
            - string
            - "null"
          description: Once the game is over, its players get the id of its rematch that waits for players and is open to them, or
            null. A change counts in the ETag, and is announced by a hint without a `version`.
        season:
          type:
            - object
            - "null"
          properties:
            clubId:
              type: string
            id:
              type: string
          required:
            - clubId
            - id
          description: A club's members get the season that the game belongs to. It is null for other games and readers.
        replay:
          type: boolean
          description: It is true for an imported copy, which can only be read.
        head:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: Once the game is over, this is the last entry of its export's hash chain.
        hands:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
          description: With `hands=true`, this holds every seat's hand.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: With `after`, this holds the first 100 events after that version.
      required:
        - id
        - version
        - moves
        - status
        - visibility
        - practice
        - rules
        - turnSeconds
        - createdAt
        - updatedAt
        - round
        - direction
        - seats
        - row
        - drawPile
        - discards
        - turn
        - help
        - you
        - lastRound
        - commitment
        - winners
        - url
        - replay
      description: A view is a game as one reader may see it.
    Visibility:
      type: string
      enum:
        - unlisted
        - public
        - private
      description: "`unlisted`: anyone with the id may watch and join. `public`: also in the lobby. `private`: only with the
        invite."
    Rules:
      type: object
      properties:
        pointsToWin:
          type: integer
          minimum: 1
          maximum: 10
        helperScores:
          type: boolean
          description: Whether the helper scores too after a failed help.
        losersOpen:
          type: boolean
          description: True if only the seats that did not score in the round before can open the row, and otherwise absent.
      required:
        - pointsToWin
        - helperScores
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
        playerId:
          type:
            - string
            - "null"
          pattern: ^[\w-]{1,64}$
          description: Null while the seat is free. A bot of the house is `bot-<seat>`.
        name:
          type:
            - string
            - "null"
          description: Null while the seat is free. A deleted account shows as `Player <seat + 1>`.
        bot:
          anyOf:
            - $ref: "#/components/schemas/SeatBot"
            - type: "null"
          description: The level of the bot that plays the seat, or `external` for a player who signed up as a bot.
        heldFor:
          type:
            - string
            - "null"
          pattern: ^[\w-]{1,64}$
          description: In a rematch, the only player who can take this free seat.
        standIn:
          type: boolean
          description: A bot plays the seat until its player joins again.
        resigned:
          type: boolean
        away:
          type: boolean
          description: True while the player's autoplay is `all`, else absent. Only a running game's players get it, and never
            with `at` or `move`.
        score:
          type: integer
          minimum: 0
        "no":
          type: boolean
          description: A No! lies in front of the seat.
        handSize:
          type: integer
          minimum: 0
      required:
        - seat
        - playerId
        - name
        - bot
        - heldFor
        - standIn
        - resigned
        - score
        - "no"
        - handSize
    RowCard:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/RowCardFace"
        value:
          type: integer
          minimum: 1
          maximum: 11
      required:
        - card
        - value
      description: An X keeps the value that it took when it was laid.
    RowCardFace:
      type: string
      enum:
        - "1"
        - "2"
        - "3"
        - "4"
        - "5"
        - "6"
        - "7"
        - "8"
        - "9"
        - "10"
        - "11"
        - x
      description: "A card that can lie in the row: a number or an X."
    Turn:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: "Who must act: in `give`, the helper."
        step:
          $ref: "#/components/schemas/Step"
        deadline:
          type: string
          format: date-time
          description: The time runs out then. Go by this one and not by the events', since it leaves out the time in which the
            site was down. So it can change while the version stays the same.
        extended:
          type: boolean
          description: More time has been given in this step.
      required:
        - seat
        - step
        - deadline
        - extended
    Step:
      type: string
      enum:
        - play
        - give
        - giveBack
      description: "`play`: play a card. `give`: the helper gives one. `giveBack`: the asker returns one."
    Help:
      type: object
      properties:
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - asker
        - helper
    You:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
        hand:
          type: array
          items:
            $ref: "#/components/schemas/Card"
        passed:
          anyOf:
            - $ref: "#/components/schemas/Card"
            - type: "null"
          description: For asker and helper, the given card, until it is played.
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: Each move once; empty when you are not on turn.
      required:
        - seat
        - hand
        - passed
        - legalMoves
    RoundResult:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/RoundEndReason"
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 4
          description: Null when there was nobody to ask.
        row:
          type: array
          items:
            $ref: "#/components/schemas/RowCard"
        scorers:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
          description: The seats that scored one point each.
      required:
        - reason
        - asker
        - helper
        - row
        - scorers
    Guest:
      type: object
      properties:
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        answer:
          type: string
          enum:
            - pending
            - accepted
            - declined
          description: It is also `declined` if the guest has left again, or the host has freed the seat.
      required:
        - playerId
        - name
        - answer
    Event:
      oneOf:
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/EntropyAddedEvent"
        - $ref: "#/components/schemas/SeatFreedEvent"
        - $ref: "#/components/schemas/StartCalledEvent"
        - $ref: "#/components/schemas/GameStartedEvent"
        - $ref: "#/components/schemas/RoundDealtEvent"
        - $ref: "#/components/schemas/HandDealtEvent"
        - $ref: "#/components/schemas/RowOpenedEvent"
        - $ref: "#/components/schemas/TurnStartedEvent"
        - $ref: "#/components/schemas/NumberPlayedEvent"
        - $ref: "#/components/schemas/XPlayedEvent"
        - $ref: "#/components/schemas/SwitchPlayedEvent"
        - $ref: "#/components/schemas/ZapPlayedEvent"
        - $ref: "#/components/schemas/NoPlayedEvent"
        - $ref: "#/components/schemas/RowDiscardedEvent"
        - $ref: "#/components/schemas/PileReshuffledEvent"
        - $ref: "#/components/schemas/CardDrawnEvent"
        - $ref: "#/components/schemas/TurnSkippedEvent"
        - $ref: "#/components/schemas/HelpAskedEvent"
        - $ref: "#/components/schemas/CardGivenEvent"
        - $ref: "#/components/schemas/CardGivenBackEvent"
        - $ref: "#/components/schemas/RoundEndedEvent"
        - $ref: "#/components/schemas/GameEndedEvent"
        - $ref: "#/components/schemas/TimeGivenEvent"
        - $ref: "#/components/schemas/ClockExpiredEvent"
        - $ref: "#/components/schemas/BotStoodInEvent"
        - $ref: "#/components/schemas/PlayerReturnedEvent"
        - $ref: "#/components/schemas/PlayerResignedEvent"
        - $ref: "#/components/schemas/GameAbandonedEvent"
        - $ref: "#/components/schemas/GameForkedEvent"
        - $ref: "#/components/schemas/OtherEvent"
      discriminator:
        propertyName: type
        mapping:
          gameCreated: "#/components/schemas/GameCreatedEvent"
          playerJoined: "#/components/schemas/PlayerJoinedEvent"
          entropyAdded: "#/components/schemas/EntropyAddedEvent"
          seatFreed: "#/components/schemas/SeatFreedEvent"
          startCalled: "#/components/schemas/StartCalledEvent"
          gameStarted: "#/components/schemas/GameStartedEvent"
          roundDealt: "#/components/schemas/RoundDealtEvent"
          handDealt: "#/components/schemas/HandDealtEvent"
          rowOpened: "#/components/schemas/RowOpenedEvent"
          turnStarted: "#/components/schemas/TurnStartedEvent"
          numberPlayed: "#/components/schemas/NumberPlayedEvent"
          xPlayed: "#/components/schemas/XPlayedEvent"
          switchPlayed: "#/components/schemas/SwitchPlayedEvent"
          zapPlayed: "#/components/schemas/ZapPlayedEvent"
          noPlayed: "#/components/schemas/NoPlayedEvent"
          rowDiscarded: "#/components/schemas/RowDiscardedEvent"
          pileReshuffled: "#/components/schemas/PileReshuffledEvent"
          cardDrawn: "#/components/schemas/CardDrawnEvent"
          turnSkipped: "#/components/schemas/TurnSkippedEvent"
          helpAsked: "#/components/schemas/HelpAskedEvent"
          cardGiven: "#/components/schemas/CardGivenEvent"
          cardGivenBack: "#/components/schemas/CardGivenBackEvent"
          roundEnded: "#/components/schemas/RoundEndedEvent"
          gameEnded: "#/components/schemas/GameEndedEvent"
          timeGiven: "#/components/schemas/TimeGivenEvent"
          clockExpired: "#/components/schemas/ClockExpiredEvent"
          botStoodIn: "#/components/schemas/BotStoodInEvent"
          playerReturned: "#/components/schemas/PlayerReturnedEvent"
          playerResigned: "#/components/schemas/PlayerResignedEvent"
          gameAbandoned: "#/components/schemas/GameAbandonedEvent"
          gameForked: "#/components/schemas/GameForkedEvent"
          other: "#/components/schemas/OtherEvent"
      description: An event is something that happened at the table. Everyone sees a field unless it says otherwise.
    GameCreatedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - gameCreated
        at:
          type: string
          format: date-time
        rulesVersion:
          type: integer
          minimum: 1
          description: The lowest version that has all of the game's rules.
        shuffleVersion:
          type: integer
          enum:
            - 1
        seats:
          type: integer
          minimum: 3
          maximum: 5
        host:
          $ref: "#/components/schemas/SeatedPlayer"
        heldFor:
          type: array
          items:
            type: string
            pattern: ^[\w-]{1,64}$
          description: A rematch holds seats 1, 2, … for these players.
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
          description: They take the last seats.
        visibility:
          $ref: "#/components/schemas/Visibility"
        rules:
          $ref: "#/components/schemas/Rules"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        practice:
          type: boolean
          description: The host chose the secret, and can know every card.
        commitment:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the secret's UTF-8 text.
        secret:
          type: string
          minLength: 0
          maxLength: 256
          description: The key of the shuffles that follow. Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - rulesVersion
        - shuffleVersion
        - seats
        - host
        - heldFor
        - bots
        - visibility
        - rules
        - turnSeconds
        - practice
        - commitment
      description: The host opened the table, and sits in seat 0.
    SeatedPlayer:
      type: object
      properties:
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        external:
          type: boolean
          description: The player signed up as a bot.
      required:
        - playerId
        - external
    BotLevel:
      type: string
      enum:
        - easy
        - normal
        - hard
    PlayerJoinedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - playerJoined
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        entropy:
          type: string
          minLength: 0
          maxLength: 64
          description: Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - seat
        - player
      description: A player sat down.
    EntropyAddedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - entropyAdded
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        entropy:
          type: string
          minLength: 0
          maxLength: 64
          description: Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - seat
      description: A seated player sent entropy for the shuffles.
    SeatFreedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - seatFreed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        by:
          type: string
          enum:
            - host
            - player
      required:
        - version
        - type
        - at
        - seat
        - by
      description: A seat became free before the start.
    StartCalledEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - startCalled
        at:
          type: string
          format: date-time
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        entropy:
          type: string
          minLength: 0
          maxLength: 64
          description: Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - bot
      description: The host started early. Bots take the free seats, or these go and the rest are renumbered.
    GameStartedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - gameStarted
        at:
          type: string
          format: date-time
      required:
        - version
        - type
        - at
      description: Every seat is taken, and play begins.
    RoundDealtEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - roundDealt
        at:
          type: string
          format: date-time
        round:
          type: integer
          minimum: 1
        deck:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: All 105 cards, top first. Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - round
      description: All cards were shuffled for a round. The row, the discards and every No! are cleared.
    HandDealtEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - handDealt
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: Until the game is over, only that seat sees this.
      required:
        - version
        - type
        - at
        - seat
      description: A seat took the pile's top four cards.
    RowOpenedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - rowOpened
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        card:
          $ref: "#/components/schemas/NumberCard"
      required:
        - version
        - type
        - at
        - seat
        - card
      description: The row was opened with the lowest number of the seats that could open.
    TurnStartedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - turnStarted
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        step:
          $ref: "#/components/schemas/Step"
        deadline:
          type: string
          format: date-time
      required:
        - version
        - type
        - at
        - seat
        - step
        - deadline
      description: A seat must now act.
    NumberPlayedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - numberPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        card:
          $ref: "#/components/schemas/NumberCard"
      required:
        - version
        - type
        - at
        - seat
        - card
      description: "A move: a number went to the end of the row."
    XPlayedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - xPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        position:
          type: integer
          minimum: 0
          maximum: 5
        value:
          type: integer
          minimum: 1
          maximum: 11
      required:
        - version
        - type
        - at
        - seat
        - position
        - value
      description: "A move: an X was inserted into the row."
    SwitchPlayedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - switchPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        position:
          type: integer
          minimum: 0
          maximum: 5
        card:
          $ref: "#/components/schemas/RowCardFace"
        value:
          type: integer
          minimum: 1
          maximum: 11
        taken:
          $ref: "#/components/schemas/RowCardFace"
      required:
        - version
        - type
        - at
        - seat
        - position
        - card
        - value
        - taken
      description: "A move: `card` replaced `taken`, which went to the hand. The Switch was discarded."
    ZapPlayedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - zapPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        removed:
          $ref: "#/components/schemas/RowCardFace"
      required:
        - version
        - type
        - at
        - seat
        - removed
      description: "A move: the row's last card was discarded, then the Zap."
    NoPlayedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - noPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: "A move: a No! lies in front of the seat."
    RowDiscardedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - rowDiscarded
        at:
          type: string
          format: date-time
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
      required:
        - version
        - type
        - at
        - cards
      description: The row reached six cards, and was discarded.
    PileReshuffledEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - pileReshuffled
        at:
          type: string
          format: date-time
        deck:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: The new pile, top first. Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
      description: The pile was empty, so the discards became a new one.
    CardDrawnEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - cardDrawn
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        card:
          $ref: "#/components/schemas/Card"
          description: A number from 1 to 11, or a special card. Until the game is over, only that seat sees this.
      required:
        - version
        - type
        - at
        - seat
      description: A seat drew the pile's top card.
    TurnSkippedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - turnSkipped
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: The turn passed over a seat, whose No! was discarded.
    HelpAskedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - helpAsked
        at:
          type: string
          format: date-time
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - asker
        - helper
      description: The asker holds no playable card, and turned to the helper.
    CardGivenEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - cardGiven
        at:
          type: string
          format: date-time
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type: integer
          minimum: 0
          maximum: 4
        card:
          $ref: "#/components/schemas/Card"
          description: A number from 1 to 11, or a special card. Until the game is over, only the asker and the helper see this.
      required:
        - version
        - type
        - at
        - asker
        - helper
      description: "A move: the helper gave the asker a card."
    CardGivenBackEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - cardGivenBack
        at:
          type: string
          format: date-time
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type: integer
          minimum: 0
          maximum: 4
        card:
          $ref: "#/components/schemas/Card"
          description: A number from 1 to 11, or a special card. Until the game is over, only the asker and the helper see this.
      required:
        - version
        - type
        - at
        - asker
        - helper
      description: "A move: the asker gave the helper a card in return."
    RoundEndedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - roundEnded
        at:
          type: string
          format: date-time
        round:
          type: integer
          minimum: 1
        reason:
          $ref: "#/components/schemas/RoundEndReason"
        asker:
          type: integer
          minimum: 0
          maximum: 4
        helper:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 4
          description: Null when there was nobody to ask.
        row:
          type: array
          items:
            $ref: "#/components/schemas/RowCard"
        scorers:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
          description: The seats that scored one point each.
      required:
        - version
        - type
        - at
        - round
        - reason
        - asker
        - helper
        - row
        - scorers
      description: Nobody could help, so the round was scored.
    GameEndedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - gameEnded
        at:
          type: string
          format: date-time
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
      required:
        - version
        - type
        - at
        - winners
      description: The game is over.
    TimeGivenEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - timeGiven
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        by:
          type: integer
          minimum: 0
          maximum: 4
        deadline:
          type: string
          format: date-time
      required:
        - version
        - type
        - at
        - seat
        - by
        - deadline
      description: Another player gave the seat on turn a fresh clock.
    ClockExpiredEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - clockExpired
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: The seat's time ran out. The move that follows was made for it, at random.
    BotStoodInEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - botStoodIn
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: Time ran out twice in a row. A bot plays the seat until its player joins again.
    PlayerReturnedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - playerReturned
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: The player took the seat back from the bot.
    PlayerResignedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - playerResigned
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
      required:
        - version
        - type
        - at
        - seat
      description: A bot plays the seat from now on, and its points no longer count.
    GameAbandonedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - gameAbandoned
        at:
          type: string
          format: date-time
        reason:
          type: string
          enum:
            - cancelled
            - never-started
            - all-resigned
      required:
        - version
        - type
        - at
        - reason
      description: The game ended without winners.
    GameForkedEvent:
      type: object
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
            - gameForked
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 4
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
          description: They take the other seats, in order.
        commitment:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the secret's UTF-8 text.
        secret:
          type: string
          minLength: 0
          maxLength: 256
          description: The key of the shuffles that follow. Nobody sees this until the game is over.
      required:
        - version
        - type
        - at
        - seat
        - player
        - bots
        - commitment
      description: A practice game goes on from here, with one player, bots, and a fresh secret.
    NewGameRequest:
      type: object
      properties:
        seats:
          type: integer
          minimum: 3
          maximum: 5
        visibility:
          $ref: "#/components/schemas/Visibility"
          description: The default is `unlisted`.
        rules:
          $ref: "#/components/schemas/RuleOptions"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
          description: A player has this many seconds for each step of a turn. The default is 2 days.
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
          maxItems: 4
          description: These bots of the service take the last seats, and never seat 0.
        guests:
          type: array
          items:
            type: string
            pattern: ^[\w-]{1,64}$
          maxItems: 4
          description: Seats 1, 2, … are held for the players with these ids. They are notified, and accept by joining or decline
            by resigning.
        title:
          type: string
          minLength: 1
          maxLength: 60
          description: A title tells the game from others with the same people. It is erased when you delete your account.
        seed:
          type: string
          minLength: 0
          maxLength: 256
          description: A seed makes a practice game, whose deals can be reproduced. Such a game cannot be public.
      required:
        - seats
      additionalProperties: false
    RuleOptions:
      type: object
      properties:
        pointsToWin:
          type: integer
          minimum: 1
          maximum: 10
          description: A game ends when a player has this many points. The default is 3.
        helperScores:
          type: boolean
          description: If this is true, the helper scores too after a failed help. The default is false.
        losersOpen:
          type: boolean
          description: If this is true, only the seats that did not score in the round before can open the row. The default is
            false.
      additionalProperties: false
    JoinRequest:
      type: object
      properties:
        invite:
          type: string
          maxLength: 128
          description: A private game needs its invite, unless a seat is held for you.
        entropy:
          type: string
          minLength: 0
          maxLength: 64
          description: This text is mixed into every shuffle. Send something random after you have seen the `commitment`, and not
            even the server can choose the deals.
      additionalProperties: false
    StartRequest:
      type: object
      properties:
        bot:
          $ref: "#/components/schemas/BotLevel"
        entropy:
          type: string
          minLength: 0
          maxLength: 64
          description: This text is mixed into every shuffle. Send something random after you have seen the `commitment`, and not
            even the server can choose the deals.
      additionalProperties: false
    EventList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    MoveRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: Send the `version` of the view in which you chose the move.
        move:
          $ref: "#/components/schemas/Move"
      required:
        - version
        - move
      additionalProperties: false
    OrdersReport:
      type: object
      properties:
        routine:
          type: boolean
          description: The service makes your routine moves, which `setOrders` lists.
        newRows:
          type: boolean
          description: While `routine` is on, the service also opens an empty row with a number.
        played:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
          description: These are the moves that your orders have made, oldest first. Each is given by the `version` of its first
            event.
        autoplayed:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000000
          description: With `autoplay=true`, these are the moves that your autoplay has made, in the same form.
      required:
        - routine
        - newRows
        - played
    Orders:
      type: object
      properties:
        routine:
          type: boolean
          description: The service makes your routine moves, which `setOrders` lists.
        newRows:
          type: boolean
          description: While `routine` is on, the service also opens an empty row with a number.
      required:
        - routine
        - newRows
    OrdersRequest:
      type: object
      properties:
        routine:
          type: boolean
          default: false
          description: The service makes your routine moves, which `setOrders` lists.
        newRows:
          type: boolean
          default: false
          description: While `routine` is on, the service also opens an empty row with a number.
      additionalProperties: false
    OrdersUpdate:
      type: object
      properties:
        routine:
          type: boolean
          description: The service makes your routine moves, which `setOrders` lists.
        newRows:
          type: boolean
          description: While `routine` is on, the service also opens an empty row with a number.
      additionalProperties: false
    MyGameList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MyGame"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    MyGame:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        status:
          $ref: "#/components/schemas/Status"
        visibility:
          $ref: "#/components/schemas/Visibility"
        practice:
          type: boolean
        rules:
          $ref: "#/components/schemas/Rules"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        createdAt:
          type: string
          format: date-time
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Occupant"
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: This is your seat.
        myTurn:
          type: boolean
        waitingFor:
          type: integer
          minimum: 0
          maximum: 4
          description: While the game is playing, this is the seat on turn.
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: Your time runs out then. It is null unless it is your turn.
        version:
          type: integer
          minimum: 0
          description: On your turn, this is the game's version.
        invited:
          type: boolean
          description: "The seat is held for you, as a guest or for a rematch: join to take it, or resign to decline."
        standIn:
          type: boolean
          description: A bot plays your seat until you join again.
        resigned:
          type: boolean
        endedAt:
          type: string
          format: date-time
          description: Once the game is over, this says when it ended.
        scores:
          type: array
          items:
            type: integer
            minimum: 0
          description: Once the game is over, this holds each seat's score.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
          description: Once the game is over, this holds the winners' seats.
      required:
        - id
        - status
        - visibility
        - practice
        - rules
        - turnSeconds
        - createdAt
        - seats
        - seat
        - myTurn
        - deadline
        - invited
        - standIn
        - resigned
    Occupant:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
        playerId:
          type:
            - string
            - "null"
          pattern: ^[\w-]{1,64}$
          description: Null while the seat is free. A bot of the house is `bot-<seat>`.
        name:
          type:
            - string
            - "null"
          description: Null while the seat is free. A deleted account shows as `Player <seat + 1>`.
        bot:
          anyOf:
            - $ref: "#/components/schemas/SeatBot"
            - type: "null"
          description: The level of the bot that plays the seat, or `external` for a player who signed up as a bot.
      required:
        - seat
        - playerId
        - name
        - bot
    Lobby:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ListedGame"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    ListedGame:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        status:
          $ref: "#/components/schemas/Status"
        visibility:
          $ref: "#/components/schemas/Visibility"
        practice:
          type: boolean
        rules:
          $ref: "#/components/schemas/Rules"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        createdAt:
          type: string
          format: date-time
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Occupant"
      required:
        - id
        - status
        - visibility
        - practice
        - rules
        - turnSeconds
        - createdAt
        - seats
    Chat:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChatMessage"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    ChatMessage:
      type: object
      properties:
        number:
          type: integer
          description: The number counts up from 1 in each game. Deleted messages leave gaps.
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        text:
          type: string
        at:
          type: string
          format: date-time
      required:
        - number
        - playerId
        - name
        - text
        - at
    ChatRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
      required:
        - text
      additionalProperties: false
    MeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: A name may be in any script. It has one line, and is not blank.
        autoplay:
          $ref: "#/components/schemas/Autoplay"
        awayUntil:
          type:
            - string
            - "null"
          format: date-time
          description: At this future time, autoplay `all` goes back to what it was before. Send null to be away without an end.
        quietHours:
          type:
            - object
            - "null"
          properties:
            from:
              type: string
              pattern: ^([01]\d|2[0-3]):[0-5]\d$
            to:
              type: string
              pattern: ^([01]\d|2[0-3]):[0-5]\d$
            timeZone:
              type: string
              maxLength: 64
              description: The time zone is given by its IANA name, such as `Europe/Berlin`.
          required:
            - from
            - to
            - timeZone
          additionalProperties: false
          description: Push and mail wait between these times of your own day, such as 22:00 and 08:00. Send null to switch that
            off.
        language:
          $ref: "#/components/schemas/Language"
          description: The page shows this language on all your devices, and your mails and push subscriptions change to it. A
            webhook keeps its own, since others may read there.
        listed:
          type: boolean
          description: A bot sets this to be shown by `listBots`, so that players can invite it.
      additionalProperties: false
    DeviceCode:
      type: object
      properties:
        code:
          type: string
        expiresAt:
          type: string
          format: date-time
      required:
        - code
        - expiresAt
    RecoveryCode:
      type: object
      properties:
        recoveryCode:
          type: string
      required:
        - recoveryCode
    TokenList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Token:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type: string
          format: date-time
          description: This is the time of the token's latest GET, and may be a day behind. It is absent if none has been noted.
        browser:
          type: string
          description: If a browser uses the token, this is its name, such as Firefox.
        system:
          type: string
          description: This is that browser's operating system, such as Android.
      required:
        - id
        - name
        - scopes
        - createdAt
    NewToken:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type: string
          format: date-time
          description: This is the time of the token's latest GET, and may be a day behind. It is absent if none has been noted.
        browser:
          type: string
          description: If a browser uses the token, this is its name, such as Firefox.
        system:
          type: string
          description: This is that browser's operating system, such as Android.
        token:
          type: string
          description: It is shown only this once.
      required:
        - id
        - name
        - scopes
        - createdAt
        - token
    TokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          minItems: 1
          maxItems: 3
      required:
        - name
        - scopes
      additionalProperties: false
    RevocationPreview:
      type: object
      properties:
        ending:
          type: array
          items:
            $ref: "#/components/schemas/Revocable"
        signUpCodeExposed:
          type: boolean
          description: The recovery code is that of the sign-up or from the operator, and so stays, but another device has seen
            it. That device may still hold the code, so offer `replaceRecoveryCode`.
      required:
        - ending
        - signUpCodeExposed
    Revocable:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/RevocableKind"
        id:
          type: string
          description: This is what `keep` calls it.
        name:
          type: string
          description: This is the token's name, the webhook's URL, or the mail address.
        createdAt:
          type: string
          format: date-time
          description: It is unknown for a recovery code of release 0.1 or 0.2.
        madeBy:
          type: string
          description: If it is known which token set it up, this is that token's id.
        browser:
          type: string
          description: If a browser uses the token, this is its name, such as Firefox.
        system:
          type: string
          description: This is that browser's operating system, such as Android.
      required:
        - kind
        - id
    RevocableKind:
      type: string
      enum:
        - token
        - webhook
        - email
        - recoveryCode
    Revocation:
      type: object
      properties:
        ended:
          type: array
          items:
            $ref: "#/components/schemas/Revocable"
        recoveryCode:
          type: string
          description: If the recovery code has ended, this is the new one. It is shown only this once, so if the answer is lost,
            call `replaceRecoveryCode`.
      required:
        - ended
    PlayerData:
      type: object
      properties:
        createdAt:
          type: string
          format: date-time
        profile:
          $ref: "#/components/schemas/StoredProfile"
        tokens:
          type: array
          items:
            $ref: "#/components/schemas/StoredToken"
        endedTokens:
          type: array
          items:
            $ref: "#/components/schemas/StoredEndedToken"
        recovery:
          $ref: "#/components/schemas/StoredRecovery"
          description: This tells where the recovery code came from.
        blocks:
          type: array
          items:
            type: string
            pattern: ^[\w-]{1,64}$
          description: You have blocked these players.
        webhooks:
          type: array
          items:
            $ref: "#/components/schemas/StoredWebhook"
        pushSubscriptions:
          type: array
          items:
            $ref: "#/components/schemas/StoredPushSubscription"
        email:
          type:
            - object
            - "null"
          properties:
            id:
              type: string
            events:
              type: array
              items:
                $ref: "#/components/schemas/NoticeType"
            language:
              $ref: "#/components/schemas/Language"
            createdAt:
              type: string
              format: date-time
            pausedUntil:
              type: string
              format: date-time
            tokenId:
              type: string
              description: This is the id of the token that set it up, if that is known.
            address:
              type: string
            timeZone:
              type: string
            stopped:
              anyOf:
                - $ref: "#/components/schemas/MailStopReason"
                - type: "null"
          required:
            - id
            - events
            - language
            - createdAt
            - address
            - stopped
        unconfirmedEmail:
          type:
            - object
            - "null"
          properties:
            address:
              type: string
            language:
              $ref: "#/components/schemas/Language"
            timeZone:
              type: string
            tokenId:
              type: string
              description: This is the id of the token that set it up, if that is known.
            expiresAt:
              type: string
              format: date-time
          required:
            - address
            - language
            - expiresAt
        notifications:
          $ref: "#/components/schemas/StoredNotifications"
        clubs:
          type: array
          items:
            $ref: "#/components/schemas/StoredClub"
        reports:
          type: array
          items:
            $ref: "#/components/schemas/StoredReport"
          description: You have made these reports, and the operator has not closed them.
        games:
          $ref: "#/components/schemas/StoredGameIds"
          description: These are the ids of your games, newest first. `listMyExports` has those that are over, in full.
        titles:
          type: array
          items:
            $ref: "#/components/schemas/StoredTitle"
          description: You gave these titles to your tables.
        orders:
          type: array
          items:
            $ref: "#/components/schemas/StoredOrders"
        imports:
          type: array
          items:
            type: string
          description: These are the ids of the imported games that you uploaded, or that name you.
        chat:
          $ref: "#/components/schemas/StoredChat"
      required:
        - createdAt
        - profile
        - tokens
        - endedTokens
        - recovery
        - blocks
        - webhooks
        - pushSubscriptions
        - email
        - unconfirmedEmail
        - notifications
        - clubs
        - reports
        - games
        - titles
        - orders
        - imports
        - chat
    Language:
      type: string
      enum:
        - en
        - de
        - es
        - fr
        - pl
    NoticeType:
      type: string
      enum:
        - game.started
        - game.turn
        - game.reminder
        - game.chat
        - game.invited
        - game.rematch
        - game.ended
      description: These are the notifications that a webhook or a browser can choose. They say that a game has started, that
        it is your turn, that your time is running out, that somebody wrote in the chat, that a seat is held for you at
        a new table or in a rematch, or that a game is over.
    WebhookFormat:
      type: string
      enum:
        - standard
        - discord
        - slack
      description: With `standard`, the body is a `Notification`. With `discord` or `slack`, it is a message for that
        service's incoming webhook.
    DeliveryStatus:
      type: string
      enum:
        - pending
        - delivered
        - failed
        - cancelled
      description: A delivery is one notification on its way to one webhook. It is `cancelled` if the notification is no
        longer true, its sender is blocked, the webhook is disabled, or the day's limit is reached.
    WebhookList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          $ref: "#/components/schemas/WebhookFormat"
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        mention:
          type:
            - string
            - "null"
        disabled:
          type: boolean
          description: "The receiver is gone, or failed for days. Nothing more is sent: create a new webhook."
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - url
        - format
        - language
        - events
        - mention
        - disabled
        - createdAt
    NewWebhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          $ref: "#/components/schemas/WebhookFormat"
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        mention:
          type:
            - string
            - "null"
        disabled:
          type: boolean
          description: "The receiver is gone, or failed for days. Nothing more is sent: create a new webhook."
        createdAt:
          type: string
          format: date-time
        secret:
          type: string
          description: Verify the signatures with this secret. It is shown only this once.
      required:
        - id
        - url
        - format
        - language
        - events
        - mention
        - disabled
        - createdAt
        - secret
    CreateWebhookRequest:
      type: object
      properties:
        url:
          type: string
          maxLength: 2048
          description: The URL must use HTTPS, lead to a public address, and hold no credentials.
        format:
          $ref: "#/components/schemas/WebhookFormat"
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
          minItems: 1
          maxItems: 100
          description: Only notifications of these types are sent. By default, all but `game.chat` are.
        mention:
          type: string
          maxLength: 32
          description: Give your user id on Discord or Slack, and each message mentions you there.
      required:
        - url
      additionalProperties: false
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: It is sent as the header `webhook-id`.
        type:
          $ref: "#/components/schemas/NotificationType"
        gameId:
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryAttempt"
          description: The oldest attempt comes first. One with neither `status` nor `error` is under way, or was cut short.
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - type
        - gameId
        - createdAt
        - status
        - attempts
        - nextAttemptAt
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        status:
          type:
            - integer
            - "null"
          description: This is the receiver's HTTP status, or null if it gave none.
        error:
          anyOf:
            - $ref: "#/components/schemas/DeliveryError"
            - type: "null"
          description: It says why there is no status.
      required:
        - at
        - status
        - error
    DeliveryList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    PushKey:
      type: object
      properties:
        publicKey:
          type: string
          description: The key is written in base64url.
      required:
        - publicKey
    PushSubscriptionList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PushSubscription"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    PushSubscription:
      type: object
      properties:
        id:
          type: string
        endpoint:
          type: string
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - endpoint
        - language
        - events
        - createdAt
    CreatePushSubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          maxLength: 2048
          description: The URL must use HTTPS, lead to a public address, and hold no credentials.
        expirationTime:
          type:
            - number
            - "null"
          description: It is ignored.
        keys:
          $ref: "#/components/schemas/PushKeys"
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
          minItems: 1
          maxItems: 100
          description: Only notifications of these types are sent. By default, all are.
      required:
        - endpoint
        - keys
    GameExport:
      type: object
      properties:
        format:
          type: string
          enum:
            - help-game
        formatVersion:
          type: integer
          enum:
            - 1
        id:
          type: string
          description: The game's id on the server that exported it. Outside the chain.
        status:
          type: string
          enum:
            - finished
            - abandoned
        rules:
          $ref: "#/components/schemas/Rules"
        seats:
          type: array
          items:
            $ref: "#/components/schemas/ExportedSeat"
          description: Who sat where at the end. The names are outside the chain.
        earlierPlayers:
          type: array
          items:
            $ref: "#/components/schemas/EarlierPlayer"
          minItems: 1
          description: "In a fork: the names of those who played before it. Outside the chain."
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
        shuffles:
          type: array
          items:
            $ref: "#/components/schemas/ExportedShuffle"
          description: One entry for the game, and one more for each fork in its history.
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        chain:
          type: array
          items:
            type: string
            pattern: ^[0-9a-f]{64}$
          description: Per event, the SHA-256 of the previous entry and the event's RFC 8785 text.
      required:
        - format
        - formatVersion
        - id
        - status
        - rules
        - seats
        - winners
        - shuffles
        - events
        - chain
      description: An export is a game that is over, with every field of every event. `/export.schema.json` is its JSON Schema.
    GameExportList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GameExport"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Stats:
      type: object
      properties:
        games:
          type: integer
          minimum: 0
          description: The other counts are over these games too.
        wins:
          type: integer
          minimum: 0
          description: A shared win counts as one.
        theirWins:
          type: integer
          minimum: 0
          description: With `with`, that player won this many. A win can be yours and theirs.
        rounds:
          type: integer
          minimum: 0
        helpGiven:
          type: integer
          minimum: 0
          description: You were asked for help, and gave a card.
        helpFailed:
          type: integer
          minimum: 0
          description: You were asked for help, and had nothing that fitted.
        practiceGames:
          type: integer
          minimum: 0
          description: This many of `games` had a seed or were forks. A fork counts from its start.
        practiceWins:
          type: integer
          minimum: 0
          description: This many of `wins` came from practice games.
      required:
        - games
        - wins
        - rounds
        - helpGiven
        - helpFailed
        - practiceGames
        - practiceWins
    ForkRequest:
      type: object
      properties:
        at:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: The new game goes on from this version, at which the old one must have been in play. It is read as in
            `getGame`.
        seat:
          type: integer
          minimum: 0
          maximum: 4
          description: You take this seat. The default is your own seat, or else the one on turn.
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
          maxItems: 4
          description: These bots take the other seats, in order. The default is `normal`.
      required:
        - at
      additionalProperties: false
    Club:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        url:
          type: string
          description: This is the address of the club's page, with the invite in it. Only an organiser's `manage` token gets it.
        invite:
          type: string
          description: Whoever has it may see the club, and join. Only an organiser's `manage` token gets it.
        inherited:
          type: boolean
          description: It is true if you became an organiser because no other was left who could run the club. Naming yourself one
            with `updateMember` clears it.
        removed:
          type: boolean
          description: It is true if an organiser has removed you, so that you cannot join.
        members:
          type: array
          items:
            $ref: "#/components/schemas/Member"
          description: The members stand in the order in which they joined.
        seasons:
          type: array
          items:
            $ref: "#/components/schemas/ListedSeason"
          description: The oldest season comes first.
      required:
        - id
        - name
        - members
        - seasons
    Member:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        bot:
          type: boolean
        organiser:
          type: boolean
      required:
        - id
        - name
        - bot
        - organiser
    ListedSeason:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: "#/components/schemas/SeasonStatus"
      required:
        - id
        - name
        - status
    SeasonStatus:
      type: string
      enum:
        - playing
        - finished
        - cancelled
    ClubRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
        - name
      additionalProperties: false
    ClubList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Club"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    JoinClubRequest:
      type: object
      properties:
        invite:
          type: string
          maxLength: 128
          description: Send the club's invite, here or as `Help-Invite`.
      additionalProperties: false
    MemberRequest:
      type: object
      properties:
        organiser:
          type: boolean
      required:
        - organiser
      additionalProperties: false
    Season:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        status:
          $ref: "#/components/schemas/SeasonStatus"
        plannedRounds:
          type: integer
          minimum: 0
          description: The season was started with this number of `rounds`.
        seats:
          type: integer
          minimum: 3
          maximum: 5
        rules:
          $ref: "#/components/schemas/Rules"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/SeasonRound"
          description: Only the rounds that have started are listed.
        round:
          type: integer
          minimum: 1
          description: With `rounds=last`, this is the number of the round that is listed, from 1.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: The standings hold everyone who began the season, best first.
      required:
        - id
        - name
        - status
        - plannedRounds
        - seats
        - rules
        - turnSeconds
        - rounds
        - standings
    SeasonRound:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: "#/components/schemas/SeasonTable"
      required:
        - tables
    SeasonTable:
      type: object
      properties:
        gameId:
          type: string
        players:
          type: array
          items:
            type: string
            pattern: ^[\w-]{1,64}$
          description: The players stand in the order of their seats.
        status:
          $ref: "#/components/schemas/SeasonTableStatus"
        waitingFor:
          type:
            - string
            - "null"
          pattern: ^[\w-]{1,64}$
          description: This player is on turn. It is null once the game is over.
        winners:
          type: array
          items:
            type: string
            pattern: ^[\w-]{1,64}$
      required:
        - gameId
        - players
        - status
        - waitingFor
        - winners
    SeasonTableStatus:
      type: string
      enum:
        - playing
        - finished
        - abandoned
    Standing:
      type: object
      properties:
        rank:
          type: integer
          minimum: 1
          description: Players with the same points and score share a rank.
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
          description: A deleted account shows as `Player <number>`.
        games:
          type: integer
          minimum: 0
          description: This counts the player's games that are over.
        points:
          type: number
          minimum: 0
          description: A table of n seats gives n points, split evenly among its winners.
        score:
          type: integer
          minimum: 0
          description: This is the sum of the player's scores in those games. It breaks ties.
        out:
          type: boolean
          description: It is true for a player who will not be seated again, such as one who has left the club.
      required:
        - rank
        - playerId
        - name
        - games
        - points
        - score
        - out
    SeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        rounds:
          type: integer
          minimum: 1
          maximum: 20
        seats:
          type: integer
          minimum: 3
          maximum: 5
          description: Tables are as near to this size as the number of players allows.
        players:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the member.
          maxItems: 200
          description: These members play. By default, all do.
        rules:
          $ref: "#/components/schemas/RuleOptions"
        turnSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
          description: A player has this many seconds for each step of a turn. The default is 2 days.
      required:
        - name
        - rounds
        - seats
      additionalProperties: false
    Live:
      type: object
      properties:
        url:
          type: string
          description: It begins with `wss://` or `ws://`.
      required:
        - url
    MailSettings:
      type: object
      properties:
        address:
          type:
            - string
            - "null"
          description: This is your confirmed address.
        unconfirmed:
          type:
            - string
            - "null"
          description: You have asked for this address, and have not sent its code to `confirmEmail` yet.
        undelivered:
          type: boolean
          description: The mail to the `unconfirmed` address has not got through, as happens after a typing error.
        language:
          $ref: "#/components/schemas/Language"
        events:
          type: array
          items:
            $ref: "#/components/schemas/MailedType"
          description: Notifications of these types are mailed.
        stopped:
          anyOf:
            - $ref: "#/components/schemas/MailStopReason"
            - type: "null"
          description: If your confirmed address gets no mail at all, this says why. A bounce counts for 30 days.
      required:
        - address
        - unconfirmed
        - undelivered
        - language
        - events
        - stopped
    EmailRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 254
          description: This is one mail address. Its letter case does not matter.
        language:
          $ref: "#/components/schemas/Language"
        timeZone:
          type: string
          maxLength: 64
          description: Mails give deadlines in this IANA time zone. The default is UTC.
      required:
        - address
      additionalProperties: false
    EmailConfirmation:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
        move:
          type: boolean
          description: Set this to take the address from another account, which may have no other way to sign in.
      required:
        - code
      additionalProperties: false
    MailSettingsRequest:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: "#/components/schemas/MailedType"
          maxItems: 100
          description: Notifications of these types are mailed.
        language:
          $ref: "#/components/schemas/Language"
        timeZone:
          type: string
          maxLength: 64
          description: Mails give deadlines in this IANA time zone. The default is UTC.
      additionalProperties: false
    SignInMailRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 254
          description: This is one mail address. Its letter case does not matter.
      required:
        - address
      additionalProperties: false
    OAuthCode:
      type: object
      properties:
        code:
          type: string
          description: It is good once, for 60 seconds.
      required:
        - code
    OAuthCodeRequest:
      type: object
      properties:
        clientId:
          type: string
          minLength: 1
          maxLength: 500
          description: It may be any text. It proves nothing, and is shown to nobody.
        redirectUri:
          type: string
          maxLength: 2000
          description: The code is sent to this address. It uses HTTPS, HTTP on loopback, or an app's own scheme with a dot in it,
            and has no fragment.
        scope:
          $ref: "#/components/schemas/AppScope"
        codeChallenge:
          type: string
          pattern: ^[A-Za-z0-9_-]{43}$
          description: This is the SHA-256 of the app's `code_verifier`, in base64url without padding.
      required:
        - clientId
        - redirectUri
        - scope
        - codeChallenge
      additionalProperties: false
    MailStopRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 254
          description: This is one mail address. Its letter case does not matter.
        reason:
          anyOf:
            - $ref: "#/components/schemas/MailStopReason"
            - type: "null"
          description: "`null` lifts the stop."
      required:
        - address
        - reason
      additionalProperties: false
    Site:
      type: object
      properties:
        name:
          type: string
        imprintUrl:
          type:
            - string
            - "null"
        privacyUrl:
          type:
            - string
            - "null"
        signUp:
          type: string
          enum:
            - open
            - code
          description: With `code`, signing up needs the site's `signUpCode`.
        mail:
          type: boolean
          description: It says whether the site sends mail.
        networkUrls:
          type: array
          items:
            type: string
          description: Where other devices reach a server that listens on its whole network, and has no public address.
        notice:
          type:
            - string
            - "null"
          description: The operator wants everybody to read this. Show it as plain text.
      required:
        - name
        - imprintUrl
        - privacyUrl
        - signUp
        - mail
        - notice
    SiteNotice:
      type: object
      properties:
        text:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: Null ends the notice.
      required:
        - text
      additionalProperties: false
    SiteStatus:
      type: object
      properties:
        version:
          type: string
          description: This is the release that the site runs.
        players:
          type: integer
          minimum: 0
          description: This counts all accounts, also those of bots and of banned players.
        games:
          $ref: "#/components/schemas/GameCounts"
          description: Abandoned, imported and hidden games do not count.
        openReports:
          type: integer
          minimum: 0
        overdueJobs:
          type: integer
          minimum: 0
          description: These jobs were due over 60 seconds ago, and are not done. On a healthy site there are none.
      required:
        - version
        - players
        - games
        - openReports
        - overdueJobs
    PlayerRecordList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PlayerRecord"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    PlayerRecord:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        bot:
          type: boolean
        banned:
          type: boolean
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - bot
        - banned
        - createdAt
    PlayerChange:
      type: object
      properties:
        banned:
          type: boolean
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: A name may be in any script. It has one line, and is not blank.
      additionalProperties: false
    NewReport:
      type: object
      properties:
        id:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - createdAt
    ReportRequest:
      type: object
      properties:
        playerId:
          type: string
          minLength: 1
          maxLength: 128
          description: The id of the player whom you report.
        gameId:
          type: string
          minLength: 1
          maxLength: 128
          description: The id of the game in which it happened.
        text:
          type: string
          minLength: 1
          maxLength: 1000
          description: Say what happened.
      required:
        - playerId
        - text
      additionalProperties: false
    ReportList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Report"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Report:
      type: object
      properties:
        id:
          type: string
        createdAt:
          type: string
          format: date-time
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
          description: This is the reported player's name, as it is now, or as it was if they have left.
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: The report is erased at this time, since that player has deleted their account.
        reporterId:
          type: string
          pattern: ^[\w-]{1,64}$
        reporterName:
          type: string
        gameId:
          type:
            - string
            - "null"
        text:
          type: string
        chat:
          type: array
          items:
            $ref: "#/components/schemas/ReportedChat"
          description: These were the reported player's last chat lines in that game when the report was made, oldest first.
      required:
        - id
        - createdAt
        - playerId
        - name
        - expiresAt
        - reporterId
        - reporterName
        - gameId
        - text
        - chat
    ContactList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Contact"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Contact:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        bot:
          type: boolean
          description: The player signed up as a bot.
      required:
        - id
        - name
        - bot
    BotList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Person"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Person:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
      required:
        - id
        - name
    BlockList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Person"
        next:
          type:
            - string
            - "null"
          description: Send this as `cursor` to get the next page. It is null on the last page.
      required:
        - items
        - next
    Direction:
      type: string
      enum:
        - clockwise
        - counterclockwise
    RoundEndReason:
      type: string
      enum:
        - help-failed
        - nobody-to-ask
    SeatBot:
      type: string
      enum:
        - easy
        - normal
        - hard
        - external
    ExportedSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 4
        playerId:
          type:
            - string
            - "null"
          pattern: ^[\w-]{1,64}$
          description: Null while the seat is free. A bot of the house is `bot-<seat>`.
        name:
          type:
            - string
            - "null"
          minLength: 0
          maxLength: 200
        bot:
          anyOf:
            - $ref: "#/components/schemas/SeatBot"
            - type: "null"
          description: The level of the bot that plays the seat, or `external` for a player who signed up as a bot.
      required:
        - seat
        - playerId
        - name
        - bot
    EarlierPlayer:
      type: object
      properties:
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
          minLength: 0
          maxLength: 200
      required:
        - playerId
        - name
      additionalProperties: false
    ExportedShuffle:
      type: object
      properties:
        commitment:
          type: string
          pattern: ^[0-9a-f]{64}$
        secret:
          type: string
        entropy:
          type: array
          items:
            type: string
          description: What was mixed into these shuffles, in seat order.
      required:
        - commitment
        - secret
        - entropy
    NotificationData:
      type: object
      properties:
        title:
          type: string
          description: This is plain text, for people to read.
        body:
          type: string
          description: This is plain text, for people to read.
        url:
          type: string
          description: This is the address of the game's page, or the club's.
        gameId:
          type: string
        gameTitle:
          type: string
          description: This is what the host has called the table.
        version:
          type: integer
          minimum: 0
          description: The game had this version when the notification was raised. It may have moved on since.
        status:
          $ref: "#/components/schemas/Status"
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 4
          description: This is your seat, or the one that is held for you.
        players:
          type: array
          items:
            $ref: "#/components/schemas/OtherPlayer"
          description: These are the other players, bots included.
        deadline:
          type: string
          format: date-time
          description: Your time runs out then. It comes with `game.turn` and `game.reminder`.
        nudge:
          type: boolean
          description: It is true for a `game.reminder` that another player has sent, and not the clock.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
          description: The winners' seats come with `game.ended`.
        chat:
          $ref: "#/components/schemas/NotifiedChat"
          description: The message comes with `game.chat`.
      required:
        - title
        - body
        - url
    NotifiedChat:
      type: object
      properties:
        playerId:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        text:
          type: string
      required:
        - playerId
        - name
        - text
    PushKeys:
      type: object
      properties:
        p256dh:
          type: string
          pattern: ^B[\w-]{86}=?$
        auth:
          type: string
          pattern: ^[\w-]{22}(==)?$
      required:
        - p256dh
        - auth
    DeliveryError:
      type: string
      enum:
        - timeout
        - unreachable
        - address-refused
    MailedType:
      type: string
      enum:
        - game.turn
        - game.reminder
        - game.invited
        - game.rematch
        - game.ended
    MailStopReason:
      type: string
      enum:
        - bounce
        - complaint
    ReportedChat:
      type: object
      properties:
        number:
          type: integer
        text:
          type: string
        at:
          type: string
          format: date-time
      required:
        - number
        - text
        - at
    AddressOwner:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        address:
          type: string
      required:
        - id
        - name
        - address
    GameCounts:
      type: object
      properties:
        waiting:
          type: integer
          minimum: 0
        playing:
          type: integer
          minimum: 0
        finished:
          type: integer
          minimum: 0
      required:
        - waiting
        - playing
        - finished
    StoredProfile:
      type: object
      properties:
        id:
          type: string
          pattern: ^[\w-]{1,64}$
        name:
          type: string
        bot:
          type: boolean
        createdAt:
          type: string
          format: date-time
        autoplay:
          $ref: "#/components/schemas/Autoplay"
        awayUntil:
          type: string
          format: date-time
        autoplayBefore:
          $ref: "#/components/schemas/Autoplay"
        quietHours:
          $ref: "#/components/schemas/QuietHours"
        language:
          $ref: "#/components/schemas/Language"
        banned:
          type: boolean
        listed:
          type: boolean
      required:
        - id
        - name
        - bot
        - createdAt
        - autoplay
        - banned
        - listed
    StoredToken:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type: string
          format: date-time
        browser:
          type: string
          description: If a browser uses the token, this is its name, such as Firefox.
        system:
          type: string
          description: This is that browser's operating system, such as Android.
        madeBy:
          type: string
          description: This is the id of the token that set it up, if that is known.
      required:
        - id
        - name
        - scopes
        - createdAt
    StoredEndedToken:
      type: object
      properties:
        id:
          type: string
        madeBy:
          type: string
          description: This is the id of the token that set it up, if that is known.
      required:
        - id
    StoredRecovery:
      type: object
      properties:
        createdAt:
          type: string
          format: date-time
        tokenId:
          type: string
          description: This is the id of the token that set it up, if that is known.
    StoredWebhook:
      type: object
      properties:
        id:
          type: string
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        language:
          $ref: "#/components/schemas/Language"
        createdAt:
          type: string
          format: date-time
        pausedUntil:
          type: string
          format: date-time
        tokenId:
          type: string
          description: This is the id of the token that set it up, if that is known.
        origin:
          type: string
          description: The rest of its URL is left out, since whoever knows that can post there.
        format:
          $ref: "#/components/schemas/WebhookFormat"
        mention:
          type:
            - string
            - "null"
        disabled:
          type: boolean
        failingSince:
          type: string
          format: date-time
      required:
        - id
        - events
        - language
        - createdAt
        - origin
        - format
        - mention
        - disabled
    StoredPushSubscription:
      type: object
      properties:
        id:
          type: string
        events:
          type: array
          items:
            $ref: "#/components/schemas/NoticeType"
        language:
          $ref: "#/components/schemas/Language"
        createdAt:
          type: string
          format: date-time
        pausedUntil:
          type: string
          format: date-time
        tokenId:
          type: string
          description: This is the id of the token that set it up, if that is known.
        origin:
          type: string
          description: The rest of its URL is left out, since whoever knows that can post there.
      required:
        - id
        - events
        - language
        - createdAt
        - origin
    StoredNotifications:
      type: object
      properties:
        deliveries:
          type: array
          items:
            $ref: "#/components/schemas/StoredDelivery"
          description: These are the notifications of the last 7 days, newest first.
        cut:
          type: boolean
          description: If this is true, there are older ones, beyond the newest 1000.
      required:
        - deliveries
        - cut
    StoredDelivery:
      type: object
      properties:
        id:
          type: string
        type:
          $ref: "#/components/schemas/NotificationType"
        gameId:
          type:
            - string
            - "null"
        createdAt:
          type: string
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/StoredAttempt"
        nextAttemptAt:
          type:
            - string
            - "null"
        club:
          $ref: "#/components/schemas/StoredDeliveryClub"
        channelId:
          type: string
      required:
        - id
        - type
        - gameId
        - createdAt
        - status
        - attempts
        - nextAttemptAt
        - channelId
    StoredAttempt:
      type: object
      properties:
        status:
          type:
            - integer
            - "null"
          description: This is the receiver's HTTP status, or null if it gave none.
        error:
          anyOf:
            - $ref: "#/components/schemas/DeliveryError"
            - type: "null"
          description: It says why there is no status.
        at:
          type: string
      required:
        - status
        - error
        - at
    StoredDeliveryClub:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    StoredClub:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        organiser:
          type: boolean
        since:
          type: string
        seasons:
          type: array
          items:
            $ref: "#/components/schemas/StoredSeason"
          description: "`getSeason` has their results."
      required:
        - id
        - name
        - organiser
        - since
        - seasons
    StoredSeason:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    StoredReport:
      type: object
      properties:
        id:
          type: string
        createdAt:
          type: string
        playerId:
          type: string
        gameId:
          type:
            - string
            - "null"
        text:
          type: string
      required:
        - id
        - createdAt
        - playerId
        - gameId
        - text
    StoredGameIds:
      type: object
      properties:
        playing:
          type: array
          items:
            type: string
        waiting:
          type: array
          items:
            type: string
        finished:
          type: array
          items:
            type: string
        abandoned:
          type: array
          items:
            type: string
      required:
        - playing
        - waiting
        - finished
        - abandoned
    StoredTitle:
      type: object
      properties:
        gameId:
          type: string
        text:
          type: string
      required:
        - gameId
        - text
    StoredOrders:
      type: object
      properties:
        gameId:
          type: string
        routine:
          type: boolean
        newRows:
          type: boolean
      required:
        - gameId
        - routine
        - newRows
    StoredChat:
      type: object
      properties:
        messages:
          type: array
          items:
            $ref: "#/components/schemas/StoredChatMessage"
          description: You wrote these. The oldest comes first.
        cut:
          type: boolean
          description: If this is true, there are older ones, beyond the newest 4 MB.
      required:
        - messages
        - cut
    StoredChatMessage:
      type: object
      properties:
        gameId:
          type: string
        number:
          type: integer
        text:
          type: string
        at:
          type: string
          format: date-time
      required:
        - gameId
        - number
        - text
        - at
    OtherEvent:
      type: object
      description: An event of a type that a later release has added. Pass over it.
      properties:
        version:
          type: integer
          minimum: 1
        type:
          type: string
          pattern: ^([^gpesrhtnxzcb].*|g([^a].*|a([^m].*|m([^e].*|e([^CSEAF].*|C([^r].*|r([^e].*|e([^a].*|a([^t].*|t([^e].*|e([^d].*|d.+)?)?)?)?)?)?|S([^t].*|t([^a].*|a([^r].*|r([^t].*|t([^e].*|e([^d].*|d.+)?)?)?)?)?)?|E([^n].*|n([^d].*|d([^e].*|e([^d].*|d.+)?)?)?)?|A([^b].*|b([^a].*|a([^n].*|n([^d].*|d([^o].*|o([^n].*|n([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?|F([^o].*|o([^r].*|r([^k].*|k([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?|p([^li].*|l([^a].*|a([^y].*|y([^e].*|e([^r].*|r([^JR].*|J([^o].*|o([^i].*|i([^n].*|n([^e].*|e([^d].*|d.+)?)?)?)?)?|R([^e].*|e([^ts].*|t([^u].*|u([^r].*|r([^n].*|n([^e].*|e([^d].*|d.+)?)?)?)?)?|s([^i].*|i([^g].*|g([^n].*|n([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?)?|i([^l].*|l([^e].*|e([^R].*|R([^e].*|e([^s].*|s([^h].*|h([^u].*|u([^f].*|f([^f].*|f([^l].*|l([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?)?)?|e([^n].*|n([^t].*|t([^r].*|r([^o].*|o([^p].*|p([^y].*|y([^A].*|A([^d].*|d([^d].*|d([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?|s([^etw].*|e([^a].*|a([^t].*|t([^F].*|F([^r].*|r([^e].*|e([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?|t([^a].*|a([^r].*|r([^t].*|t([^C].*|C([^a].*|a([^l].*|l([^l].*|l([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?|w([^i].*|i([^t].*|t([^c].*|c([^h].*|h([^P].*|P([^l].*|l([^a].*|a([^y].*|y([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?|r([^o].*|o([^uw].*|u([^n].*|n([^d].*|d([^DE].*|D([^e].*|e([^a].*|a([^l].*|l([^t].*|t.+)?)?)?)?|E([^n].*|n([^d].*|d([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?|w([^OD].*|O([^p].*|p([^e].*|e([^n].*|n([^e].*|e([^d].*|d.+)?)?)?)?)?|D([^i].*|i([^s].*|s([^c].*|c([^a].*|a([^r].*|r([^d].*|d([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?|h([^ae].*|a([^n].*|n([^d].*|d([^D].*|D([^e].*|e([^a].*|a([^l].*|l([^t].*|t.+)?)?)?)?)?)?)?|e([^l].*|l([^p].*|p([^A].*|A([^s].*|s([^k].*|k([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?|t([^ui].*|u([^r].*|r([^n].*|n([^S].*|S([^tk].*|t([^a].*|a([^r].*|r([^t].*|t([^e].*|e([^d].*|d.+)?)?)?)?)?|k([^i].*|i([^p].*|p([^p].*|p([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?|i([^m].*|m([^e].*|e([^G].*|G([^i].*|i([^v].*|v([^e].*|e([^n].*|n.+)?)?)?)?)?)?)?)?|n([^uo].*|u([^m].*|m([^b].*|b([^e].*|e([^r].*|r([^P].*|P([^l].*|l([^a].*|a([^y].*|y([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?|o([^P].*|P([^l].*|l([^a].*|a([^y].*|y([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?|x([^P].*|P([^l].*|l([^a].*|a([^y].*|y([^e].*|e([^d].*|d.+)?)?)?)?)?)?|z([^a].*|a([^p].*|p([^P].*|P([^l].*|l([^a].*|a([^y].*|y([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?|c([^al].*|a([^r].*|r([^d].*|d([^DG].*|D([^r].*|r([^a].*|a([^w].*|w([^n].*|n.+)?)?)?)?|G([^i].*|i([^v].*|v([^e].*|e([^n].*|n([^B].*|B([^a].*|a([^c].*|c([^k].*|k.+)?)?)?))?)?)?)?)?)?)?|l([^o].*|o([^c].*|c([^k].*|k([^E].*|E([^x].*|x([^p].*|p([^i].*|i([^r].*|r([^e].*|e([^d].*|d.+)?)?)?)?)?)?)?)?)?)?)?|b([^o].*|o([^t].*|t([^S].*|S([^t].*|t([^o].*|o([^o].*|o([^d].*|d([^I].*|I([^n].*|n.+)?)?)?)?)?)?)?)?)?)?$
        at:
          type: string
          format: date-time
      required:
        - version
        - type
        - at
  parameters: {}
paths:
  /v1/players:
    post:
      summary: Sign up
      operationId: signUp
      tags:
        - Players
      description: "Creates a player, with a token and a recovery code. Keep that code: `signIn` trades it for a new token
        when every token is lost."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: North
            schema:
              $ref: "#/components/schemas/SignUpRequest"
      responses:
        "201":
          description: The new player.
          content:
            application/json:
              examples:
                NewPlayer:
                  $ref: "#/components/examples/NewPlayer"
              schema:
                $ref: "#/components/schemas/NewPlayer"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "403":
          $ref: "#/components/responses/SignUpClosed"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-ins:
    post:
      summary: Sign in with a code
      operationId: signIn
      tags:
        - Players
      description: Trades a recovery, device or mailed code for a new token. Case, spaces and punctuation do not matter.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              code: 7K2M-9XQ4-HT6B
            schema:
              $ref: "#/components/schemas/SignInRequest"
      responses:
        "201":
          description: The player, with a new token.
          content:
            application/json:
              examples:
                SignedIn:
                  $ref: "#/components/examples/SignedIn"
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-ins/preview:
    post:
      summary: See whose code this is
      operationId: previewSignIn
      tags:
        - Players
      description: Names the account of a code, and does not use the code up. Anybody can send a link with a code, so show
        that name before you call `signIn`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              code: 7K2M-9XQ4-HT6B
            schema:
              $ref: "#/components/schemas/SignInRequest"
      responses:
        "200":
          description: The player whom the code would sign in.
          content:
            application/json:
              examples:
                CodeOwner:
                  $ref: "#/components/examples/CodeOwner"
              schema:
                $ref: "#/components/schemas/CodeOwner"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me:
    get:
      summary: Who am I
      operationId: getMe
      tags:
        - Players
      description: |-
        Returns the player that the token belongs to, with their settings.

        Scope: `read`.
      security:
        - bearer: []
        - oauth:
            - read
      responses:
        "200":
          description: The player.
          content:
            application/json:
              examples:
                Me:
                  $ref: "#/components/examples/Me"
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      summary: Change my settings
      operationId: updateMe
      tags:
        - Account
      description: |-
        Changes the fields that you send, and leaves the others. To the other players, a move made by autoplay looks like any other, apart from its speed. `getOrders` tells you which of your moves it made.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              autoplay: forced
            schema:
              $ref: "#/components/schemas/MeRequest"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              examples:
                Me:
                  $ref: "#/components/examples/Me"
              schema:
                $ref: "#/components/schemas/Me"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Delete my account
      operationId: deleteMe
      tags:
        - Account
      description: |-
        Removes your name, chat, tokens, codes and notifications for good, and resigns your games. The games themselves stay whole, under your opaque id. Your name may still show for 30 seconds.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "204":
          description: The account is gone.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScope"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /healthz:
    get:
      summary: Check the service
      operationId: checkHealth
      tags:
        - Players
      description: Answers 200 while the store works. Once a write has failed, as on a full disk, it answers 503 until one succeeds.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      responses:
        "200":
          description: The service works.
          content:
            application/json:
              examples:
                Health:
                  $ref: "#/components/examples/Health"
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games:
    post:
      summary: Create a game
      operationId: createGame
      tags:
        - Games
      description: |-
        Opens a table with you as its host, in seat 0. The game starts as soon as every seat is taken.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              seats: 4
              bots:
                - normal
                - easy
              rules:
                pointsToWin: 1
            schema:
              $ref: "#/components/schemas/NewGameRequest"
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/CannotInviteOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    get:
      summary: List the lobby
      operationId: listOpenGames
      tags:
        - Playing over days
      description: The lobby lists the public games with a free seat, newest first. It waits for a change as `listMyGames` does.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
      responses:
        "200":
          description: A page of open games.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                Lobby:
                  $ref: "#/components/examples/Lobby"
              schema:
                $ref: "#/components/schemas/Lobby"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/join:
    post:
      summary: Take a seat
      operationId: joinGame
      tags:
        - Games
      description: |-
        Takes the lowest free seat. Joining again is harmless: it takes your seat back from a bot that stood in, and before the start it adds your `entropy` if you have sent none, which is how the host sends theirs.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              entropy: kV3qT0cYb1xN8wRz
            schema:
              $ref: "#/components/schemas/JoinRequest"
      responses:
        "200":
          description: The game, with you in it.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrRemovedOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrGameFullOrLimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/start:
    post:
      summary: Start now
      operationId: startGame
      tags:
        - Games
      description: |-
        Lets the host start before the table is full. With `bot`, bots of that level take the free seats. Without it, those seats are removed and the rest are renumbered.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              bot: normal
            schema:
              $ref: "#/components/schemas/StartRequest"
      responses:
        "200":
          description: The game, dealt.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrGameStartedOrTooFewPlayers"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/seats/{seat}:
    delete:
      summary: Free a seat
      operationId: freeSeat
      tags:
        - Games
      description: |-
        Lets the host remove a player or a bot before the start, or stop holding a seat for somebody. Seat 0 gets 400.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 4
            description: This seat is freed.
          required: true
          description: This seat is freed.
          name: seat
          in: path
        - schema:
            type: boolean
            description: The seat's player then gets `removed` from `joinGame` and `rematch` at this table, and a private game gets
              a new invite.
          required: false
          description: The seat's player then gets `removed` from `joinGame` and `rematch` at this table, and a private game gets
            a new invite.
          name: keepOut
          in: query
        - schema:
            type: string
            pattern: ^[\w-]{1,64}$
            description: Send the seat's `playerId` or `heldFor` that you are looking at. If it is another by now, nothing changes.
          required: false
          description: Send the seat's `playerId` or `heldFor` that you are looking at. If it is another by now, nothing changes.
          name: playerId
          in: query
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: The game, with the seat free.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrGameStarted"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/invite:
    post:
      summary: Replace the invite
      operationId: renewInvite
      tags:
        - Games
      description: |-
        The host of a private game gets a new invite for it, also after the start. The old one stops working, and the players stay. The game's `version` does not change. Any other game gets 400.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: The game, with its new invite.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}:
    get:
      summary: Look at a game
      operationId: getGame
      tags:
        - Games
      description: "Shows the game as you may see it: now, at the next change (`after` and `wait`), or in the past (`at` or
        `move`). Without a token you are a spectator. Send `If-None-Match`, and an unchanged game costs a 304. Of
        `after`, `at` and `move`, more than one gets 400. `after` with `seat` or `hands=true` gets 400 too. An `at` or a
        `move` past the game's latest, or a `seat` that the table does not have, gets 400. `wait` is ignored beside
        `at`, `move`, `seat` and `hands=true`."
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: The answer gets the `events` after this version. With `wait`, the request waits until there are some.
          required: false
          description: The answer gets the `events` after this version. With `wait`, the request waits until there are some.
          name: after
          in: query
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: Shows the game at this version. One command can make several events, and a version among them shows the
              game before that command (or after it, if it created the game).
          required: false
          description: Shows the game at this version. One command can make several events, and a version among them shows the
            game before that command (or after it, if it created the game).
          name: at
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: Shows the game after this many moves. 0 is the first deal.
          required: false
          description: Shows the game after this many moves. 0 is the first deal.
          name: move
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 4
            description: Once the game is over, this shows it as that seat saw it.
          required: false
          description: Once the game is over, this shows it as that seat saw it.
          name: seat
          in: query
        - schema:
            type: boolean
            description: Once the game is over, this adds `hands` to the answer.
          required: false
          description: Once the game is over, this adds `hands` to the answer.
          name: hands
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The game.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotFinished"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/events:
    get:
      summary: List a game's events
      operationId: listEvents
      tags:
        - Games
      description: Lists the events, oldest first. While the game runs, you get what your seat would see at a table.
        Afterwards you get everything.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            default: 0
            description: Only the events after this version are listed.
          required: false
          description: Only the events after this version are listed.
          name: after
          in: query
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: A page of events.
          content:
            application/json:
              examples:
                EventList:
                  $ref: "#/components/examples/EventList"
              schema:
                $ref: "#/components/schemas/EventList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/moves:
    post:
      summary: Make a move
      operationId: makeMove
      tags:
        - Games
      description: |-
        Send one of `you.legalMoves` with the view's `version`. The answer shows the game after your move and what the rules do by themselves (draws, skips, scores, a new deal), before any bot's move. It is checked for `version-conflict`, `game-not-playing` and `not-your-turn`, in this order.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              version: 17
              move:
                type: number
                card: "11"
            schema:
              $ref: "#/components/schemas/MoveRequest"
      responses:
        "200":
          description: The move is stored.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/VersionConflictOrGameNotPlayingOrNotYourTurn"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IllegalMoveOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/resign:
    post:
      summary: Leave or resign
      operationId: resign
      tags:
        - Playing over days
      description: |-
        Before the start this frees your seat, or cancels the game if you are its host. After the start it is final: a bot plays the seat on, and its points neither win nor end the game. When every player has resigned, the game is abandoned.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: The game, without you.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlaying"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/more-time:
    post:
      summary: Give more time
      operationId: giveMoreTime
      tags:
        - Playing over days
      description: |-
        Gives the player on turn a fresh `turnSeconds`, once for each step of a turn. Repeats change nothing.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: Send the `moves` of the view that you are looking at. If a move was made since, nobody gets more time.
          required: false
          description: Send the `moves` of the view that you are looking at. If a move was made since, nobody gets more time.
          name: moves
          in: query
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: The game, with its new deadline.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrOwnClock"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/nudge:
    post:
      summary: Nudge the player on turn
      operationId: nudge
      tags:
        - Playing over days
      description: |-
        Sends the player on turn a `game.reminder`, once per step. Repeats change nothing, whoever sends them. The answer does not tell whether that player has a way to be notified, or has blocked you.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: Send the `moves` of the view that you are looking at. If a move was made since, nobody is reminded.
          required: false
          description: Send the `moves` of the view that you are looking at. If a move was made since, nobody is reminded.
          name: moves
          in: query
      responses:
        "204":
          description: The step has been nudged.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrOwnClock"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/rematch:
    post:
      summary: Ask for a rematch
      operationId: rematch
      tags:
        - Playing over days
      description: |-
        A rematch is a new game for the players of one that is over, with the same bots and options but no `seed`. All who ask get the same one, and the first is its host. A seat is held for each other player, who takes it by asking too or by joining, and declines it by resigning. A bot takes the place of a deleted account. If that game is called off, is over, has no room for you, or has a host whom you have blocked, you get another in the same way. The old game's `rematchId` tells whether one is waiting.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrRemovedOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlayingOrGameNotFinishedOrLimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/orders:
    get:
      summary: Read my standing orders
      operationId: getOrders
      tags:
        - Playing over days
      description: |-
        Standing orders have the service make your routine moves in one game. This returns yours, and the moves that they have made. Nobody else can read them.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            default: 0
            description: Leave versions up to this one out of the lists, which is cheaper.
          required: false
          description: Leave versions up to this one out of the lists, which is cheaper.
          name: after
          in: query
        - schema:
            type: boolean
            description: This adds `autoplayed` to the answer.
          required: false
          description: This adds `autoplayed` to the answer.
          name: autoplay
          in: query
      responses:
        "200":
          description: Your orders.
          content:
            application/json:
              examples:
                OrdersReport:
                  $ref: "#/components/examples/OrdersReport"
              schema:
                $ref: "#/components/schemas/OrdersReport"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    put:
      summary: Give standing orders
      operationId: setOrders
      tags:
        - Playing over days
      description: |-
        Standing orders have the service make your routine moves in one game.
        While `routine` is on, the first line that matches is played for you:

        | Step | Move |
        | --- | --- |
        | Any step with exactly one legal move | That move |
        | `play`, when a number fits, and the row is not empty or `newRows` is on | The lowest number that fits |
        | `give`, when a number may be given | The lowest such number |
        | `giveBack` | The first legal card in the order 1 to 11, Switch, Zap, X, No! |
        | Otherwise | None. You are told that it is your turn |

        Orders can be given before the start. They act on the step during which they are set, and last until you switch them
        off or resign. They make no move while your autoplay is `all`, or while a bot stands in for you. A step that they
        answer sends no notification.

        Setting them changes nothing that another reader gets, and their moves are ordinary events. Only the speed of such a
        move can tell the others something about your hand. A move of your own that races one of theirs
        either stands or gets 409.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              routine: true
              newRows: false
            schema:
              $ref: "#/components/schemas/OrdersRequest"
      responses:
        "200":
          description: Your orders.
          content:
            application/json:
              examples:
                Orders:
                  $ref: "#/components/examples/Orders"
              schema:
                $ref: "#/components/schemas/Orders"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlaying"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      summary: Change my standing orders
      operationId: updateOrders
      tags:
        - Playing over days
      description: |-
        This is like `setOrders`, but a field that you leave out stays as it is. So it undoes nothing that another device has changed.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              newRows: true
            schema:
              $ref: "#/components/schemas/OrdersUpdate"
      responses:
        "200":
          description: Your orders.
          content:
            application/json:
              examples:
                Orders:
                  $ref: "#/components/examples/Orders"
              schema:
                $ref: "#/components/schemas/Orders"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotPlaying"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/games:
    get:
      summary: List my games
      operationId: listMyGames
      tags:
        - Playing over days
      description: |-
        This list is your inbox. Your turns come first, by deadline. Then come the games that are playing, waiting, finished and abandoned, each newest first. With `If-None-Match` and `wait` it waits until the page changes, so one poll serves all your games. The list may be a moment behind a move, so read the game before you act. `turn=mine` with any `status` but `playing` gets 400. With `with` or `result`, a request looks through 500 games at most, so a page may be short or empty and still have a `next`.

        Scope: `read`.
      security:
        - bearer: []
        - oauth:
            - read
      parameters:
        - schema:
            type: string
            enum:
              - mine
            description: Only the games in which you must act are listed.
          required: false
          description: Only the games in which you must act are listed.
          name: turn
          in: query
        - schema:
            $ref: "#/components/schemas/Status"
            description: Only the games with this status are listed.
          required: false
          description: Only the games with this status are listed.
          name: status
          in: query
        - schema:
            type: string
            pattern: ^[\w-]{1,64}$
            description: Only the games in which this player has a seat too are listed.
          required: false
          description: Only the games in which this player has a seat too are listed.
          name: with
          in: query
        - schema:
            type: string
            enum:
              - won
              - lost
            description: Only the finished games with this result for your seat are listed. A shared win is `won`.
          required: false
          description: Only the finished games with this result for your seat are listed. A shared win is `won`.
          name: result
          in: query
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
      responses:
        "200":
          description: A page of your games.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                MyGameList:
                  $ref: "#/components/examples/MyGameList"
              schema:
                $ref: "#/components/schemas/MyGameList"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/chat:
    get:
      summary: Read the chat
      operationId: listChat
      tags:
        - Playing over days
      description: |-
        Only the game's players may read its chat, and not with a `read` token. It comes oldest first, without the messages of those whom you have blocked. With `If-None-Match` and `wait` it waits until the page changes; use `after` to keep that page at the end of a long chat.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            default: 0
            description: Only the messages after this `number` are listed.
          required: false
          description: Only the messages after this `number` are listed.
          name: after
          in: query
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
      responses:
        "200":
          description: A page of messages.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                Chat:
                  $ref: "#/components/examples/Chat"
              schema:
                $ref: "#/components/schemas/Chat"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      summary: Say something
      operationId: sendChat
      tags:
        - Playing over days
      description: |-
        The game's players may write before, during and after it. A message does not raise the game's `version`. A key is remembered for the chat's next 20 messages.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              text: Good luck!
            schema:
              $ref: "#/components/schemas/ChatRequest"
      responses:
        "201":
          description: The message.
          content:
            application/json:
              examples:
                ChatMessage:
                  $ref: "#/components/examples/ChatMessage"
              schema:
                $ref: "#/components/schemas/ChatMessage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAPlayerOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/device-codes:
    post:
      summary: Sign in another device
      operationId: createDeviceCode
      tags:
        - Account
      description: |-
        Makes a device code, which `signIn` trades for a token on another device. The code works once, within ten minutes, and ends with the token that made it.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "201":
          description: The code, shown once.
          content:
            application/json:
              examples:
                DeviceCode:
                  $ref: "#/components/examples/DeviceCode"
              schema:
                $ref: "#/components/schemas/DeviceCode"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/recovery-code:
    post:
      summary: Get a new recovery code
      operationId: replaceRecoveryCode
      tags:
        - Account
      description: |-
        Replaces your recovery code. The old one stops working even if the answer is lost, so in that case ask again.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "201":
          description: The code, shown once.
          content:
            application/json:
              examples:
                RecoveryCode:
                  $ref: "#/components/examples/RecoveryCode"
              schema:
                $ref: "#/components/schemas/RecoveryCode"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens:
    get:
      summary: List my tokens
      operationId: listTokens
      tags:
        - Account
      description: |-
        Lists each token's name, scopes, browser and last use. The tokens themselves are not stored, and so cannot be shown.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json:
              examples:
                TokenList:
                  $ref: "#/components/examples/TokenList"
              schema:
                $ref: "#/components/schemas/TokenList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      summary: Create a token
      operationId: createToken
      tags:
        - Account
      description: |-
        Makes a further token. Give a bot `play`, and a dashboard `read`. It is refused once you have 200 tokens.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: My bot
              scopes:
                - read
                - play
            schema:
              $ref: "#/components/schemas/TokenRequest"
      responses:
        "201":
          description: The token.
          content:
            application/json:
              examples:
                NewToken:
                  $ref: "#/components/examples/NewToken"
              schema:
                $ref: "#/components/schemas/NewToken"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/revocation-preview:
    get:
      summary: See what a revocation would end
      operationId: previewRevocation
      tags:
        - Account
      description: |-
        Lists what `revokeToken` or `revokeOtherTokens` would end, so that the player can choose what to keep.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: Ask about revoking this token. Without it, ask about all others.
          required: false
          description: Ask about revoking this token. Without it, ask about all others.
          name: tokenId
          in: query
      responses:
        "200":
          description: What would end.
          content:
            application/json:
              examples:
                RevocationPreview:
                  $ref: "#/components/examples/RevocationPreview"
              schema:
                $ref: "#/components/schemas/RevocationPreview"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens/{id}:
    delete:
      summary: Revoke a token
      operationId: revokeToken
      tags:
        - Account
      description: |-
        The token can no longer change the account, and stops working within 5 seconds. Its push subscriptions and unused codes end with it. So does what it has set up, and so on down: tokens, webhooks, the mail address and the recovery code. That includes a device that signed in with such a code or address, and holds even if the token has signed out meanwhile. The token in use stays, with what it has set up, and so does the recovery code of the sign-up. After a 5xx, send the request again.

        Revoking the token in use signs out. What that token has set up then stays.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the token.
          required: true
          description: The id of the token.
          name: id
          in: path
        - schema:
            type: string
            pattern: ^((email|recoveryCode|[0-9a-f]{16}|wh_[A-Za-z0-9]{16})(,(email|recoveryCode|[0-9a-f]{16}|wh_[A-Za-z0-9]{16}))*)?$
            description: "What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping
              a token does not keep what it has set up."
          required: false
          description: "What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping
            a token does not keep what it has set up."
          name: keep
          in: query
      responses:
        "200":
          description: What has ended.
          content:
            application/json:
              examples:
                Revocation:
                  $ref: "#/components/examples/Revocation"
              schema:
                $ref: "#/components/schemas/Revocation"
        "204":
          description: The token in use is signed out.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens/revoke-others:
    post:
      summary: Sign out all others
      operationId: revokeOtherTokens
      tags:
        - Account
      description: |-
        Revokes every token but the one in use. It also ends the webhooks, push subscriptions, mail address and recovery code that this token did not set up, also where their maker has signed out, or is unknown. The recovery code of the sign-up stays. After a 5xx, send the request again.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            pattern: ^((email|recoveryCode|[0-9a-f]{16}|wh_[A-Za-z0-9]{16})(,(email|recoveryCode|[0-9a-f]{16}|wh_[A-Za-z0-9]{16}))*)?$
            description: "What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping
              a token does not keep what it has set up."
          required: false
          description: "What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping
            a token does not keep what it has set up."
          name: keep
          in: query
      responses:
        "200":
          description: What has ended.
          content:
            application/json:
              examples:
                Revocation:
                  $ref: "#/components/examples/Revocation"
              schema:
                $ref: "#/components/schemas/Revocation"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/data:
    get:
      summary: Download my data
      operationId: getMyData
      tags:
        - Account
      description: |-
        Returns all that is stored about you, without secrets, and without the reports and blocks of others. Games are named by their ids. A banned player may call this too.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "200":
          description: The player's data.
          content:
            application/json:
              examples:
                PlayerData:
                  $ref: "#/components/examples/PlayerData"
              schema:
                $ref: "#/components/schemas/PlayerData"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScope"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/webhooks:
    get:
      summary: List my webhooks
      operationId: listWebhooks
      tags:
        - Notifications
      description: |-
        Lists your webhooks, oldest first and without their secrets.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              examples:
                WebhookList:
                  $ref: "#/components/examples/WebhookList"
              schema:
                $ref: "#/components/schemas/WebhookList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      summary: Create a webhook
      operationId: createWebhook
      tags:
        - Notifications
      description: |-
        Posts the notifications of all your games to a URL, signed by Standard Webhooks. A player may have 20 webhooks and push subscriptions in all.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              url: https://bot.example/help
              events:
                - game.turn
                - game.ended
            schema:
              $ref: "#/components/schemas/CreateWebhookRequest"
      responses:
        "201":
          description: The new webhook.
          content:
            application/json:
              examples:
                NewWebhook:
                  $ref: "#/components/examples/NewWebhook"
              schema:
                $ref: "#/components/schemas/NewWebhook"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/webhooks/{id}:
    delete:
      summary: Delete a webhook
      operationId: deleteWebhook
      tags:
        - Notifications
      description: |-
        The webhook gets nothing more, not even the deliveries that are still pending.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the webhook.
          required: true
          description: The id of the webhook.
          name: id
          in: path
      responses:
        "204":
          description: The webhook is gone.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/webhooks/{id}/test:
    post:
      summary: Test a webhook
      operationId: testWebhook
      tags:
        - Notifications
      description: |-
        Queues a `webhook.test` notification, which is signed and retried like any other. `listDeliveries` shows how it went.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the webhook.
          required: true
          description: The id of the webhook.
          name: id
          in: path
      responses:
        "202":
          description: The queued delivery.
          content:
            application/json:
              examples:
                Delivery:
                  $ref: "#/components/examples/Delivery"
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/webhooks/{id}/deliveries:
    get:
      summary: Read a webhook's delivery log
      operationId: listDeliveries
      tags:
        - Notifications
      description: |-
        Lists the deliveries of the last 7 days, newest first, each with its attempts.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the webhook.
          required: true
          description: The id of the webhook.
          name: id
          in: path
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of deliveries.
          content:
            application/json:
              examples:
                DeliveryList:
                  $ref: "#/components/examples/DeliveryList"
              schema:
                $ref: "#/components/schemas/DeliveryList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/push-key:
    get:
      summary: Get the key for Web Push
      operationId: getPushKey
      tags:
        - Notifications
      description: Returns the service's public VAPID key. Pass it to the browser's `pushManager.subscribe` as
        `applicationServerKey`.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      responses:
        "200":
          description: The key, which never changes.
          content:
            application/json:
              examples:
                PushKey:
                  $ref: "#/components/examples/PushKey"
              schema:
                $ref: "#/components/schemas/PushKey"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/push-subscriptions:
    get:
      summary: List my push subscriptions
      operationId: listPushSubscriptions
      tags:
        - Notifications
      description: |-
        Lists the browsers that get your notifications by Web Push, oldest first. A subscription is removed when its push service answers 404 or 410.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of subscriptions.
          content:
            application/json:
              examples:
                PushSubscriptionList:
                  $ref: "#/components/examples/PushSubscriptionList"
              schema:
                $ref: "#/components/schemas/PushSubscriptionList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      summary: Subscribe a browser
      operationId: createPushSubscription
      tags:
        - Notifications
      description: |-
        Takes a browser's `PushSubscription.toJSON()` as it is. The same endpoint again replaces its subscription. It ends when the token that made it is revoked. A message decrypts to the JSON `{type, title, body, url, gameId, timestamp}`. A player may have 20 webhooks and push subscriptions in all.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              endpoint: https://push.example/send/dP4k
              expirationTime: null
              keys:
                p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
                auth: BTBZMqHH6r4Tts7J_aSIgg
            schema:
              $ref: "#/components/schemas/CreatePushSubscriptionRequest"
      responses:
        "201":
          description: The subscription.
          content:
            application/json:
              examples:
                PushSubscription:
                  $ref: "#/components/examples/PushSubscription"
              schema:
                $ref: "#/components/schemas/PushSubscription"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/push-subscriptions/{id}:
    delete:
      summary: Delete a push subscription
      operationId: deletePushSubscription
      tags:
        - Notifications
      description: |-
        The browser gets nothing more, not even the messages that are still waiting.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the subscription.
          required: true
          description: The id of the subscription.
          name: id
          in: path
      responses:
        "204":
          description: The subscription is gone.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/export:
    get:
      summary: Export a game
      operationId: getExport
      tags:
        - Histories
      description: Returns a finished or abandoned game as one document, which anyone can check offline.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The export.
          content:
            application/json:
              examples:
                GameExport:
                  $ref: "#/components/examples/GameExport"
              schema:
                $ref: "#/components/schemas/GameExport"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotFinished"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/transcript:
    get:
      summary: Read a game as text
      operationId: getTranscript
      tags:
        - Histories
      description: Tells a finished or abandoned game in English, for people to read. Its wording may change.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The transcript.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotFinished"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/exports:
    get:
      summary: Export all my games
      operationId: listMyExports
      tags:
        - Histories
      description: |-
        Lists the exports of your finished games and then of your abandoned ones, each newest first. A page ends early at 3 MB. A banned player may call this too.

        Scope: `read`.
      security:
        - bearer: []
        - oauth:
            - read
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of exports.
          content:
            application/json:
              examples:
                GameExportList:
                  $ref: "#/components/examples/GameExportList"
              schema:
                $ref: "#/components/schemas/GameExportList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/stats:
    get:
      summary: My statistics
      operationId: getMyStats
      tags:
        - Histories
      description: |-
        The figures cover your finished games, and those that were abandoned because every player resigned, which nobody has won. Games that never started and imports do not count.

        Scope: `read`.
      security:
        - bearer: []
        - oauth:
            - read
      parameters:
        - schema:
            type: string
            enum:
              - own
            description: Leaves out practice games, and what a bot or the clock did in your seat. A game that a bot finished for you
              counts, but not as a win. Moves by autoplay count as your own. The same goes for `theirWins`.
          required: false
          description: Leaves out practice games, and what a bot or the clock did in your seat. A game that a bot finished for you
            counts, but not as a win. Moves by autoplay count as your own. The same goes for `theirWins`.
          name: only
          in: query
        - schema:
            type: string
            pattern: ^[\w-]{1,64}$
            description: Only the games in which this player had a seat too are counted. An unknown id has none.
          required: false
          description: Only the games in which this player had a seat too are counted. An unknown id has none.
          name: with
          in: query
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              examples:
                Stats:
                  $ref: "#/components/examples/Stats"
              schema:
                $ref: "#/components/schemas/Stats"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/replays:
    post:
      summary: Import a game
      operationId: importReplay
      tags:
        - Histories
      description: |-
        Checks an export, and stores it as a read-only copy under a new id. Only you can read the copy of a private game, and any other is unlisted. The player ids in it grant no seat, list row, statistic or notification. The body may have 2 MB.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            examples:
              GameExport:
                $ref: "#/components/examples/GameExport"
            schema:
              $ref: "#/components/schemas/GameExport"
      responses:
        "201":
          description: The copy, at its end.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/InvalidExportOrIdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/forks:
    post:
      summary: Play on from a position
      operationId: forkGame
      tags:
        - Histories
      description: |-
        Makes a practice game that goes on at once from a position of a game that is over, against bots. The pile keeps its order; later deals come from a fresh secret. It is private if its parent is, and else unlisted. A position in which a resigned seat already has the points to win gets 400.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              at: 42
              seat: 1
            schema:
              $ref: "#/components/schemas/ForkRequest"
      responses:
        "201":
          description: The new game.
          content:
            application/json:
              examples:
                GameView:
                  $ref: "#/components/examples/GameView"
              schema:
                $ref: "#/components/schemas/GameView"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/GameNotFinishedOrLimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs:
    post:
      summary: Make a club
      operationId: createClub
      tags:
        - Clubs
      description: |-
        Makes a club with you as its first member. You are also an organiser, which is a member who may manage the others and start seasons. Pass on the club's `url` to let others in.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Harbour Club
            schema:
              $ref: "#/components/schemas/ClubRequest"
      responses:
        "201":
          description: The new club.
          content:
            application/json:
              examples:
                Club:
                  $ref: "#/components/examples/Club"
              schema:
                $ref: "#/components/schemas/Club"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/clubs:
    get:
      summary: List my clubs
      operationId: listMyClubs
      tags:
        - Clubs
      description: |-
        Lists the clubs of which you are a member, in the order of their ids.

        Scope: `read`.
      security:
        - bearer: []
        - oauth:
            - read
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of your clubs.
          content:
            application/json:
              examples:
                ClubList:
                  $ref: "#/components/examples/ClubList"
              schema:
                $ref: "#/components/schemas/ClubList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}:
    get:
      summary: Get a club
      operationId: getClub
      tags:
        - Clubs
      description: A club is visible to its members, and to whoever sends its invite as `Help-Invite`. With `If-None-Match`
        and `wait` it waits until the club changes.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The club.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                Club:
                  $ref: "#/components/examples/Club"
              schema:
                $ref: "#/components/schemas/Club"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/join:
    post:
      summary: Join a club
      operationId: joinClub
      tags:
        - Clubs
      description: |-
        Makes you a member, and joining again is harmless. A club has at most 200 members. You play from the next season.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              invite: Zr7Hq2LmX0aPdT4nBc9sWe
            schema:
              $ref: "#/components/schemas/JoinClubRequest"
      responses:
        "200":
          description: The club, with you in it.
          content:
            application/json:
              examples:
                Club:
                  $ref: "#/components/examples/Club"
              schema:
                $ref: "#/components/schemas/Club"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/RemovedOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/invite:
    post:
      summary: Replace the invite
      operationId: renewClubInvite
      tags:
        - Clubs
      description: |-
        An organiser gets a new invite for the club. The old one stops working, and the members stay.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: The club, with its new invite.
          content:
            application/json:
              examples:
                Club:
                  $ref: "#/components/examples/Club"
              schema:
                $ref: "#/components/schemas/Club"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAnOrganiserOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/members/{playerId}:
    patch:
      summary: Name or dismiss an organiser
      operationId: updateMember
      tags:
        - Clubs
      description: |-
        An organiser makes a member an organiser, or a plain member again. A club always keeps at least one organiser.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the member.
          required: true
          description: The id of the member.
          name: playerId
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              organiser: true
            schema:
              $ref: "#/components/schemas/MemberRequest"
      responses:
        "200":
          description: The club.
          content:
            application/json:
              examples:
                Club:
                  $ref: "#/components/examples/Club"
              schema:
                $ref: "#/components/schemas/Club"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAnOrganiserOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/LastOrganiser"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Leave, or remove a member
      operationId: removeMember
      tags:
        - Clubs
      description: |-
        With your own id, you leave. Removing another member takes an organiser's `manage` token, and that player then gets `removed` from `joinClub`. Call `renewClubInvite` too, so that they cannot look in. A running game goes on either way. When the last organiser leaves, the longest-standing member who is not banned becomes one, and gets `club.inherited`. When the last member leaves, the club and its seasons are erased.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the member.
          required: true
          description: The id of the member.
          name: playerId
          in: path
      responses:
        "204":
          description: The player is no member any more.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAnOrganiserOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/seasons:
    post:
      summary: Start a season
      operationId: startSeason
      tags:
        - Clubs
      description: |-
        An organiser starts a season, and need not play in it. Each round seats every player at one table. The first round's games start at once, and each further round when the last game of the one before ends. Pairs meet again as seldom as possible. Whoever has left the club or is banned is not seated again, and with fewer than three players left the season finishes. A club runs one season at a time, and has at most 500. All its games count against your allowance at once.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Winter
              rounds: 5
              seats: 4
              rules:
                pointsToWin: 1
            schema:
              $ref: "#/components/schemas/SeasonRequest"
      responses:
        "201":
          description: The season, with its first round.
          content:
            application/json:
              examples:
                Season:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAnOrganiserOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/TooFewPlayersOrLimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/seasons/{seasonId}:
    get:
      summary: Get a season
      operationId: getSeason
      tags:
        - Clubs
      description: Whoever may see the club may see its seasons. The answer may be a moment behind a move. With
        `If-None-Match` and `wait` it waits until the season changes, though a change of `waitingFor` alone may end the
        wait up to 10 seconds late.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the season.
          required: true
          description: The id of the season.
          name: seasonId
          in: path
        - schema:
            type: number
            minimum: 0
            maximum: 25
            description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          required: false
          description: Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`.
          name: wait
          in: query
        - schema:
            type: string
            enum:
              - last
            description: "With `last`, only the latest round is listed. Ask so while you watch: earlier rounds never change."
          required: false
          description: "With `last`, only the latest round is listed. Ask so while you watch: earlier rounds never change."
          name: rounds
          in: query
        - schema:
            type: string
            description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          required: false
          description: The `ETag` that you hold. If nothing has changed, the answer is 304.
          name: If-None-Match
          in: header
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The season.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
          content:
            application/json:
              examples:
                Season:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              description: Names this reader's view.
              schema:
                type: string
            Retry-After:
              description: Seconds to wait before asking again.
              schema:
                type: integer
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Call a season off
      operationId: cancelSeason
      tags:
        - Clubs
      description: |-
        An organiser ends a season early. Its running games go on and count, and no new round starts. A season that is over stays as it is.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the season.
          required: true
          description: The id of the season.
          name: seasonId
          in: path
      responses:
        "200":
          description: The season.
          content:
            application/json:
              examples:
                Season:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/NotAnOrganiserOrInsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/seasons/{seasonId}/standings:
    get:
      summary: Download the standings
      operationId: getStandingsCsv
      tags:
        - Clubs
      description: The file is CSV in UTF-8 with a byte order mark, and has the columns `rank`, `name`, `games`, `points`,
        `score` and `playerId`. A name that a spreadsheet would take for a formula or a number gets an apostrophe before
        it.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the club.
          required: true
          description: The id of the club.
          name: id
          in: path
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the season.
          required: true
          description: The id of the season.
          name: seasonId
          in: path
        - schema:
            type: string
            enum:
              - comma
              - semicolon
            default: comma
            description: With semicolons, the decimal mark is a comma.
          required: false
          description: With semicolons, the decimal mark is a comma.
          name: separator
          in: query
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      responses:
        "200":
          description: The standings.
          content:
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/live:
    get:
      summary: Find the socket
      operationId: getLive
      tags:
        - Live updates
      description: Returns the address of the WebSocket. Send it `LiveClientMessage`s, and it sends you `LiveServerMessage`s.
        The section "Live updates" of the introduction tells how.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      responses:
        "200":
          description: Where to connect.
          content:
            application/json:
              examples:
                Live:
                  $ref: "#/components/examples/Live"
              schema:
                $ref: "#/components/schemas/Live"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/email:
    get:
      summary: Read my mail settings
      operationId: getEmail
      tags:
        - Mail
      description: |-
        Returns your address, and what is mailed there.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "200":
          description: Your mail settings.
          content:
            application/json:
              examples:
                MailSettings:
                  $ref: "#/components/examples/MailSettings"
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/MailOff"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    put:
      summary: Ask for a mail address
      operationId: setEmail
      tags:
        - Mail
      description: |-
        Mails a code there, good for 24 hours, and nothing else until `confirmEmail`. The answer is the same for an address that another account has. If you have an address, the new one takes over its `events`, and its `language` and `timeZone` unless you name them.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              address: north@example.org
              language: en
            schema:
              $ref: "#/components/schemas/EmailRequest"
      responses:
        "202":
          description: The code is on its way.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      summary: Choose what is mailed
      operationId: updateEmail
      tags:
        - Mail
      description: |-
        Changes the settings of your confirmed address. With an empty list of `events`, the address only serves to sign you in.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              events:
                - game.turn
                - game.invited
            schema:
              $ref: "#/components/schemas/MailSettingsRequest"
      responses:
        "200":
          description: Your mail settings.
          content:
            application/json:
              examples:
                MailSettings:
                  $ref: "#/components/examples/MailSettings"
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Remove my mail address
      operationId: deleteEmail
      tags:
        - Mail
      description: |-
        Removes your address, also one that is not confirmed yet. A confirmed one gets one last mail, and mailed codes stop working.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "204":
          description: You have no address.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/email/confirmation:
    post:
      summary: Confirm my mail address
      operationId: confirmEmail
      tags:
        - Mail
      description: |-
        Takes the code that `setEmail` has mailed. It counts only for the account that asked, and signs nobody in. Your former address gets one last mail, and its codes stop working. If another account has the address, the answer is `address-in-use` and names it, and the code stays good. Offer to sign in there.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              code: 7K2M-9XQ4-HT6B
            schema:
              $ref: "#/components/schemas/EmailConfirmation"
      responses:
        "200":
          description: Your mail settings.
          content:
            application/json:
              examples:
                MailSettings:
                  $ref: "#/components/examples/MailSettings"
              schema:
                $ref: "#/components/schemas/MailSettings"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/AddressInUseOrMailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/WrongCode"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Drop my unconfirmed address
      operationId: cancelEmailConfirmation
      tags:
        - Mail
      description: |-
        Drops the address that you have asked for, and its codes stop working. Your confirmed one stays.

        Scope: `manage`.
      security:
        - bearer: []
      responses:
        "204":
          description: No address waits to be confirmed.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-in-mails:
    post:
      summary: Have a sign-in code mailed
      operationId: sendSignInMail
      tags:
        - Mail
      description: Mails a code that `signIn` takes once, within 30 minutes. The answer is the same whether or not an account
        has the address. Once it has had `codeMailsPerDay` in 24 hours, a pause follows each mail, which doubles from 5
        to 240 minutes. That mail's code lasts longer by its pause, so after `rate-limited`, point to the newest mail.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              address: north@example.org
            schema:
              $ref: "#/components/schemas/SignInMailRequest"
      responses:
        "202":
          description: If an account has the address, the code is on its way.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/unsubscribe/{id}:
    post:
      summary: Unsubscribe with one click
      operationId: unsubscribe
      tags:
        - Mail
      description: Ends all notifications by mail (RFC 8058). It needs no token, and takes any body. The address stays.
      security: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the subscription, from the mail's `List-Unsubscribe`.
          required: true
          description: The id of the subscription, from the mail's `List-Unsubscribe`.
          name: id
          in: path
      responses:
        "204":
          description: No more notifications are mailed.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    get:
      summary: Find the page that unsubscribes
      operationId: openUnsubscribeLink
      tags:
        - Mail
      description: Changes nothing, since mail scanners open every link. A browser is led on to a page that asks.
      security: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the subscription, from the mail's `List-Unsubscribe`.
          required: true
          description: The id of the subscription, from the mail's `List-Unsubscribe`.
          name: id
          in: path
      responses:
        "200":
          description: That page's address.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/MailOff"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/oauth/codes:
    post:
      summary: Let an app in
      operationId: createOAuthCode
      tags:
        - OAuth
      description: |-
        The consent page calls this once the player has agreed. An app never does: the section "Signing in with OAuth" of the introduction has its side.

        Scope: `manage`.
      security:
        - bearer: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              clientId: My client
              redirectUri: https://client.example/
              scope: play
              codeChallenge: E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM
            schema:
              $ref: "#/components/schemas/OAuthCodeRequest"
      responses:
        "201":
          description: The code for the app.
          content:
            application/json:
              examples:
                OAuthCode:
                  $ref: "#/components/examples/OAuthCode"
              schema:
                $ref: "#/components/schemas/OAuthCode"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/mail-stops:
    post:
      summary: Stop or allow mail to an address
      operationId: setMailStop
      tags:
        - Running a site
      description: A stopped address gets no mail at all. Stop one after a bounce or a complaint that reached you and not the
        service, or lift its stop.
      security:
        - operator: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              address: gone@example.org
              reason: bounce
            schema:
              $ref: "#/components/schemas/MailStopRequest"
      responses:
        "204":
          description: It is noted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/MailOff"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/site:
    get:
      summary: Describe the site
      operationId: getSite
      tags:
        - Running a site
      description: Returns what the site's operator has chosen. A client should link to the imprint and the privacy notice,
        where they are set.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      responses:
        "200":
          description: The site.
          content:
            application/json:
              examples:
                Site:
                  $ref: "#/components/examples/Site"
              schema:
                $ref: "#/components/schemas/Site"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/notice:
    put:
      summary: Tell everybody something
      operationId: setNotice
      tags:
        - Running a site
      description: "`getSite` has the text as `notice` until you replace or end it, and every page shows it."
      security:
        - operator: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              text: The site pauses for an upgrade on Sunday at 10:00.
            schema:
              $ref: "#/components/schemas/SiteNotice"
      responses:
        "200":
          description: The notice.
          content:
            application/json:
              examples:
                SiteNotice:
                  $ref: "#/components/examples/SiteNotice"
              schema:
                $ref: "#/components/schemas/SiteNotice"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/games/{id}:
    delete:
      summary: Hide a game
      operationId: hideGame
      tags:
        - Running a site
      description: "From now on the game is `not-found` to everyone, and in no list. A running game is played to its end as
        with `autoplay: all`, and nobody is notified. This cannot be undone."
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the game.
          required: true
          description: The id of the game.
          name: id
          in: path
      responses:
        "204":
          description: The game is hidden.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/status:
    get:
      summary: See how the site is doing
      operationId: getStatus
      tags:
        - Running a site
      description: The figures are right to within a minute.
      security:
        - operator: []
      responses:
        "200":
          description: The figures.
          content:
            application/json:
              examples:
                SiteStatus:
                  $ref: "#/components/examples/SiteStatus"
              schema:
                $ref: "#/components/schemas/SiteStatus"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /metrics:
    get:
      summary: Read the metrics
      operationId: getMetrics
      tags:
        - Running a site
      description: Returns the figures of `getStatus`, and this server's requests and jobs by outcome and duration, in
        Prometheus's text format. On AWS it is `not-found`.
      security:
        - operator: []
      responses:
        "200":
          description: The metrics.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/players:
    get:
      summary: Find players
      operationId: findPlayers
      tags:
        - Running a site
      description: Lists the players whose name matches, in the order of their ids. Several players may have one name.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            maxLength: 200
            default: ""
            description: The name must hold this text. Case and accents do not matter.
          required: false
          description: The name must hold this text. Case and accents do not matter.
          name: name
          in: query
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              examples:
                PlayerRecordList:
                  $ref: "#/components/examples/PlayerRecordList"
              schema:
                $ref: "#/components/schemas/PlayerRecordList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/players/{id}:
    patch:
      summary: Ban or rename a player
      operationId: updatePlayer
      tags:
        - Running a site
      description: "Within 5 seconds a banned player gets `banned` with every token and code, except for their own data and
        exports, and from `deleteMe`. They get no notifications, and their games are played as with `autoplay: all`. A
        club that only they could run gets another organiser. Lifting the ban restores everything else."
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              banned: true
            schema:
              $ref: "#/components/schemas/PlayerChange"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              examples:
                PlayerRecord:
                  $ref: "#/components/examples/PlayerRecord"
              schema:
                $ref: "#/components/schemas/PlayerRecord"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Delete an account
      operationId: deletePlayer
      tags:
        - Running a site
      description: Does what `deleteMe` would do for that player. This cannot be undone.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: id
          in: path
      responses:
        "204":
          description: The account is gone.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/players/{id}/recovery-code:
    post:
      summary: Let a player back in
      operationId: recoverPlayer
      tags:
        - Running a site
      description: Makes a new recovery code for a player who has lost every way in. It ends their tokens, other codes,
        webhooks and push subscriptions, and clears their mail address.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: id
          in: path
      responses:
        "201":
          description: The code, shown once.
          content:
            application/json:
              examples:
                RecoveryCode:
                  $ref: "#/components/examples/RecoveryCode"
              schema:
                $ref: "#/components/schemas/RecoveryCode"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/players/{id}/data:
    get:
      summary: Download a player's data
      operationId: getPlayerData
      tags:
        - Running a site
      description: Returns what `getMyData` gives that player, so it can be passed on to them as it is.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: id
          in: path
      responses:
        "200":
          description: The player's data.
          content:
            application/json:
              examples:
                PlayerData:
                  $ref: "#/components/examples/PlayerData"
              schema:
                $ref: "#/components/schemas/PlayerData"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/reports:
    post:
      summary: Report a player
      operationId: createReport
      tags:
        - Running a site
      description: |-
        Tells the site's operator, and nobody else. The report keeps that player's last 20 chat lines in the game.

        Scope: `play`.
      security:
        - bearer: []
        - oauth:
            - play
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          required: false
          description: "Makes a retry safe: the same key and body get the first success again, and change nothing."
          name: Idempotency-Key
          in: header
        - schema:
            type: string
            description: The `invite` of a private game or of a club, for a reader who is not in it.
          required: false
          description: The `invite` of a private game or of a club, for a reader who is not in it.
          name: Help-Invite
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              playerId: Xc41mQpT7vLw0aZk
              text: Insults in the chat.
            schema:
              $ref: "#/components/schemas/ReportRequest"
      responses:
        "201":
          description: The report is stored.
          content:
            application/json:
              examples:
                NewReport:
                  $ref: "#/components/examples/NewReport"
              schema:
                $ref: "#/components/schemas/NewReport"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/reports:
    get:
      summary: List the open reports
      operationId: listReports
      tags:
        - Running a site
      description: Lists the reports that are not closed, oldest first. A report is erased when its author deletes their
        account, and 30 days after the reported player does.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of reports.
          content:
            application/json:
              examples:
                ReportList:
                  $ref: "#/components/examples/ReportList"
              schema:
                $ref: "#/components/schemas/ReportList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/operator/reports/{id}:
    delete:
      summary: Close a report
      operationId: closeReport
      tags:
        - Running a site
      description: The report is erased, with the chat lines that it kept. Nobody is told.
      security:
        - operator: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the report.
          required: true
          description: The id of the report.
          name: id
          in: path
      responses:
        "204":
          description: The report is gone.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/contacts:
    get:
      summary: List my contacts
      operationId: listContacts
      tags:
        - People
      description: |-
        Contacts are the players with whom you share a club, or a table in your last 200 games. The latest come first. Players whom you have blocked are left out. Invite them as `guests` in `createGame`.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of contacts.
          content:
            application/json:
              examples:
                ContactList:
                  $ref: "#/components/examples/ContactList"
              schema:
                $ref: "#/components/schemas/ContactList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/bots:
    get:
      summary: List the bots that want to be invited
      operationId: listBots
      tags:
        - People
      description: Lists other authors' bots that have set `listed` with `updateMe`. Invite them as `guests` in `createGame`.
      security:
        - bearer: []
        - oauth:
            - read
        - {}
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of bots.
          content:
            application/json:
              examples:
                BotList:
                  $ref: "#/components/examples/BotList"
              schema:
                $ref: "#/components/schemas/BotList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Banned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/blocks:
    get:
      summary: List whom I have blocked
      operationId: listBlocks
      tags:
        - People
      description: |-
        Lists the players whom you have blocked. Those who are banned, or have deleted their account, are left out.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            maxLength: 512
            description: To get a further page, send the `next` of the page before it.
          required: false
          description: To get a further page, send the `next` of the page before it.
          name: cursor
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
            description: The page holds at most this many items.
          required: false
          description: The page holds at most this many items.
          name: limit
          in: query
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              examples:
                BlockList:
                  $ref: "#/components/examples/BlockList"
              schema:
                $ref: "#/components/schemas/BlockList"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/blocks/{playerId}:
    put:
      summary: Block a player
      operationId: blockPlayer
      tags:
        - People
      description: |-
        Neither of you can then invite or nudge the other, and seats that one holds for the other are freed. The player cannot join a table that you host, `rematch` does not seat you at theirs, and you get none of their chat. They are not told. Seasons may still seat you together.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: playerId
          in: path
      responses:
        "204":
          description: The player is blocked.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/LimitReached"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      summary: Unblock a player
      operationId: unblockPlayer
      tags:
        - People
      description: |-
        Ends a block, and that player's earlier chat shows again. Repeats change nothing.

        Scope: `manage`.
      security:
        - bearer: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 128
            description: The id of the player.
          required: true
          description: The id of the player.
          name: playerId
          in: path
      responses:
        "204":
          description: The player is not blocked.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/InsufficientScopeOrBanned"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/InternalError"
        "503":
          $ref: "#/components/responses/Unavailable"
webhooks:
  notification:
    post:
      operationId: receiveNotification
      tags:
        - Notifications
      summary: A notification
      description: A webhook of the `standard` format receives this, signed as Standard Webhooks lays down. Answer within 5
        seconds. Anything but 2xx and 410 is tried again, 11 times in all over a day, while it is still true.
        `Retry-After` is obeyed, and redirects are not followed. Notifications may arrive twice and out of order. A
        `giveBack` and the `play` after it share one `game.turn`, so a bot must go on moving until it is no longer on
        turn.
      security: []
      parameters:
        - schema:
            type: string
            description: The id is the same in every attempt. Use it to drop duplicates.
          required: true
          description: The id is the same in every attempt. Use it to drop duplicates.
          name: webhook-id
          in: header
        - schema:
            type: string
            description: This is the time of this attempt, in seconds since 1970.
          required: true
          description: This is the time of this attempt, in seconds since 1970.
          name: webhook-timestamp
          in: header
        - schema:
            type: string
            description: It is `v1,` followed by the base64 HMAC-SHA256 of `id.timestamp.body`. The key is what the secret holds in
              base64 after `whsec_`.
          required: true
          description: It is `v1,` followed by the base64 HMAC-SHA256 of `id.timestamp.body`. The key is what the secret holds in
            base64 after `whsec_`.
          name: webhook-signature
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              type: game.turn
              timestamp: "2026-01-10T18:30:00.000Z"
              data:
                title: It is your turn
                body: HELP! with East and Pixel.
                url: https://help.example/#/games/Gf3kP9sLw2QxZ7aD
                gameId: Gf3kP9sLw2QxZ7aD
                version: 17
                status: playing
                seat: 0
                players:
                  - seat: 1
                    playerId: k2VbN7cXq9RtY4mE
                    name: East
                  - seat: 2
                    playerId: bot-2
                    name: Bot 3
                deadline: "2026-01-12T18:30:00.000Z"
            schema:
              $ref: "#/components/schemas/Notification"
      responses:
        "200":
          description: Any 2xx counts as delivered. The body is ignored.
        "410":
          description: This answer disables the webhook.
