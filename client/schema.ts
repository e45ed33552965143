// Generated from openapi.yaml by `npm run spec`. Do not edit.

export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign up
         * @description Creates a player, with a token and a recovery code. Keep that code: `signIn` trades it for a new token when every token is lost.
         */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a code
         * @description Trades a recovery, device or mailed code for a new token. Case, spaces and punctuation do not matter.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ins/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See whose code this is
         * @description Names the account of a code, and does not use the code up. Anybody can send a link with a code, so show that name before you call `signIn`.
         */
        post: operations["previewSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who am I
         * @description Returns the player that the token belongs to, with their settings.
         *
         *     Scope: `read`.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete my account
         * @description Removes your name, chat, tokens, codes and notifications for good, and resigns your games. The games themselves stay whole, under your opaque id. Your name may still show for 30 seconds.
         *
         *     Scope: `manage`.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change my settings
         * @description Changes the fields that you send, and leaves the others. To the other players, a move made by autoplay looks like any other, apart from its speed. `getOrders` tells you which of your moves it made.
         *
         *     Scope: `manage`.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the service
         * @description Answers 200 while the store works. Once a write has failed, as on a full disk, it answers 503 until one succeeds.
         */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the lobby
         * @description The lobby lists the public games with a free seat, newest first. It waits for a change as `listMyGames` does.
         */
        get: operations["listOpenGames"];
        put?: never;
        /**
         * Create a game
         * @description Opens a table with you as its host, in seat 0. The game starts as soon as every seat is taken.
         *
         *     Scope: `play`.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat
         * @description Takes the lowest free seat. Joining again is harmless: it takes your seat back from a bot that stood in, and before the start it adds your `entropy` if you have sent none, which is how the host sends theirs.
         *
         *     Scope: `play`.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start now
         * @description Lets the host start before the table is full. With `bot`, bots of that level take the free seats. Without it, those seats are removed and the rest are renumbered.
         *
         *     Scope: `play`.
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Free a seat
         * @description Lets the host remove a player or a bot before the start, or stop holding a seat for somebody. Seat 0 gets 400.
         *
         *     Scope: `play`.
         */
        delete: operations["freeSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the invite
         * @description The host of a private game gets a new invite for it, also after the start. The old one stops working, and the players stay. The game's `version` does not change. Any other game gets 400.
         *
         *     Scope: `play`.
         */
        post: operations["renewInvite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Look at a game
         * @description Shows the game as you may see it: now, at the next change (`after` and `wait`), or in the past (`at` or `move`). Without a token you are a spectator. Send `If-None-Match`, and an unchanged game costs a 304. Of `after`, `at` and `move`, more than one gets 400. `after` with `seat` or `hands=true` gets 400 too. An `at` or a `move` past the game's latest, or a `seat` that the table does not have, gets 400. `wait` is ignored beside `at`, `move`, `seat` and `hands=true`.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's events
         * @description Lists the events, oldest first. While the game runs, you get what your seat would see at a table. Afterwards you get everything.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move
         * @description Send one of `you.legalMoves` with the view's `version`. The answer shows the game after your move and what the rules do by themselves (draws, skips, scores, a new deal), before any bot's move. It is checked for `version-conflict`, `game-not-playing` and `not-your-turn`, in this order.
         *
         *     Scope: `play`.
         */
        post: operations["makeMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave or resign
         * @description Before the start this frees your seat, or cancels the game if you are its host. After the start it is final: a bot plays the seat on, and its points neither win nor end the game. When every player has resigned, the game is abandoned.
         *
         *     Scope: `play`.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/more-time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give more time
         * @description Gives the player on turn a fresh `turnSeconds`, once for each step of a turn. Repeats change nothing.
         *
         *     Scope: `play`.
         */
        post: operations["giveMoreTime"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/nudge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Nudge the player on turn
         * @description Sends the player on turn a `game.reminder`, once per step. Repeats change nothing, whoever sends them. The answer does not tell whether that player has a way to be notified, or has blocked you.
         *
         *     Scope: `play`.
         */
        post: operations["nudge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a rematch
         * @description A rematch is a new game for the players of one that is over, with the same bots and options but no `seed`. All who ask get the same one, and the first is its host. A seat is held for each other player, who takes it by asking too or by joining, and declines it by resigning. A bot takes the place of a deleted account. If that game is called off, is over, has no room for you, or has a host whom you have blocked, you get another in the same way. The old game's `rematchId` tells whether one is waiting.
         *
         *     Scope: `play`.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my standing orders
         * @description Standing orders have the service make your routine moves in one game. This returns yours, and the moves that they have made. Nobody else can read them.
         *
         *     Scope: `play`.
         */
        get: operations["getOrders"];
        /**
         * Give standing orders
         * @description Standing orders have the service make your routine moves in one game.
         *     While `routine` is on, the first line that matches is played for you:
         *
         *     | Step | Move |
         *     | --- | --- |
         *     | Any step with exactly one legal move | That move |
         *     | `play`, when a number fits, and the row is not empty or `newRows` is on | The lowest number that fits |
         *     | `give`, when a number may be given | The lowest such number |
         *     | `giveBack` | The first legal card in the order 1 to 11, Switch, Zap, X, No! |
         *     | Otherwise | None. You are told that it is your turn |
         *
         *     Orders can be given before the start. They act on the step during which they are set, and last until you switch them
         *     off or resign. They make no move while your autoplay is `all`, or while a bot stands in for you. A step that they
         *     answer sends no notification.
         *
         *     Setting them changes nothing that another reader gets, and their moves are ordinary events. Only the speed of such a
         *     move can tell the others something about your hand. A move of your own that races one of theirs
         *     either stands or gets 409.
         *
         *     Scope: `play`.
         */
        put: operations["setOrders"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change my standing orders
         * @description This is like `setOrders`, but a field that you leave out stays as it is. So it undoes nothing that another device has changed.
         *
         *     Scope: `play`.
         */
        patch: operations["updateOrders"];
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my games
         * @description This list is your inbox. Your turns come first, by deadline. Then come the games that are playing, waiting, finished and abandoned, each newest first. With `If-None-Match` and `wait` it waits until the page changes, so one poll serves all your games. The list may be a moment behind a move, so read the game before you act. `turn=mine` with any `status` but `playing` gets 400. With `with` or `result`, a request looks through 500 games at most, so a page may be short or empty and still have a `next`.
         *
         *     Scope: `read`.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the chat
         * @description Only the game's players may read its chat, and not with a `read` token. It comes oldest first, without the messages of those whom you have blocked. With `If-None-Match` and `wait` it waits until the page changes; use `after` to keep that page at the end of a long chat.
         *
         *     Scope: `play`.
         */
        get: operations["listChat"];
        put?: never;
        /**
         * Say something
         * @description The game's players may write before, during and after it. A message does not raise the game's `version`. A key is remembered for the chat's next 20 messages.
         *
         *     Scope: `play`.
         */
        post: operations["sendChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/device-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in another device
         * @description Makes a device code, which `signIn` trades for a token on another device. The code works once, within ten minutes, and ends with the token that made it.
         *
         *     Scope: `manage`.
         */
        post: operations["createDeviceCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a new recovery code
         * @description Replaces your recovery code. The old one stops working even if the answer is lost, so in that case ask again.
         *
         *     Scope: `manage`.
         */
        post: operations["replaceRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tokens
         * @description Lists each token's name, scopes, browser and last use. The tokens themselves are not stored, and so cannot be shown.
         *
         *     Scope: `manage`.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Create a token
         * @description Makes a further token. Give a bot `play`, and a dashboard `read`. It is refused once you have 200 tokens.
         *
         *     Scope: `manage`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/revocation-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what a revocation would end
         * @description Lists what `revokeToken` or `revokeOtherTokens` would end, so that the player can choose what to keep.
         *
         *     Scope: `manage`.
         */
        get: operations["previewRevocation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description The token can no longer change the account, and stops working within 5 seconds. Its push subscriptions and unused codes end with it. So does what it has set up, and so on down: tokens, webhooks, the mail address and the recovery code. That includes a device that signed in with such a code or address, and holds even if the token has signed out meanwhile. The token in use stays, with what it has set up, and so does the recovery code of the sign-up. After a 5xx, send the request again.
         *
         *     Revoking the token in use signs out. What that token has set up then stays.
         *
         *     Scope: `manage`.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/revoke-others": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign out all others
         * @description Revokes every token but the one in use. It also ends the webhooks, push subscriptions, mail address and recovery code that this token did not set up, also where their maker has signed out, or is unknown. The recovery code of the sign-up stays. After a 5xx, send the request again.
         *
         *     Scope: `manage`.
         */
        post: operations["revokeOtherTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download my data
         * @description Returns all that is stored about you, without secrets, and without the reports and blocks of others. Games are named by their ids. A banned player may call this too.
         *
         *     Scope: `manage`.
         */
        get: operations["getMyData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my webhooks
         * @description Lists your webhooks, oldest first and without their secrets.
         *
         *     Scope: `manage`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Create a webhook
         * @description Posts the notifications of all your games to a URL, signed by Standard Webhooks. A player may have 20 webhooks and push subscriptions in all.
         *
         *     Scope: `manage`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description The webhook gets nothing more, not even the deliveries that are still pending.
         *
         *     Scope: `manage`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test a webhook
         * @description Queues a `webhook.test` notification, which is signed and retried like any other. `listDeliveries` shows how it went.
         *
         *     Scope: `manage`.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a webhook's delivery log
         * @description Lists the deliveries of the last 7 days, newest first, each with its attempts.
         *
         *     Scope: `manage`.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the key for Web Push
         * @description Returns the service's public VAPID key. Pass it to the browser's `pushManager.subscribe` as `applicationServerKey`.
         */
        get: operations["getPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/push-subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my push subscriptions
         * @description Lists the browsers that get your notifications by Web Push, oldest first. A subscription is removed when its push service answers 404 or 410.
         *
         *     Scope: `manage`.
         */
        get: operations["listPushSubscriptions"];
        put?: never;
        /**
         * Subscribe a browser
         * @description Takes a browser's `PushSubscription.toJSON()` as it is. The same endpoint again replaces its subscription. It ends when the token that made it is revoked. A message decrypts to the JSON `{type, title, body, url, gameId, timestamp}`. A player may have 20 webhooks and push subscriptions in all.
         *
         *     Scope: `manage`.
         */
        post: operations["createPushSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/push-subscriptions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a push subscription
         * @description The browser gets nothing more, not even the messages that are still waiting.
         *
         *     Scope: `manage`.
         */
        delete: operations["deletePushSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a game
         * @description Returns a finished or abandoned game as one document, which anyone can check offline.
         */
        get: operations["getExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/transcript": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game as text
         * @description Tells a finished or abandoned game in English, for people to read. Its wording may change.
         */
        get: operations["getTranscript"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all my games
         * @description Lists the exports of your finished games and then of your abandoned ones, each newest first. A page ends early at 3 MB. A banned player may call this too.
         *
         *     Scope: `read`.
         */
        get: operations["listMyExports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * My statistics
         * @description The figures cover your finished games, and those that were abandoned because every player resigned, which nobody has won. Games that never started and imports do not count.
         *
         *     Scope: `read`.
         */
        get: operations["getMyStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/replays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a game
         * @description Checks an export, and stores it as a read-only copy under a new id. Only you can read the copy of a private game, and any other is unlisted. The player ids in it grant no seat, list row, statistic or notification. The body may have 2 MB.
         *
         *     Scope: `play`.
         */
        post: operations["importReplay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play on from a position
         * @description Makes a practice game that goes on at once from a position of a game that is over, against bots. The pile keeps its order; later deals come from a fresh secret. It is private if its parent is, and else unlisted. A position in which a resigned seat already has the points to win gets 400.
         *
         *     Scope: `play`.
         */
        post: operations["forkGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a club
         * @description Makes a club with you as its first member. You are also an organiser, which is a member who may manage the others and start seasons. Pass on the club's `url` to let others in.
         *
         *     Scope: `manage`.
         */
        post: operations["createClub"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my clubs
         * @description Lists the clubs of which you are a member, in the order of their ids.
         *
         *     Scope: `read`.
         */
        get: operations["listMyClubs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a club
         * @description A club is visible to its members, and to whoever sends its invite as `Help-Invite`. With `If-None-Match` and `wait` it waits until the club changes.
         */
        get: operations["getClub"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a club
         * @description Makes you a member, and joining again is harmless. A club has at most 200 members. You play from the next season.
         *
         *     Scope: `play`.
         */
        post: operations["joinClub"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the invite
         * @description An organiser gets a new invite for the club. The old one stops working, and the members stay.
         *
         *     Scope: `manage`.
         */
        post: operations["renewClubInvite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}/members/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave, or remove a member
         * @description With your own id, you leave. Removing another member takes an organiser's `manage` token, and that player then gets `removed` from `joinClub`. Call `renewClubInvite` too, so that they cannot look in. A running game goes on either way. When the last organiser leaves, the longest-standing member who is not banned becomes one, and gets `club.inherited`. When the last member leaves, the club and its seasons are erased.
         *
         *     Scope: `play`.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /**
         * Name or dismiss an organiser
         * @description An organiser makes a member an organiser, or a plain member again. A club always keeps at least one organiser.
         *
         *     Scope: `manage`.
         */
        patch: operations["updateMember"];
        trace?: never;
    };
    "/v1/clubs/{id}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a season
         * @description An organiser starts a season, and need not play in it. Each round seats every player at one table. The first round's games start at once, and each further round when the last game of the one before ends. Pairs meet again as seldom as possible. Whoever has left the club or is banned is not seated again, and with fewer than three players left the season finishes. A club runs one season at a time, and has at most 500. All its games count against your allowance at once.
         *
         *     Scope: `manage`.
         */
        post: operations["startSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}/seasons/{seasonId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a season
         * @description Whoever may see the club may see its seasons. The answer may be a moment behind a move. With `If-None-Match` and `wait` it waits until the season changes, though a change of `waitingFor` alone may end the wait up to 10 seconds late.
         */
        get: operations["getSeason"];
        put?: never;
        post?: never;
        /**
         * Call a season off
         * @description An organiser ends a season early. Its running games go on and count, and no new round starts. A season that is over stays as it is.
         *
         *     Scope: `manage`.
         */
        delete: operations["cancelSeason"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clubs/{id}/seasons/{seasonId}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the standings
         * @description The file is CSV in UTF-8 with a byte order mark, and has the columns `rank`, `name`, `games`, `points`, `score` and `playerId`. A name that a spreadsheet would take for a formula or a number gets an apostrophe before it.
         */
        get: operations["getStandingsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the socket
         * @description Returns the address of the WebSocket. Send it `LiveClientMessage`s, and it sends you `LiveServerMessage`s. The section "Live updates" of the introduction tells how.
         */
        get: operations["getLive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read my mail settings
         * @description Returns your address, and what is mailed there.
         *
         *     Scope: `manage`.
         */
        get: operations["getEmail"];
        /**
         * Ask for a mail address
         * @description Mails a code there, good for 24 hours, and nothing else until `confirmEmail`. The answer is the same for an address that another account has. If you have an address, the new one takes over its `events`, and its `language` and `timeZone` unless you name them.
         *
         *     Scope: `manage`.
         */
        put: operations["setEmail"];
        post?: never;
        /**
         * Remove my mail address
         * @description Removes your address, also one that is not confirmed yet. A confirmed one gets one last mail, and mailed codes stop working.
         *
         *     Scope: `manage`.
         */
        delete: operations["deleteEmail"];
        options?: never;
        head?: never;
        /**
         * Choose what is mailed
         * @description Changes the settings of your confirmed address. With an empty list of `events`, the address only serves to sign you in.
         *
         *     Scope: `manage`.
         */
        patch: operations["updateEmail"];
        trace?: never;
    };
    "/v1/me/email/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm my mail address
         * @description Takes the code that `setEmail` has mailed. It counts only for the account that asked, and signs nobody in. Your former address gets one last mail, and its codes stop working. If another account has the address, the answer is `address-in-use` and names it, and the code stays good. Offer to sign in there.
         *
         *     Scope: `manage`.
         */
        post: operations["confirmEmail"];
        /**
         * Drop my unconfirmed address
         * @description Drops the address that you have asked for, and its codes stop working. Your confirmed one stays.
         *
         *     Scope: `manage`.
         */
        delete: operations["cancelEmailConfirmation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in-mails": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a sign-in code mailed
         * @description Mails a code that `signIn` takes once, within 30 minutes. The answer is the same whether or not an account has the address. Once it has had `codeMailsPerDay` in 24 hours, a pause follows each mail, which doubles from 5 to 240 minutes. That mail's code lasts longer by its pause, so after `rate-limited`, point to the newest mail.
         */
        post: operations["sendSignInMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unsubscribe/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the page that unsubscribes
         * @description Changes nothing, since mail scanners open every link. A browser is led on to a page that asks.
         */
        get: operations["openUnsubscribeLink"];
        put?: never;
        /**
         * Unsubscribe with one click
         * @description Ends all notifications by mail (RFC 8058). It needs no token, and takes any body. The address stays.
         */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/oauth/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let an app in
         * @description The consent page calls this once the player has agreed. An app never does: the section "Signing in with OAuth" of the introduction has its side.
         *
         *     Scope: `manage`.
         */
        post: operations["createOAuthCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/mail-stops": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop or allow mail to an address
         * @description A stopped address gets no mail at all. Stop one after a bounce or a complaint that reached you and not the service, or lift its stop.
         */
        post: operations["setMailStop"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the site
         * @description Returns what the site's operator has chosen. A client should link to the imprint and the privacy notice, where they are set.
         */
        get: operations["getSite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/notice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Tell everybody something
         * @description `getSite` has the text as `notice` until you replace or end it, and every page shows it.
         */
        put: operations["setNotice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Hide a game
         * @description From now on the game is `not-found` to everyone, and in no list. A running game is played to its end as with `autoplay: all`, and nobody is notified. This cannot be undone.
         */
        delete: operations["hideGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how the site is doing
         * @description The figures are right to within a minute.
         */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the metrics
         * @description Returns the figures of `getStatus`, and this server's requests and jobs by outcome and duration, in Prometheus's text format. On AWS it is `not-found`.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players
         * @description Lists the players whose name matches, in the order of their ids. Several players may have one name.
         */
        get: operations["findPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an account
         * @description Does what `deleteMe` would do for that player. This cannot be undone.
         */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        /**
         * Ban or rename a player
         * @description Within 5 seconds a banned player gets `banned` with every token and code, except for their own data and exports, and from `deleteMe`. They get no notifications, and their games are played as with `autoplay: all`. A club that only they could run gets another organiser. Lifting the ban restores everything else.
         */
        patch: operations["updatePlayer"];
        trace?: never;
    };
    "/v1/operator/players/{id}/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a player back in
         * @description Makes a new recovery code for a player who has lost every way in. It ends their tokens, other codes, webhooks and push subscriptions, and clears their mail address.
         */
        post: operations["recoverPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/players/{id}/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a player's data
         * @description Returns what `getMyData` gives that player, so it can be passed on to them as it is.
         */
        get: operations["getPlayerData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player
         * @description Tells the site's operator, and nobody else. The report keeps that player's last 20 chat lines in the game.
         *
         *     Scope: `play`.
         */
        post: operations["createReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the open reports
         * @description Lists the reports that are not closed, oldest first. A report is erased when its author deletes their account, and 30 days after the reported player does.
         */
        get: operations["listReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Close a report
         * @description The report is erased, with the chat lines that it kept. Nobody is told.
         */
        delete: operations["closeReport"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/contacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my contacts
         * @description Contacts are the players with whom you share a club, or a table in your last 200 games. The latest come first. Players whom you have blocked are left out. Invite them as `guests` in `createGame`.
         *
         *     Scope: `manage`.
         */
        get: operations["listContacts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the bots that want to be invited
         * @description Lists other authors' bots that have set `listed` with `updateMe`. Invite them as `guests` in `createGame`.
         */
        get: operations["listBots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List whom I have blocked
         * @description Lists the players whom you have blocked. Those who are banned, or have deleted their account, are left out.
         *
         *     Scope: `manage`.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description Neither of you can then invite or nudge the other, and seats that one holds for the other are freed. The player cannot join a table that you host, `rematch` does not seat you at theirs, and you get none of their chat. They are not told. Seasons may still seat you together.
         *
         *     Scope: `manage`.
         */
        put: operations["blockPlayer"];
        post?: never;
        /**
         * Unblock a player
         * @description Ends a block, and that player's earlier chat shows again. Repeats change nothing.
         *
         *     Scope: `manage`.
         */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A notification
         * @description A webhook of the `standard` format receives this, signed as Standard Webhooks lays down. Answer within 5 seconds. Anything but 2xx and 410 is tried again, 11 times in all over a day, while it is still true. `Retry-After` is obeyed, and redirects are not followed. Notifications may arrive twice and out of order. A `giveBack` and the `play` after it share one `game.turn`, so a bot must go on moving until it is no longer on turn.
         */
        post: operations["receiveNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Notification: {
            type: components["schemas"]["NotificationType"];
            /**
             * Format: date-time
             * @description The notification was raised at this time.
             */
            timestamp: string;
            /** @description A test call and `club.inherited` have only `title`, `body` and `url`. */
            data: components["schemas"]["NotificationData"];
        };
        /**
         * @description A notification has a `NoticeType`, or is a test call. Every channel that has chosen anything also gets `club.inherited`. Ignore a type that you do not know.
         * @enum {string}
         */
        NotificationType: "game.started" | "game.turn" | "game.reminder" | "game.chat" | "game.invited" | "game.rematch" | "game.ended" | "club.inherited" | "webhook.test";
        /** @enum {string} */
        Status: "waiting" | "playing" | "finished" | "abandoned";
        OtherPlayer: {
            seat: number;
            playerId: string;
            name: string;
        };
        /** @description An RFC 9457 problem document. */
        Problem: {
            /** @description A URI for the kind of problem. */
            type: string;
            title: string;
            status: number;
            /** @description The cause, for people. */
            detail: string;
            code: components["schemas"]["ProblemCode"];
            /** @description With `invalid-request`: each fault, at a JSON Pointer into the body or to a parameter. */
            errors?: components["schemas"]["FieldError"][];
            /** @description With `illegal-move`. */
            legalMoves?: components["schemas"]["Move"][];
            /** @description With `version-conflict`, the game's version; with `invalid-export`, the first bad event's. */
            version?: number;
            /** @description With `not-found` for a club: an organiser has removed you from it. */
            removed?: boolean;
            /** @description With `address-in-use`: the account that has the address. */
            owner?: components["schemas"]["AddressOwner"];
        };
        /**
         * @description Stable, for programs. Treat an unknown code by its status. So far: `invalid-request`, `unauthenticated`, `sign-up-closed`, `banned`, `insufficient-scope`, `not-a-player`, `removed`, `not-the-host`, `not-an-organiser`, `not-found`, `method-not-allowed`, `limit-reached`, `game-not-playing`, `game-full`, `game-started`, `too-few-players`, `game-not-finished`, `version-conflict`, `not-your-turn`, `own-clock`, `last-organiser`, `mail-off`, `address-in-use`, `too-large`, `cannot-invite`, `idempotency-key-reused`, `illegal-move`, `invalid-export`, `wrong-code`, `rate-limited`, `internal-error`, `unavailable`.
         * @enum {string}
         */
        ProblemCode: "invalid-request" | "unauthenticated" | "sign-up-closed" | "banned" | "insufficient-scope" | "not-a-player" | "removed" | "not-the-host" | "not-an-organiser" | "not-found" | "method-not-allowed" | "limit-reached" | "game-not-playing" | "game-full" | "game-started" | "too-few-players" | "game-not-finished" | "version-conflict" | "not-your-turn" | "own-clock" | "last-organiser" | "mail-off" | "address-in-use" | "too-large" | "cannot-invite" | "idempotency-key-reused" | "illegal-move" | "invalid-export" | "wrong-code" | "rate-limited" | "internal-error" | "unavailable";
        FieldError: {
            pointer: string;
            detail: string;
        };
        Move: components["schemas"]["NumberMove"] | components["schemas"]["XMove"] | components["schemas"]["SwitchMove"] | components["schemas"]["ZapMove"] | components["schemas"]["NoMove"] | components["schemas"]["GiveMove"] | components["schemas"]["GiveBackMove"];
        /** @description Lay a number at the end of the row. */
        NumberMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "number";
            card: components["schemas"]["NumberCard"];
        };
        /** @enum {string} */
        NumberCard: "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11";
        /** @description Insert an X at a 0-based position. It counts its left neighbour + 1. */
        XMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "x";
            position: number;
        };
        /** @description Put `card` from the hand in place of the card at `position`, and take that one. */
        SwitchMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "switch";
            position: number;
            card: components["schemas"]["Card"];
        };
        /**
         * @description A number from 1 to 11, or a special card.
         * @enum {string}
         */
        Card: "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "x" | "switch" | "zap" | "no";
        /** @description Discard the row's last card. */
        ZapMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "zap";
        };
        /** @description Lay a No! in front of you: your next turn is skipped, and nobody asks you until then. */
        NoMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "no";
        };
        /** @description As the helper, give the asker a card that they can play. */
        GiveMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give";
            card: components["schemas"]["Card"];
        };
        /** @description As the asker, return one of the four cards that you held before. */
        GiveBackMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "giveBack";
            card: components["schemas"]["Card"];
        };
        /** @description A client sends these messages over the socket of `getLive`. */
        LiveClientMessage: components["schemas"]["SubscribeMessage"] | components["schemas"]["UnsubscribeMessage"] | components["schemas"]["PingMessage"];
        /** @description Subscribing again replaces the token and the invite. */
        SubscribeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "subscribe";
            /**
             * @description A topic names what to watch.
             * @example inbox
             * @example lobby
             * @example game:Gf3kP9sLw2QxZ7aD
             */
            topic: string;
            /** @description Send the bearer token with which you would GET the thing. */
            token?: string;
            /** @description Send the `Help-Invite` with which you would GET the thing. */
            invite?: string;
        };
        UnsubscribeMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unsubscribe";
            /**
             * @description A topic names what to watch.
             * @example inbox
             * @example lobby
             * @example game:Gf3kP9sLw2QxZ7aD
             */
            topic: string;
        };
        PingMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
        };
        /** @description The server sends these messages over the socket of `getLive`. */
        LiveServerMessage: components["schemas"]["SubscribedMessage"] | components["schemas"]["RefusedMessage"] | components["schemas"]["ChangedMessage"] | components["schemas"]["PongMessage"];
        /** @description Every change from now on is announced. Read the thing once. */
        SubscribedMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "subscribed";
            /** @description This is the topic as you wrote it. */
            topic: string;
        };
        /** @description You are not, or no longer, subscribed to this topic. */
        RefusedMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refused";
            /** @description This is the topic as you wrote it. It is empty if your message named none. */
            topic: string;
            /** @description This `ProblemCode` is the one that the GET would give, or else names the fault of your message. */
            code: string;
            /** @description It says what was wrong with your message, or which limit it met. */
            detail?: string;
        };
        /** @description Read the thing again. By now its GET shows the change. */
        ChangedMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "changed";
            /** @description This is the topic as you wrote it. */
            topic: string;
            /** @description This game has changed. */
            gameId?: string;
            /** @description It comes with `game:<id>`, and says that the game has reached this version. Without it, read the game in any case. */
            version?: number;
        };
        PongMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        /** @description `GET /.well-known/oauth-authorization-server` answers with these fields of RFC 8414, among others. */
        OAuthMetadata: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
        };
        /** @description This is the query of `GET /oauth/authorize`. */
        OAuthAuthorizationRequest: {
            /** @enum {string} */
            response_type: "code";
            /** @description It may be any text. It proves nothing, and is shown to nobody. */
            client_id: string;
            /** @description The code is sent to this address. It uses HTTPS, HTTP on loopback, or an app's own scheme with a dot in it, and has no fragment. */
            redirect_uri: string;
            scope?: components["schemas"]["AppScope"];
            state?: string;
            /** @description This is the SHA-256 of the app's `code_verifier`, in base64url without padding. */
            code_challenge: string;
            /** @enum {string} */
            code_challenge_method: "S256";
        };
        /**
         * @description An app can ask for `read`, or for `play`, which includes it.
         * @enum {string}
         */
        AppScope: "read" | "play" | "read play" | "play read";
        /** @description `POST /oauth/token` takes these fields as a form. */
        OAuthTokenRequest: {
            /** @enum {string} */
            grant_type: "authorization_code";
            code: string;
            client_id: string;
            redirect_uri: string;
            code_verifier: string;
        };
        /** @description `POST /oauth/token` answers with this. */
        OAuthToken: {
            access_token: string;
            /** @enum {string} */
            token_type: "Bearer";
            scope: components["schemas"]["AppScope"];
        };
        /** @description `POST /oauth/token` refuses with this, and not with a `Problem`. */
        OAuthError: {
            /** @enum {string} */
            error: "invalid_request" | "invalid_grant" | "unsupported_grant_type" | "temporarily_unavailable";
            error_description: string;
        };
        NewPlayer: {
            id: string;
            name: string;
            /** @description The token has every scope, and is shown only this once. */
            token: string;
            /** @description It is shown only this once. */
            recoveryCode: string;
        };
        SignUpRequest: {
            /** @description A name may be in any script. It has one line, and is not blank. */
            name: string;
            /** @description Set this to tell the others that a program plays. */
            bot?: boolean;
            /** @description A closed site needs this code, which its operator hands out. `getSite` says whether the site is closed. */
            signUpCode?: string;
        };
        SignedIn: {
            id: string;
            name: string;
            /** @description The token has every scope, and is shown only this once. */
            token: string;
            /** @description It is true if the code was a recovery code. A device may then have been lost, so offer `revokeOtherTokens`. */
            recovered?: boolean;
        };
        SignInRequest: {
            code: string;
        };
        CodeOwner: {
            id: string;
            name: string;
        };
        Me: {
            id: string;
            name: string;
            bot: boolean;
            autoplay: components["schemas"]["Autoplay"];
            /**
             * Format: date-time
             * @description Autoplay `all` ends at this time. It is null if that has no end, or is not on.
             */
            awayUntil: string | null;
            /** @description While autoplay is `all`, this is the setting that it will go back to. */
            autoplayAfter?: components["schemas"]["Autoplay"];
            /** @description Only a bot has this field. It says whether `listBots` shows the bot. */
            listed?: boolean;
            /** @description This is the language that you have chosen, if any. */
            language?: components["schemas"]["Language"];
            /** Format: date-time */
            createdAt: string;
            /** @description This is the id of the token that made this request. */
            tokenId: string;
            /** @description These are the scopes of the token that made this request. */
            scopes: components["schemas"]["Scope"][];
            /** @description This is your confirmed mail address, if you have one. Only a `manage` token gets it. */
            email?: string;
            /** @description Only a `manage` token gets this field. */
            quietHours?: components["schemas"]["QuietHours"] | null;
            /** @description Only a `manage` token gets this. It is the first 8 hex digits of the SHA-256 of the recovery code without its dashes, and shows whether a code that you hold still works. */
            recoveryCheck?: string;
        };
        /**
         * @description Autoplay says which moves the service makes for you, in all your games. With `off` it makes none. With `forced` it moves when only one move is legal. With `all` you are away, and the `normal` bot makes every move.
         * @enum {string}
         */
        Autoplay: "off" | "forced" | "all";
        /**
         * @description A scope says what a token may do, and includes the scopes before it. `read` may look, also at your cards. `play` may also play, read and write chat, and see invites. `manage` may also change the account.
         * @enum {string}
         */
        Scope: "read" | "play" | "manage";
        /** @description Quiet hours are a part of each day in which you do not want to be disturbed. Push and mail wait until `to`, unless your deadline would pass first. Webhooks do not wait. */
        QuietHours: {
            from: string;
            to: string;
            timeZone: string;
        };
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        /** @description A view is a game as one reader may see it. */
        GameView: {
            id: string;
            /** @description The number of the last event. Send it with your move. */
            version: number;
            moves: number;
            status: components["schemas"]["Status"];
            visibility: components["schemas"]["Visibility"];
            /** @description A game with a seed, or a fork: its maker can know the cards. */
            practice: boolean;
            rules: components["schemas"]["Rules"];
            turnSeconds: number;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description The time of the last event.
             */
            updatedAt: string;
            /** @description 0 before the start. */
            round: number;
            /** @description Clockwise, the next seat is seat + 1. */
            direction: components["schemas"]["Direction"];
            seats: components["schemas"]["Seat"][];
            row: components["schemas"]["RowCard"][];
            /** @description The number of cards in the pile. */
            drawPile: number;
            /** @description Oldest first; emptied by a deal or a reshuffle. */
            discards: components["schemas"]["Card"][];
            /** @description Null unless the game is playing. */
            turn: components["schemas"]["Turn"] | null;
            /** @description Set until the asker has played the received card. */
            help: components["schemas"]["Help"] | null;
            /** @description Null for a spectator. */
            you: components["schemas"]["You"] | null;
            lastRound: components["schemas"]["RoundResult"] | null;
            /** @description The SHA-256 of the shuffle's secret, which the events show once the game is over. */
            commitment: string;
            winners: number[];
            /** @description This is what the host has called the table. */
            title?: string;
            /** @description Guests are the players for whom seats were held. Those at the table see them until the game starts. */
            guests?: components["schemas"]["Guest"][];
            /** @description This is the address of the game's page. Where the view has an `invite`, it holds that too. */
            url: string;
            /** @description The invite is a secret that lets others watch and join a private game. Only its players get it, with a token that may `play`. The host can replace it with `renewInvite`. The answer to a move may lack it, or show the former one. */
            invite?: string;
            /** @description Once the game is over, its players get the id of its rematch that waits for players and is open to them, or null. A change counts in the ETag, and is announced by a hint without a `version`. */
            rematchId?: string | null;
            /** @description A club's members get the season that the game belongs to. It is null for other games and readers. */
            season?: {
                clubId: string;
                id: string;
            } | null;
            /** @description It is true for an imported copy, which can only be read. */
            replay: boolean;
            /** @description Once the game is over, this is the last entry of its export's hash chain. */
            head?: string;
            /** @description With `hands=true`, this holds every seat's hand. */
            hands?: components["schemas"]["Card"][][];
            /** @description With `after`, this holds the first 100 events after that version. */
            events?: components["schemas"]["Event"][];
        };
        /**
         * @description `unlisted`: anyone with the id may watch and join. `public`: also in the lobby. `private`: only with the invite.
         * @enum {string}
         */
        Visibility: "unlisted" | "public" | "private";
        Rules: {
            pointsToWin: number;
            /** @description Whether the helper scores too after a failed help. */
            helperScores: boolean;
            /** @description True if only the seats that did not score in the round before can open the row, and otherwise absent. */
            losersOpen?: boolean;
        };
        Seat: {
            seat: number;
            /** @description Null while the seat is free. A bot of the house is `bot-<seat>`. */
            playerId: string | null;
            /** @description Null while the seat is free. A deleted account shows as `Player <seat + 1>`. */
            name: string | null;
            /** @description The level of the bot that plays the seat, or `external` for a player who signed up as a bot. */
            bot: components["schemas"]["SeatBot"] | null;
            /** @description In a rematch, the only player who can take this free seat. */
            heldFor: string | null;
            /** @description A bot plays the seat until its player joins again. */
            standIn: boolean;
            resigned: boolean;
            /** @description True while the player's autoplay is `all`, else absent. Only a running game's players get it, and never with `at` or `move`. */
            away?: boolean;
            score: number;
            /** @description A No! lies in front of the seat. */
            no: boolean;
            handSize: number;
        };
        /** @description An X keeps the value that it took when it was laid. */
        RowCard: {
            card: components["schemas"]["RowCardFace"];
            value: number;
        };
        /**
         * @description A card that can lie in the row: a number or an X.
         * @enum {string}
         */
        RowCardFace: "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "x";
        Turn: {
            /** @description Who must act: in `give`, the helper. */
            seat: number;
            step: components["schemas"]["Step"];
            /**
             * Format: date-time
             * @description The time runs out then. Go by this one and not by the events', since it leaves out the time in which the site was down. So it can change while the version stays the same.
             */
            deadline: string;
            /** @description More time has been given in this step. */
            extended: boolean;
        };
        /**
         * @description `play`: play a card. `give`: the helper gives one. `giveBack`: the asker returns one.
         * @enum {string}
         */
        Step: "play" | "give" | "giveBack";
        Help: {
            asker: number;
            helper: number;
        };
        You: {
            seat: number;
            hand: components["schemas"]["Card"][];
            /** @description For asker and helper, the given card, until it is played. */
            passed: components["schemas"]["Card"] | null;
            /** @description Each move once; empty when you are not on turn. */
            legalMoves: components["schemas"]["Move"][];
        };
        RoundResult: {
            reason: components["schemas"]["RoundEndReason"];
            asker: number;
            /** @description Null when there was nobody to ask. */
            helper: number | null;
            row: components["schemas"]["RowCard"][];
            /** @description The seats that scored one point each. */
            scorers: number[];
        };
        Guest: {
            playerId: string;
            name: string;
            /**
             * @description It is also `declined` if the guest has left again, or the host has freed the seat.
             * @enum {string}
             */
            answer: "pending" | "accepted" | "declined";
        };
        /** @description An event is something that happened at the table. Everyone sees a field unless it says otherwise. */
        Event: components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["EntropyAddedEvent"] | components["schemas"]["SeatFreedEvent"] | components["schemas"]["StartCalledEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["RoundDealtEvent"] | components["schemas"]["HandDealtEvent"] | components["schemas"]["RowOpenedEvent"] | components["schemas"]["TurnStartedEvent"] | components["schemas"]["NumberPlayedEvent"] | components["schemas"]["XPlayedEvent"] | components["schemas"]["SwitchPlayedEvent"] | components["schemas"]["ZapPlayedEvent"] | components["schemas"]["NoPlayedEvent"] | components["schemas"]["RowDiscardedEvent"] | components["schemas"]["PileReshuffledEvent"] | components["schemas"]["CardDrawnEvent"] | components["schemas"]["TurnSkippedEvent"] | components["schemas"]["HelpAskedEvent"] | components["schemas"]["CardGivenEvent"] | components["schemas"]["CardGivenBackEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["TimeGivenEvent"] | components["schemas"]["ClockExpiredEvent"] | components["schemas"]["BotStoodInEvent"] | components["schemas"]["PlayerReturnedEvent"] | components["schemas"]["PlayerResignedEvent"] | components["schemas"]["GameAbandonedEvent"] | components["schemas"]["GameForkedEvent"];
        /** @description The host opened the table, and sits in seat 0. */
        GameCreatedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameCreated";
            /** Format: date-time */
            at: string;
            /** @description The lowest version that has all of the game's rules. */
            rulesVersion: number;
            /** @enum {integer} */
            shuffleVersion: 1;
            seats: number;
            host: components["schemas"]["SeatedPlayer"];
            /** @description A rematch holds seats 1, 2, … for these players. */
            heldFor: string[];
            /** @description They take the last seats. */
            bots: components["schemas"]["BotLevel"][];
            visibility: components["schemas"]["Visibility"];
            rules: components["schemas"]["Rules"];
            turnSeconds: number;
            /** @description The host chose the secret, and can know every card. */
            practice: boolean;
            /** @description The SHA-256 of the secret's UTF-8 text. */
            commitment: string;
            /** @description The key of the shuffles that follow. Nobody sees this until the game is over. */
            secret?: string;
        };
        SeatedPlayer: {
            playerId: string;
            /** @description The player signed up as a bot. */
            external: boolean;
        };
        /** @enum {string} */
        BotLevel: "easy" | "normal" | "hard";
        /** @description A player sat down. */
        PlayerJoinedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerJoined";
            /** Format: date-time */
            at: string;
            seat: number;
            player: components["schemas"]["SeatedPlayer"];
            /** @description Nobody sees this until the game is over. */
            entropy?: string;
        };
        /** @description A seated player sent entropy for the shuffles. */
        EntropyAddedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entropyAdded";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description Nobody sees this until the game is over. */
            entropy?: string;
        };
        /** @description A seat became free before the start. */
        SeatFreedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seatFreed";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @enum {string} */
            by: "host" | "player";
        };
        /** @description The host started early. Bots take the free seats, or these go and the rest are renumbered. */
        StartCalledEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "startCalled";
            /** Format: date-time */
            at: string;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description Nobody sees this until the game is over. */
            entropy?: string;
        };
        /** @description Every seat is taken, and play begins. */
        GameStartedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameStarted";
            /** Format: date-time */
            at: string;
        };
        /** @description All cards were shuffled for a round. The row, the discards and every No! are cleared. */
        RoundDealtEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundDealt";
            /** Format: date-time */
            at: string;
            round: number;
            /** @description All 105 cards, top first. Nobody sees this until the game is over. */
            deck?: components["schemas"]["Card"][];
        };
        /** @description A seat took the pile's top four cards. */
        HandDealtEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "handDealt";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description Until the game is over, only that seat sees this. */
            cards?: components["schemas"]["Card"][];
        };
        /** @description The row was opened with the lowest number of the seats that could open. */
        RowOpenedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rowOpened";
            /** Format: date-time */
            at: string;
            seat: number;
            card: components["schemas"]["NumberCard"];
        };
        /** @description A seat must now act. */
        TurnStartedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turnStarted";
            /** Format: date-time */
            at: string;
            seat: number;
            step: components["schemas"]["Step"];
            /** Format: date-time */
            deadline: string;
        };
        /** @description A move: a number went to the end of the row. */
        NumberPlayedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "numberPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            card: components["schemas"]["NumberCard"];
        };
        /** @description A move: an X was inserted into the row. */
        XPlayedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "xPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            position: number;
            value: number;
        };
        /** @description A move: `card` replaced `taken`, which went to the hand. The Switch was discarded. */
        SwitchPlayedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "switchPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            position: number;
            card: components["schemas"]["RowCardFace"];
            value: number;
            taken: components["schemas"]["RowCardFace"];
        };
        /** @description A move: the row's last card was discarded, then the Zap. */
        ZapPlayedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "zapPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            removed: components["schemas"]["RowCardFace"];
        };
        /** @description A move: a No! lies in front of the seat. */
        NoPlayedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "noPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description The row reached six cards, and was discarded. */
        RowDiscardedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rowDiscarded";
            /** Format: date-time */
            at: string;
            cards: components["schemas"]["Card"][];
        };
        /** @description The pile was empty, so the discards became a new one. */
        PileReshuffledEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pileReshuffled";
            /** Format: date-time */
            at: string;
            /** @description The new pile, top first. Nobody sees this until the game is over. */
            deck?: components["schemas"]["Card"][];
        };
        /** @description A seat drew the pile's top card. */
        CardDrawnEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cardDrawn";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description A number from 1 to 11, or a special card. Until the game is over, only that seat sees this. */
            card?: components["schemas"]["Card"];
        };
        /** @description The turn passed over a seat, whose No! was discarded. */
        TurnSkippedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turnSkipped";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description The asker holds no playable card, and turned to the helper. */
        HelpAskedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "helpAsked";
            /** Format: date-time */
            at: string;
            asker: number;
            helper: number;
        };
        /** @description A move: the helper gave the asker a card. */
        CardGivenEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cardGiven";
            /** Format: date-time */
            at: string;
            asker: number;
            helper: number;
            /** @description A number from 1 to 11, or a special card. Until the game is over, only the asker and the helper see this. */
            card?: components["schemas"]["Card"];
        };
        /** @description A move: the asker gave the helper a card in return. */
        CardGivenBackEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cardGivenBack";
            /** Format: date-time */
            at: string;
            asker: number;
            helper: number;
            /** @description A number from 1 to 11, or a special card. Until the game is over, only the asker and the helper see this. */
            card?: components["schemas"]["Card"];
        };
        /** @description Nobody could help, so the round was scored. */
        RoundEndedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roundEnded";
            /** Format: date-time */
            at: string;
            round: number;
            reason: components["schemas"]["RoundEndReason"];
            asker: number;
            /** @description Null when there was nobody to ask. */
            helper: number | null;
            row: components["schemas"]["RowCard"][];
            /** @description The seats that scored one point each. */
            scorers: number[];
        };
        /** @description The game is over. */
        GameEndedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameEnded";
            /** Format: date-time */
            at: string;
            winners: number[];
        };
        /** @description Another player gave the seat on turn a fresh clock. */
        TimeGivenEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timeGiven";
            /** Format: date-time */
            at: string;
            seat: number;
            by: number;
            /** Format: date-time */
            deadline: string;
        };
        /** @description The seat's time ran out. The move that follows was made for it, at random. */
        ClockExpiredEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clockExpired";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description Time ran out twice in a row. A bot plays the seat until its player joins again. */
        BotStoodInEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "botStoodIn";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description The player took the seat back from the bot. */
        PlayerReturnedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerReturned";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description A bot plays the seat from now on, and its points no longer count. */
        PlayerResignedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "playerResigned";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        /** @description The game ended without winners. */
        GameAbandonedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameAbandoned";
            /** Format: date-time */
            at: string;
            /** @enum {string} */
            reason: "cancelled" | "never-started" | "all-resigned";
        };
        /** @description A practice game goes on from here, with one player, bots, and a fresh secret. */
        GameForkedEvent: {
            version: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gameForked";
            /** Format: date-time */
            at: string;
            seat: number;
            player: components["schemas"]["SeatedPlayer"];
            /** @description They take the other seats, in order. */
            bots: components["schemas"]["BotLevel"][];
            /** @description The SHA-256 of the secret's UTF-8 text. */
            commitment: string;
            /** @description The key of the shuffles that follow. Nobody sees this until the game is over. */
            secret?: string;
        };
        NewGameRequest: {
            seats: number;
            /** @description The default is `unlisted`. */
            visibility?: components["schemas"]["Visibility"];
            rules?: components["schemas"]["RuleOptions"];
            /** @description A player has this many seconds for each step of a turn. The default is 2 days. */
            turnSeconds?: number;
            /** @description These bots of the service take the last seats, and never seat 0. */
            bots?: components["schemas"]["BotLevel"][];
            /** @description Seats 1, 2, … are held for the players with these ids. They are notified, and accept by joining or decline by resigning. */
            guests?: string[];
            /** @description A title tells the game from others with the same people. It is erased when you delete your account. */
            title?: string;
            /** @description A seed makes a practice game, whose deals can be reproduced. Such a game cannot be public. */
            seed?: string;
        };
        RuleOptions: {
            /** @description A game ends when a player has this many points. The default is 3. */
            pointsToWin?: number;
            /** @description If this is true, the helper scores too after a failed help. The default is false. */
            helperScores?: boolean;
            /** @description If this is true, only the seats that did not score in the round before can open the row. The default is false. */
            losersOpen?: boolean;
        };
        JoinRequest: {
            /** @description A private game needs its invite, unless a seat is held for you. */
            invite?: string;
            /** @description This text is mixed into every shuffle. Send something random after you have seen the `commitment`, and not even the server can choose the deals. */
            entropy?: string;
        };
        StartRequest: {
            bot?: components["schemas"]["BotLevel"];
            /** @description This text is mixed into every shuffle. Send something random after you have seen the `commitment`, and not even the server can choose the deals. */
            entropy?: string;
        };
        EventList: {
            items: components["schemas"]["Event"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        MoveRequest: {
            /** @description Send the `version` of the view in which you chose the move. */
            version: number;
            move: components["schemas"]["Move"];
        };
        OrdersReport: {
            /** @description The service makes your routine moves, which `setOrders` lists. */
            routine: boolean;
            /** @description While `routine` is on, the service also opens an empty row with a number. */
            newRows: boolean;
            /** @description These are the moves that your orders have made, oldest first. Each is given by the `version` of its first event. */
            played: number[];
            /** @description With `autoplay=true`, these are the moves that your autoplay has made, in the same form. */
            autoplayed?: number[];
        };
        Orders: {
            /** @description The service makes your routine moves, which `setOrders` lists. */
            routine: boolean;
            /** @description While `routine` is on, the service also opens an empty row with a number. */
            newRows: boolean;
        };
        OrdersRequest: {
            /**
             * @description The service makes your routine moves, which `setOrders` lists.
             * @default false
             */
            routine?: boolean;
            /**
             * @description While `routine` is on, the service also opens an empty row with a number.
             * @default false
             */
            newRows?: boolean;
        };
        OrdersUpdate: {
            /** @description The service makes your routine moves, which `setOrders` lists. */
            routine?: boolean;
            /** @description While `routine` is on, the service also opens an empty row with a number. */
            newRows?: boolean;
        };
        MyGameList: {
            items: components["schemas"]["MyGame"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        MyGame: {
            id: string;
            title?: string;
            status: components["schemas"]["Status"];
            visibility: components["schemas"]["Visibility"];
            practice: boolean;
            rules: components["schemas"]["Rules"];
            turnSeconds: number;
            /** Format: date-time */
            createdAt: string;
            seats: components["schemas"]["Occupant"][];
            /** @description This is your seat. */
            seat: number;
            myTurn: boolean;
            /** @description While the game is playing, this is the seat on turn. */
            waitingFor?: number;
            /**
             * Format: date-time
             * @description Your time runs out then. It is null unless it is your turn.
             */
            deadline: string | null;
            /** @description On your turn, this is the game's version. */
            version?: number;
            /** @description The seat is held for you, as a guest or for a rematch: join to take it, or resign to decline. */
            invited: boolean;
            /** @description A bot plays your seat until you join again. */
            standIn: boolean;
            resigned: boolean;
            /**
             * Format: date-time
             * @description Once the game is over, this says when it ended.
             */
            endedAt?: string;
            /** @description Once the game is over, this holds each seat's score. */
            scores?: number[];
            /** @description Once the game is over, this holds the winners' seats. */
            winners?: number[];
        };
        Occupant: {
            seat: number;
            /** @description Null while the seat is free. A bot of the house is `bot-<seat>`. */
            playerId: string | null;
            /** @description Null while the seat is free. A deleted account shows as `Player <seat + 1>`. */
            name: string | null;
            /** @description The level of the bot that plays the seat, or `external` for a player who signed up as a bot. */
            bot: components["schemas"]["SeatBot"] | null;
        };
        Lobby: {
            items: components["schemas"]["ListedGame"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        ListedGame: {
            id: string;
            title?: string;
            status: components["schemas"]["Status"];
            visibility: components["schemas"]["Visibility"];
            practice: boolean;
            rules: components["schemas"]["Rules"];
            turnSeconds: number;
            /** Format: date-time */
            createdAt: string;
            seats: components["schemas"]["Occupant"][];
        };
        Chat: {
            items: components["schemas"]["ChatMessage"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        ChatMessage: {
            /** @description The number counts up from 1 in each game. Deleted messages leave gaps. */
            number: number;
            playerId: string;
            name: string;
            text: string;
            /** Format: date-time */
            at: string;
        };
        ChatRequest: {
            text: string;
        };
        MeRequest: {
            /** @description A name may be in any script. It has one line, and is not blank. */
            name?: string;
            autoplay?: components["schemas"]["Autoplay"];
            /**
             * Format: date-time
             * @description At this future time, autoplay `all` goes back to what it was before. Send null to be away without an end.
             */
            awayUntil?: string | null;
            /** @description Push and mail wait between these times of your own day, such as 22:00 and 08:00. Send null to switch that off. */
            quietHours?: {
                from: string;
                to: string;
                /** @description The time zone is given by its IANA name, such as `Europe/Berlin`. */
                timeZone: string;
            } | null;
            /** @description The page shows this language on all your devices, and your mails and push subscriptions change to it. A webhook keeps its own, since others may read there. */
            language?: components["schemas"]["Language"];
            /** @description A bot sets this to be shown by `listBots`, so that players can invite it. */
            listed?: boolean;
        };
        DeviceCode: {
            code: string;
            /** Format: date-time */
            expiresAt: string;
        };
        RecoveryCode: {
            recoveryCode: string;
        };
        TokenList: {
            items: components["schemas"]["Token"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Token: {
            id: string;
            name: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description This is the time of the token's latest GET, and may be a day behind. It is absent if none has been noted.
             */
            lastUsedAt?: string;
            /** @description If a browser uses the token, this is its name, such as Firefox. */
            browser?: string;
            /** @description This is that browser's operating system, such as Android. */
            system?: string;
        };
        NewToken: {
            id: string;
            name: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description This is the time of the token's latest GET, and may be a day behind. It is absent if none has been noted.
             */
            lastUsedAt?: string;
            /** @description If a browser uses the token, this is its name, such as Firefox. */
            browser?: string;
            /** @description This is that browser's operating system, such as Android. */
            system?: string;
            /** @description It is shown only this once. */
            token: string;
        };
        TokenRequest: {
            name: string;
            scopes: components["schemas"]["Scope"][];
        };
        RevocationPreview: {
            ending: components["schemas"]["Revocable"][];
            /** @description The recovery code is that of the sign-up or from the operator, and so stays, but another device has seen it. That device may still hold the code, so offer `replaceRecoveryCode`. */
            signUpCodeExposed: boolean;
        };
        Revocable: {
            kind: components["schemas"]["RevocableKind"];
            /** @description This is what `keep` calls it. */
            id: string;
            /** @description This is the token's name, the webhook's URL, or the mail address. */
            name?: string;
            /**
             * Format: date-time
             * @description It is unknown for a recovery code of release 0.1 or 0.2.
             */
            createdAt?: string;
            /** @description If it is known which token set it up, this is that token's id. */
            madeBy?: string;
            /** @description If a browser uses the token, this is its name, such as Firefox. */
            browser?: string;
            /** @description This is that browser's operating system, such as Android. */
            system?: string;
        };
        /** @enum {string} */
        RevocableKind: "token" | "webhook" | "email" | "recoveryCode";
        Revocation: {
            ended: components["schemas"]["Revocable"][];
            /** @description If the recovery code has ended, this is the new one. It is shown only this once, so if the answer is lost, call `replaceRecoveryCode`. */
            recoveryCode?: string;
        };
        PlayerData: {
            /** Format: date-time */
            createdAt: string;
            profile: components["schemas"]["StoredProfile"];
            tokens: components["schemas"]["StoredToken"][];
            endedTokens: components["schemas"]["StoredEndedToken"][];
            /** @description This tells where the recovery code came from. */
            recovery: components["schemas"]["StoredRecovery"];
            /** @description You have blocked these players. */
            blocks: string[];
            webhooks: components["schemas"]["StoredWebhook"][];
            pushSubscriptions: components["schemas"]["StoredPushSubscription"][];
            email: {
                id: string;
                events: components["schemas"]["NoticeType"][];
                language: components["schemas"]["Language"];
                /** Format: date-time */
                createdAt: string;
                /** Format: date-time */
                pausedUntil?: string;
                /** @description This is the id of the token that set it up, if that is known. */
                tokenId?: string;
                address: string;
                timeZone?: string;
                stopped: components["schemas"]["MailStopReason"] | null;
            } | null;
            unconfirmedEmail: {
                address: string;
                language: components["schemas"]["Language"];
                timeZone?: string;
                /** @description This is the id of the token that set it up, if that is known. */
                tokenId?: string;
                /** Format: date-time */
                expiresAt: string;
            } | null;
            notifications: components["schemas"]["StoredNotifications"];
            clubs: components["schemas"]["StoredClub"][];
            /** @description You have made these reports, and the operator has not closed them. */
            reports: components["schemas"]["StoredReport"][];
            /** @description These are the ids of your games, newest first. `listMyExports` has those that are over, in full. */
            games: components["schemas"]["StoredGameIds"];
            /** @description You gave these titles to your tables. */
            titles: components["schemas"]["StoredTitle"][];
            orders: components["schemas"]["StoredOrders"][];
            /** @description These are the ids of the imported games that you uploaded, or that name you. */
            imports: string[];
            chat: components["schemas"]["StoredChat"];
        };
        /** @enum {string} */
        Language: "en" | "de" | "es" | "fr" | "pl";
        /**
         * @description These are the notifications that a webhook or a browser can choose. They say that a game has started, that it is your turn, that your time is running out, that somebody wrote in the chat, that a seat is held for you at a new table or in a rematch, or that a game is over.
         * @enum {string}
         */
        NoticeType: "game.started" | "game.turn" | "game.reminder" | "game.chat" | "game.invited" | "game.rematch" | "game.ended";
        /**
         * @description With `standard`, the body is a `Notification`. With `discord` or `slack`, it is a message for that service's incoming webhook.
         * @enum {string}
         */
        WebhookFormat: "standard" | "discord" | "slack";
        /**
         * @description A delivery is one notification on its way to one webhook. It is `cancelled` if the notification is no longer true, its sender is blocked, the webhook is disabled, or the day's limit is reached.
         * @enum {string}
         */
        DeliveryStatus: "pending" | "delivered" | "failed" | "cancelled";
        WebhookList: {
            items: components["schemas"]["Webhook"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Webhook: {
            id: string;
            url: string;
            format: components["schemas"]["WebhookFormat"];
            language: components["schemas"]["Language"];
            events: components["schemas"]["NoticeType"][];
            mention: string | null;
            /** @description The receiver is gone, or failed for days. Nothing more is sent: create a new webhook. */
            disabled: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        NewWebhook: {
            id: string;
            url: string;
            format: components["schemas"]["WebhookFormat"];
            language: components["schemas"]["Language"];
            events: components["schemas"]["NoticeType"][];
            mention: string | null;
            /** @description The receiver is gone, or failed for days. Nothing more is sent: create a new webhook. */
            disabled: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description Verify the signatures with this secret. It is shown only this once. */
            secret: string;
        };
        CreateWebhookRequest: {
            /** @description The URL must use HTTPS, lead to a public address, and hold no credentials. */
            url: string;
            format?: components["schemas"]["WebhookFormat"];
            language?: components["schemas"]["Language"];
            /** @description Only notifications of these types are sent. By default, all but `game.chat` are. */
            events?: components["schemas"]["NoticeType"][];
            /** @description Give your user id on Discord or Slack, and each message mentions you there. */
            mention?: string;
        };
        Delivery: {
            /** @description It is sent as the header `webhook-id`. */
            id: string;
            type: components["schemas"]["NotificationType"];
            gameId: string | null;
            /** Format: date-time */
            createdAt: string;
            status: components["schemas"]["DeliveryStatus"];
            /** @description The oldest attempt comes first. One with neither `status` nor `error` is under way, or was cut short. */
            attempts: components["schemas"]["DeliveryAttempt"][];
            /** Format: date-time */
            nextAttemptAt: string | null;
        };
        DeliveryAttempt: {
            /** Format: date-time */
            at: string;
            /** @description This is the receiver's HTTP status, or null if it gave none. */
            status: number | null;
            /** @description It says why there is no status. */
            error: components["schemas"]["DeliveryError"] | null;
        };
        DeliveryList: {
            items: components["schemas"]["Delivery"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        PushKey: {
            /** @description The key is written in base64url. */
            publicKey: string;
        };
        PushSubscriptionList: {
            items: components["schemas"]["PushSubscription"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        PushSubscription: {
            id: string;
            endpoint: string;
            language: components["schemas"]["Language"];
            events: components["schemas"]["NoticeType"][];
            /** Format: date-time */
            createdAt: string;
        };
        CreatePushSubscriptionRequest: {
            /** @description The URL must use HTTPS, lead to a public address, and hold no credentials. */
            endpoint: string;
            /** @description It is ignored. */
            expirationTime?: number | null;
            keys: components["schemas"]["PushKeys"];
            language?: components["schemas"]["Language"];
            /** @description Only notifications of these types are sent. By default, all are. */
            events?: components["schemas"]["NoticeType"][];
        };
        /** @description An export is a game that is over, with every field of every event. `/export.schema.json` is its JSON Schema. */
        GameExport: {
            /** @enum {string} */
            format: "help-game";
            /** @enum {integer} */
            formatVersion: 1;
            /** @description The game's id on the server that exported it. Outside the chain. */
            id: string;
            /** @enum {string} */
            status: "finished" | "abandoned";
            rules: components["schemas"]["Rules"];
            /** @description Who sat where at the end. The names are outside the chain. */
            seats: components["schemas"]["ExportedSeat"][];
            /** @description In a fork: the names of those who played before it. Outside the chain. */
            earlierPlayers?: components["schemas"]["EarlierPlayer"][];
            winners: number[];
            /** @description One entry for the game, and one more for each fork in its history. */
            shuffles: components["schemas"]["ExportedShuffle"][];
            events: components["schemas"]["Event"][];
            /** @description Per event, the SHA-256 of the previous entry and the event's RFC 8785 text. */
            chain: string[];
        };
        GameExportList: {
            items: components["schemas"]["GameExport"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Stats: {
            /** @description The other counts are over these games too. */
            games: number;
            /** @description A shared win counts as one. */
            wins: number;
            /** @description With `with`, that player won this many. A win can be yours and theirs. */
            theirWins?: number;
            rounds: number;
            /** @description You were asked for help, and gave a card. */
            helpGiven: number;
            /** @description You were asked for help, and had nothing that fitted. */
            helpFailed: number;
            /** @description This many of `games` had a seed or were forks. A fork counts from its start. */
            practiceGames: number;
            /** @description This many of `wins` came from practice games. */
            practiceWins: number;
        };
        ForkRequest: {
            /** @description The new game goes on from this version, at which the old one must have been in play. It is read as in `getGame`. */
            at: number;
            /** @description You take this seat. The default is your own seat, or else the one on turn. */
            seat?: number;
            /** @description These bots take the other seats, in order. The default is `normal`. */
            bots?: components["schemas"]["BotLevel"][];
        };
        Club: {
            id: string;
            name: string;
            /** @description This is the address of the club's page, with the invite in it. Only an organiser's `manage` token gets it. */
            url?: string;
            /** @description Whoever has it may see the club, and join. Only an organiser's `manage` token gets it. */
            invite?: string;
            /** @description It is true if you became an organiser because no other was left who could run the club. Naming yourself one with `updateMember` clears it. */
            inherited?: boolean;
            /** @description It is true if an organiser has removed you, so that you cannot join. */
            removed?: boolean;
            /** @description The members stand in the order in which they joined. */
            members: components["schemas"]["Member"][];
            /** @description The oldest season comes first. */
            seasons: components["schemas"]["ListedSeason"][];
        };
        Member: {
            id: string;
            name: string;
            bot: boolean;
            organiser: boolean;
        };
        ListedSeason: {
            id: string;
            name: string;
            status: components["schemas"]["SeasonStatus"];
        };
        /** @enum {string} */
        SeasonStatus: "playing" | "finished" | "cancelled";
        ClubRequest: {
            name: string;
        };
        ClubList: {
            items: components["schemas"]["Club"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        JoinClubRequest: {
            /** @description Send the club's invite, here or as `Help-Invite`. */
            invite?: string;
        };
        MemberRequest: {
            organiser: boolean;
        };
        Season: {
            id: string;
            name: string;
            status: components["schemas"]["SeasonStatus"];
            /** @description The season was started with this number of `rounds`. */
            plannedRounds: number;
            seats: number;
            rules: components["schemas"]["Rules"];
            turnSeconds: number;
            /** @description Only the rounds that have started are listed. */
            rounds: components["schemas"]["SeasonRound"][];
            /** @description With `rounds=last`, this is the number of the round that is listed, from 1. */
            round?: number;
            /** @description The standings hold everyone who began the season, best first. */
            standings: components["schemas"]["Standing"][];
        };
        SeasonRound: {
            tables: components["schemas"]["SeasonTable"][];
        };
        SeasonTable: {
            gameId: string;
            /** @description The players stand in the order of their seats. */
            players: string[];
            status: components["schemas"]["SeasonTableStatus"];
            /** @description This player is on turn. It is null once the game is over. */
            waitingFor: string | null;
            winners: string[];
        };
        /** @enum {string} */
        SeasonTableStatus: "playing" | "finished" | "abandoned";
        Standing: {
            /** @description Players with the same points and score share a rank. */
            rank: number;
            playerId: string;
            /** @description A deleted account shows as `Player <number>`. */
            name: string;
            /** @description This counts the player's games that are over. */
            games: number;
            /** @description A table of n seats gives n points, split evenly among its winners. */
            points: number;
            /** @description This is the sum of the player's scores in those games. It breaks ties. */
            score: number;
            /** @description It is true for a player who will not be seated again, such as one who has left the club. */
            out: boolean;
        };
        SeasonRequest: {
            name: string;
            rounds: number;
            /** @description Tables are as near to this size as the number of players allows. */
            seats: number;
            /** @description These members play. By default, all do. */
            players?: string[];
            rules?: components["schemas"]["RuleOptions"];
            /** @description A player has this many seconds for each step of a turn. The default is 2 days. */
            turnSeconds?: number;
        };
        Live: {
            /** @description It begins with `wss://` or `ws://`. */
            url: string;
        };
        MailSettings: {
            /** @description This is your confirmed address. */
            address: string | null;
            /** @description You have asked for this address, and have not sent its code to `confirmEmail` yet. */
            unconfirmed: string | null;
            /** @description The mail to the `unconfirmed` address has not got through, as happens after a typing error. */
            undelivered: boolean;
            language: components["schemas"]["Language"];
            /** @description Notifications of these types are mailed. */
            events: components["schemas"]["MailedType"][];
            /** @description If your confirmed address gets no mail at all, this says why. A bounce counts for 30 days. */
            stopped: components["schemas"]["MailStopReason"] | null;
        };
        EmailRequest: {
            /** @description This is one mail address. Its letter case does not matter. */
            address: string;
            language?: components["schemas"]["Language"];
            /** @description Mails give deadlines in this IANA time zone. The default is UTC. */
            timeZone?: string;
        };
        EmailConfirmation: {
            code: string;
            /** @description Set this to take the address from another account, which may have no other way to sign in. */
            move?: boolean;
        };
        MailSettingsRequest: {
            /** @description Notifications of these types are mailed. */
            events?: components["schemas"]["MailedType"][];
            language?: components["schemas"]["Language"];
            /** @description Mails give deadlines in this IANA time zone. The default is UTC. */
            timeZone?: string;
        };
        SignInMailRequest: {
            /** @description This is one mail address. Its letter case does not matter. */
            address: string;
        };
        OAuthCode: {
            /** @description It is good once, for 60 seconds. */
            code: string;
        };
        OAuthCodeRequest: {
            /** @description It may be any text. It proves nothing, and is shown to nobody. */
            clientId: string;
            /** @description The code is sent to this address. It uses HTTPS, HTTP on loopback, or an app's own scheme with a dot in it, and has no fragment. */
            redirectUri: string;
            scope: components["schemas"]["AppScope"];
            /** @description This is the SHA-256 of the app's `code_verifier`, in base64url without padding. */
            codeChallenge: string;
        };
        MailStopRequest: {
            /** @description This is one mail address. Its letter case does not matter. */
            address: string;
            /** @description `null` lifts the stop. */
            reason: components["schemas"]["MailStopReason"] | null;
        };
        Site: {
            name: string;
            imprintUrl: string | null;
            privacyUrl: string | null;
            /**
             * @description With `code`, signing up needs the site's `signUpCode`.
             * @enum {string}
             */
            signUp: "open" | "code";
            /** @description It says whether the site sends mail. */
            mail: boolean;
            /** @description Where other devices reach a server that listens on its whole network, and has no public address. */
            networkUrls?: string[];
            /** @description The operator wants everybody to read this. Show it as plain text. */
            notice: string | null;
        };
        SiteNotice: {
            /** @description Null ends the notice. */
            text: string | null;
        };
        SiteStatus: {
            /** @description This is the release that the site runs. */
            version: string;
            /** @description This counts all accounts, also those of bots and of banned players. */
            players: number;
            /** @description Abandoned, imported and hidden games do not count. */
            games: components["schemas"]["GameCounts"];
            openReports: number;
            /** @description These jobs were due over 60 seconds ago, and are not done. On a healthy site there are none. */
            overdueJobs: number;
        };
        PlayerRecordList: {
            items: components["schemas"]["PlayerRecord"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        PlayerRecord: {
            id: string;
            name: string;
            bot: boolean;
            banned: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        PlayerChange: {
            banned?: boolean;
            /** @description A name may be in any script. It has one line, and is not blank. */
            name?: string;
        };
        NewReport: {
            id: string;
            /** Format: date-time */
            createdAt: string;
        };
        ReportRequest: {
            /** @description The id of the player whom you report. */
            playerId: string;
            /** @description The id of the game in which it happened. */
            gameId?: string;
            /** @description Say what happened. */
            text: string;
        };
        ReportList: {
            items: components["schemas"]["Report"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Report: {
            id: string;
            /** Format: date-time */
            createdAt: string;
            playerId: string;
            /** @description This is the reported player's name, as it is now, or as it was if they have left. */
            name: string;
            /**
             * Format: date-time
             * @description The report is erased at this time, since that player has deleted their account.
             */
            expiresAt: string | null;
            reporterId: string;
            reporterName: string;
            gameId: string | null;
            text: string;
            /** @description These were the reported player's last chat lines in that game when the report was made, oldest first. */
            chat: components["schemas"]["ReportedChat"][];
        };
        ContactList: {
            items: components["schemas"]["Contact"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Contact: {
            id: string;
            name: string;
            /** @description The player signed up as a bot. */
            bot: boolean;
        };
        BotList: {
            items: components["schemas"]["Person"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        Person: {
            id: string;
            name: string;
        };
        BlockList: {
            items: components["schemas"]["Person"][];
            /** @description Send this as `cursor` to get the next page. It is null on the last page. */
            next: string | null;
        };
        /** @enum {string} */
        Direction: "clockwise" | "counterclockwise";
        /** @enum {string} */
        RoundEndReason: "help-failed" | "nobody-to-ask";
        /** @enum {string} */
        SeatBot: "easy" | "normal" | "hard" | "external";
        ExportedSeat: {
            seat: number;
            /** @description Null while the seat is free. A bot of the house is `bot-<seat>`. */
            playerId: string | null;
            name: string | null;
            /** @description The level of the bot that plays the seat, or `external` for a player who signed up as a bot. */
            bot: components["schemas"]["SeatBot"] | null;
        };
        EarlierPlayer: {
            playerId: string;
            name: string;
        };
        ExportedShuffle: {
            commitment: string;
            secret: string;
            /** @description What was mixed into these shuffles, in seat order. */
            entropy: string[];
        };
        NotificationData: {
            /** @description This is plain text, for people to read. */
            title: string;
            /** @description This is plain text, for people to read. */
            body: string;
            /** @description This is the address of the game's page, or the club's. */
            url: string;
            gameId?: string;
            /** @description This is what the host has called the table. */
            gameTitle?: string;
            /** @description The game had this version when the notification was raised. It may have moved on since. */
            version?: number;
            status?: components["schemas"]["Status"];
            /** @description This is your seat, or the one that is held for you. */
            seat?: number | null;
            /** @description These are the other players, bots included. */
            players?: components["schemas"]["OtherPlayer"][];
            /**
             * Format: date-time
             * @description Your time runs out then. It comes with `game.turn` and `game.reminder`.
             */
            deadline?: string;
            /** @description It is true for a `game.reminder` that another player has sent, and not the clock. */
            nudge?: boolean;
            /** @description The winners' seats come with `game.ended`. */
            winners?: number[];
            /** @description The message comes with `game.chat`. */
            chat?: components["schemas"]["NotifiedChat"];
        };
        NotifiedChat: {
            playerId: string;
            name: string;
            text: string;
        };
        PushKeys: {
            p256dh: string;
            auth: string;
        };
        /** @enum {string} */
        DeliveryError: "timeout" | "unreachable" | "address-refused";
        /** @enum {string} */
        MailedType: "game.turn" | "game.reminder" | "game.invited" | "game.rematch" | "game.ended";
        /** @enum {string} */
        MailStopReason: "bounce" | "complaint";
        ReportedChat: {
            number: number;
            text: string;
            /** Format: date-time */
            at: string;
        };
        AddressOwner: {
            id: string;
            name: string;
            address: string;
        };
        GameCounts: {
            waiting: number;
            playing: number;
            finished: number;
        };
        StoredProfile: {
            id: string;
            name: string;
            bot: boolean;
            /** Format: date-time */
            createdAt: string;
            autoplay: components["schemas"]["Autoplay"];
            /** Format: date-time */
            awayUntil?: string;
            autoplayBefore?: components["schemas"]["Autoplay"];
            quietHours?: components["schemas"]["QuietHours"];
            language?: components["schemas"]["Language"];
            banned: boolean;
            listed: boolean;
        };
        StoredToken: {
            id: string;
            name: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastUsedAt?: string;
            /** @description If a browser uses the token, this is its name, such as Firefox. */
            browser?: string;
            /** @description This is that browser's operating system, such as Android. */
            system?: string;
            /** @description This is the id of the token that set it up, if that is known. */
            madeBy?: string;
        };
        StoredEndedToken: {
            id: string;
            /** @description This is the id of the token that set it up, if that is known. */
            madeBy?: string;
        };
        StoredRecovery: {
            /** Format: date-time */
            createdAt?: string;
            /** @description This is the id of the token that set it up, if that is known. */
            tokenId?: string;
        };
        StoredWebhook: {
            id: string;
            events: components["schemas"]["NoticeType"][];
            language: components["schemas"]["Language"];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            pausedUntil?: string;
            /** @description This is the id of the token that set it up, if that is known. */
            tokenId?: string;
            /** @description The rest of its URL is left out, since whoever knows that can post there. */
            origin: string;
            format: components["schemas"]["WebhookFormat"];
            mention: string | null;
            disabled: boolean;
            /** Format: date-time */
            failingSince?: string;
        };
        StoredPushSubscription: {
            id: string;
            events: components["schemas"]["NoticeType"][];
            language: components["schemas"]["Language"];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            pausedUntil?: string;
            /** @description This is the id of the token that set it up, if that is known. */
            tokenId?: string;
            /** @description The rest of its URL is left out, since whoever knows that can post there. */
            origin: string;
        };
        StoredNotifications: {
            /** @description These are the notifications of the last 7 days, newest first. */
            deliveries: components["schemas"]["StoredDelivery"][];
            /** @description If this is true, there are older ones, beyond the newest 1000. */
            cut: boolean;
        };
        StoredDelivery: {
            id: string;
            type: components["schemas"]["NotificationType"];
            gameId: string | null;
            createdAt: string;
            status: components["schemas"]["DeliveryStatus"];
            attempts: components["schemas"]["StoredAttempt"][];
            nextAttemptAt: string | null;
            club?: components["schemas"]["StoredDeliveryClub"];
            channelId: string;
        };
        StoredAttempt: {
            /** @description This is the receiver's HTTP status, or null if it gave none. */
            status: number | null;
            /** @description It says why there is no status. */
            error: components["schemas"]["DeliveryError"] | null;
            at: string;
        };
        StoredDeliveryClub: {
            id: string;
            name: string;
        };
        StoredClub: {
            id: string;
            name: string;
            organiser: boolean;
            since: string;
            /** @description `getSeason` has their results. */
            seasons: components["schemas"]["StoredSeason"][];
        };
        StoredSeason: {
            id: string;
            name: string;
        };
        StoredReport: {
            id: string;
            createdAt: string;
            playerId: string;
            gameId: string | null;
            text: string;
        };
        StoredGameIds: {
            playing: string[];
            waiting: string[];
            finished: string[];
            abandoned: string[];
        };
        StoredTitle: {
            gameId: string;
            text: string;
        };
        StoredOrders: {
            gameId: string;
            routine: boolean;
            newRows: boolean;
        };
        StoredChat: {
            /** @description You wrote these. The oldest comes first. */
            messages: components["schemas"]["StoredChatMessage"][];
            /** @description If this is true, there are older ones, beyond the newest 4 MB. */
            cut: boolean;
        };
        StoredChatMessage: {
            gameId: string;
            number: number;
            text: string;
            /** Format: date-time */
            at: string;
        };
    };
    responses: {
        /** @description `invalid-request`: The request is not JSON, or does not match the schema. */
        InvalidRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `sign-up-closed`: Signing up here needs the site's code. */
        SignUpClosed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-large`: The request body is too large. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate-limited`: Too many requests. */
        RateLimited: {
            headers: {
                /** @description Seconds to wait before asking again. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `internal-error`: The server has a fault. */
        InternalError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unavailable`: The store is down or throttled. */
        Unavailable: {
            headers: {
                /** @description Seconds to wait before asking again. */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`: The token or code is missing, unknown, used up or revoked. */
        Unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `banned`: The site's operator has banned this player. */
        Banned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        InsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `limit-reached`: The player already has as many of these as allowed. */
        LimitReached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `cannot-invite`: A guest is unknown, or cannot be invited by this host. `idempotency-key-reused`: The idempotency key was used with another body. */
        CannotInviteOrIdempotencyKeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-a-player`: Only a player of the game may do this. `removed`: The player is kept out of this table or club. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        NotAPlayerOrRemovedOrInsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-found`: There is no such thing, or it is private. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. `game-full`: The game has no free seat. `limit-reached`: The player already has as many of these as allowed. */
        GameNotPlayingOrGameFullOrLimitReached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `idempotency-key-reused`: The idempotency key was used with another body. */
        IdempotencyKeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-a-player`: Only a player of the game may do this. `not-the-host`: Only the host may do this. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. `game-started`: The game has already started. `too-few-players`: A game needs three players. */
        GameNotPlayingOrGameStartedOrTooFewPlayers: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. `game-started`: The game has already started. */
        GameNotPlayingOrGameStarted: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-finished`: The game is not over yet. */
        GameNotFinished: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-a-player`: Only a player of the game may do this. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        NotAPlayerOrInsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `version-conflict`: The game is not at the version that the move names. `game-not-playing`: The game has not started, or is over. `not-your-turn`: Another seat must act. */
        VersionConflictOrGameNotPlayingOrNotYourTurn: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `illegal-move`: The move breaks a rule. `idempotency-key-reused`: The idempotency key was used with another body. */
        IllegalMoveOrIdempotencyKeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. */
        GameNotPlaying: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. `own-clock`: Only another player can give you more time. */
        GameNotPlayingOrOwnClock: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-playing`: The game has not started, or is over. `game-not-finished`: The game is not over yet. `limit-reached`: The player already has as many of these as allowed. */
        GameNotPlayingOrGameNotFinishedOrLimitReached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `insufficient-scope`: The token lacks the scope. */
        InsufficientScope: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-export`: The export does not verify. `idempotency-key-reused`: The idempotency key was used with another body. */
        InvalidExportOrIdempotencyKeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-finished`: The game is not over yet. `limit-reached`: The player already has as many of these as allowed. */
        GameNotFinishedOrLimitReached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `removed`: The player is kept out of this table or club. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        RemovedOrInsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-an-organiser`: Only an organiser of the club may do this. `insufficient-scope`: The token lacks the scope. `banned`: The site's operator has banned this player. */
        NotAnOrganiserOrInsufficientScopeOrBanned: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `last-organiser`: A club keeps at least one organiser. */
        LastOrganiser: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-few-players`: A game needs three players. `limit-reached`: The player already has as many of these as allowed. */
        TooFewPlayersOrLimitReached: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mail-off`: This site sends no mail. */
        MailOff: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `address-in-use`: Another account has this mail address. `mail-off`: This site sends no mail. */
        AddressInUseOrMailOff: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `wrong-code`: The code was not mailed for this account, or no longer counts. */
        WrongCode: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    signUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "North"
                 *     }
                 */
                "application/json": components["schemas"]["SignUpRequest"];
            };
        };
        responses: {
            /** @description The new player. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["SignUpClosed"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "7K2M-9XQ4-HT6B"
                 *     }
                 */
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description The player, with a new token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    previewSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "7K2M-9XQ4-HT6B"
                 *     }
                 */
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description The player whom the code would sign in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodeOwner"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScope"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "autoplay": "forced"
                 *     }
                 */
                "application/json": components["schemas"]["MeRequest"];
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The service works. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listOpenGames: {
        parameters: {
            query?: {
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of open games. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lobby"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seats": 4,
                 *       "bots": [
                 *         "normal",
                 *         "easy"
                 *       ],
                 *       "rules": {
                 *         "pointsToWin": 1
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewGameRequest"];
            };
        };
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["CannotInviteOrIdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "entropy": "kV3qT0cYb1xN8wRz"
                 *     }
                 */
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description The game, with you in it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrRemovedOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrGameFullOrLimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    startGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "bot": "normal"
                 *     }
                 */
                "application/json": components["schemas"]["StartRequest"];
            };
        };
        responses: {
            /** @description The game, dealt. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrGameStartedOrTooFewPlayers"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    freeSeat: {
        parameters: {
            query?: {
                /** @description The seat's player then gets `removed` from `joinGame` and `rematch` at this table, and a private game gets a new invite. */
                keepOut?: boolean;
                /** @description Send the seat's `playerId` or `heldFor` that you are looking at. If it is another by now, nothing changes. */
                playerId?: string;
            };
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
                /** @description This seat is freed. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, with the seat free. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrGameStarted"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    renewInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, with its new invite. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrNotTheHostOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description The answer gets the `events` after this version. With `wait`, the request waits until there are some. */
                after?: number;
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
                /** @description Shows the game at this version. One command can make several events, and a version among them shows the game before that command (or after it, if it created the game). */
                at?: number;
                /** @description Shows the game after this many moves. 0 is the first deal. */
                move?: number;
                /** @description Once the game is over, this shows it as that seat saw it. */
                seat?: number;
                /** @description Once the game is over, this adds `hands` to the answer. */
                hands?: boolean;
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotFinished"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Only the events after this version are listed. */
                after?: number;
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: {
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    makeMove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "version": 17,
                 *       "move": {
                 *         "type": "number",
                 *         "card": "11"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["MoveRequest"];
            };
        };
        responses: {
            /** @description The move is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["VersionConflictOrGameNotPlayingOrNotYourTurn"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IllegalMoveOrIdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, without you. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlaying"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    giveMoreTime: {
        parameters: {
            query?: {
                /** @description Send the `moves` of the view that you are looking at. If a move was made since, nobody gets more time. */
                moves?: number;
            };
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, with its new deadline. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrOwnClock"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    nudge: {
        parameters: {
            query?: {
                /** @description Send the `moves` of the view that you are looking at. If a move was made since, nobody is reminded. */
                moves?: number;
            };
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The step has been nudged. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrOwnClock"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrRemovedOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlayingOrGameNotFinishedOrLimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getOrders: {
        parameters: {
            query?: {
                /** @description Leave versions up to this one out of the lists, which is cheaper. */
                after?: number;
                /** @description This adds `autoplayed` to the answer. */
                autoplay?: boolean;
            };
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrdersReport"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    setOrders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "routine": true,
                 *       "newRows": false
                 *     }
                 */
                "application/json": components["schemas"]["OrdersRequest"];
            };
        };
        responses: {
            /** @description Your orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orders"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlaying"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateOrders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "newRows": true
                 *     }
                 */
                "application/json": components["schemas"]["OrdersUpdate"];
            };
        };
        responses: {
            /** @description Your orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orders"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotPlaying"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description Only the games in which you must act are listed. */
                turn?: "mine";
                /** @description Only the games with this status are listed. */
                status?: components["schemas"]["Status"];
                /** @description Only the games in which this player has a seat too are listed. */
                with?: string;
                /** @description Only the finished games with this result for your seat are listed. A shared win is `won`. */
                result?: "won" | "lost";
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of your games. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyGameList"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listChat: {
        parameters: {
            query?: {
                /** @description Only the messages after this `number` are listed. */
                after?: number;
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of messages. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chat"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    sendChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Good luck!"
                 *     }
                 */
                "application/json": components["schemas"]["ChatRequest"];
            };
        };
        responses: {
            /** @description The message. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAPlayerOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createDeviceCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code, shown once. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code, shown once. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "My bot",
                 *       "scopes": [
                 *         "read",
                 *         "play"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description The token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    previewRevocation: {
        parameters: {
            query?: {
                /** @description Ask about revoking this token. Without it, ask about all others. */
                tokenId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What would end. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevocationPreview"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeToken: {
        parameters: {
            query?: {
                /** @description What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping a token does not keep what it has set up. */
                keep?: string;
            };
            header?: never;
            path: {
                /** @description The id of the token. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revocation"];
                };
            };
            /** @description The token in use is signed out. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeOtherTokens: {
        parameters: {
            query?: {
                /** @description What is to stay, with commas between: `email`, `recoveryCode`, and the ids of tokens and webhooks. Keeping a token does not keep what it has set up. */
                keep?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revocation"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMyData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player's data. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerData"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScope"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of webhooks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://bot.example/help",
                 *       "events": [
                 *         "game.turn",
                 *         "game.ended"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CreateWebhookRequest"];
            };
        };
        responses: {
            /** @description The new webhook. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The queued delivery. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getPushKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key, which never changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listPushSubscriptions: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of subscriptions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscriptionList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPushSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "endpoint": "https://push.example/send/dP4k",
                 *       "expirationTime": null,
                 *       "keys": {
                 *         "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
                 *         "auth": "BTBZMqHH6r4Tts7J_aSIgg"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CreatePushSubscriptionRequest"];
            };
        };
        responses: {
            /** @description The subscription. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscription"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePushSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the subscription. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The subscription is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getExport: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The export. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameExport"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotFinished"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getTranscript: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The transcript. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotFinished"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMyExports: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of exports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameExportList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMyStats: {
        parameters: {
            query?: {
                /** @description Leaves out practice games, and what a bot or the clock did in your seat. A game that a bot finished for you counts, but not as a win. Moves by autoplay count as your own. The same goes for `theirWins`. */
                only?: "own";
                /** @description Only the games in which this player had a seat too are counted. An unknown id has none. */
                with?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    importReplay: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameExport"];
            };
        };
        responses: {
            /** @description The copy, at its end. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["InvalidExportOrIdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    forkGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "at": 42,
                 *       "seat": 1
                 *     }
                 */
                "application/json": components["schemas"]["ForkRequest"];
            };
        };
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["GameNotFinishedOrLimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createClub: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Harbour Club"
                 *     }
                 */
                "application/json": components["schemas"]["ClubRequest"];
            };
        };
        responses: {
            /** @description The new club. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMyClubs: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of your clubs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getClub: {
        parameters: {
            query?: {
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The club. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinClub: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "invite": "Zr7Hq2LmX0aPdT4nBc9sWe"
                 *     }
                 */
                "application/json": components["schemas"]["JoinClubRequest"];
            };
        };
        responses: {
            /** @description The club, with you in it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["RemovedOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    renewClubInvite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The club, with its new invite. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAnOrganiserOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the club. */
                id: string;
                /** @description The id of the member. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is no member any more. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAnOrganiserOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the club. */
                id: string;
                /** @description The id of the member. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "organiser": true
                 *     }
                 */
                "application/json": components["schemas"]["MemberRequest"];
            };
        };
        responses: {
            /** @description The club. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAnOrganiserOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["LastOrganiser"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    startSeason: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Winter",
                 *       "rounds": 5,
                 *       "seats": 4,
                 *       "rules": {
                 *         "pointsToWin": 1
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["SeasonRequest"];
            };
        };
        responses: {
            /** @description The season, with its first round. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAnOrganiserOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["TooFewPlayersOrLimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getSeason: {
        parameters: {
            query?: {
                /** @description Wait at most this many seconds for a change. The server may answer sooner, with `Retry-After`. */
                wait?: number;
                /** @description With `last`, only the latest round is listed. Ask so while you watch: earlier rounds never change. */
                rounds?: "last";
            };
            header?: {
                /** @description The `ETag` that you hold. If nothing has changed, the answer is 304. */
                "If-None-Match"?: string;
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
                /** @description The id of the season. */
                seasonId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season. */
            200: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    /** @description Names this reader's view. */
                    ETag?: string;
                    /** @description Seconds to wait before asking again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    cancelSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the club. */
                id: string;
                /** @description The id of the season. */
                seasonId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["NotAnOrganiserOrInsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getStandingsCsv: {
        parameters: {
            query?: {
                /** @description With semicolons, the decimal mark is a comma. */
                separator?: "comma" | "semicolon";
            };
            header?: {
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path: {
                /** @description The id of the club. */
                id: string;
                /** @description The id of the season. */
                seasonId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getLive: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where to connect. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Live"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your mail settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailSettings"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["MailOff"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    setEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "north@example.org",
                 *       "language": "en"
                 *     }
                 */
                "application/json": components["schemas"]["EmailRequest"];
            };
        };
        responses: {
            /** @description The code is on its way. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You have no address. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "events": [
                 *         "game.turn",
                 *         "game.invited"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["MailSettingsRequest"];
            };
        };
        responses: {
            /** @description Your mail settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailSettings"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    confirmEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "7K2M-9XQ4-HT6B"
                 *     }
                 */
                "application/json": components["schemas"]["EmailConfirmation"];
            };
        };
        responses: {
            /** @description Your mail settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailSettings"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["AddressInUseOrMailOff"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["WrongCode"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    cancelEmailConfirmation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No address waits to be confirmed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    sendSignInMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "north@example.org"
                 *     }
                 */
                "application/json": components["schemas"]["SignInMailRequest"];
            };
        };
        responses: {
            /** @description If an account has the address, the code is on its way. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    openUnsubscribeLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the subscription, from the mail's `List-Unsubscribe`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description That page's address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["MailOff"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the subscription, from the mail's `List-Unsubscribe`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No more notifications are mailed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createOAuthCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "clientId": "My client",
                 *       "redirectUri": "https://client.example/",
                 *       "scope": "play",
                 *       "codeChallenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
                 *     }
                 */
                "application/json": components["schemas"]["OAuthCodeRequest"];
            };
        };
        responses: {
            /** @description The code for the app. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    setMailStop: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "gone@example.org",
                 *       "reason": "bounce"
                 *     }
                 */
                "application/json": components["schemas"]["MailStopRequest"];
            };
        };
        responses: {
            /** @description It is noted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["MailOff"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getSite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The site. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Site"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    setNotice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "The site pauses for an upgrade on Sunday at 10:00."
                 *     }
                 */
                "application/json": components["schemas"]["SiteNotice"];
            };
        };
        responses: {
            /** @description The notice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SiteNotice"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    hideGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game is hidden. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SiteStatus"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The metrics. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    findPlayers: {
        parameters: {
            query?: {
                /** @description The name must hold this text. Case and accents do not matter. */
                name?: string;
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerRecordList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    updatePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "banned": true
                 *     }
                 */
                "application/json": components["schemas"]["PlayerChange"];
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerRecord"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    recoverPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code, shown once. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getPlayerData: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player's data. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerData"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body get the first success again, and change nothing. */
                "Idempotency-Key"?: string;
                /** @description The `invite` of a private game or of a club, for a reader who is not in it. */
                "Help-Invite"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": "Xc41mQpT7vLw0aZk",
                 *       "text": "Insults in the chat."
                 *     }
                 */
                "application/json": components["schemas"]["ReportRequest"];
            };
        };
        responses: {
            /** @description The report is stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewReport"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listReports: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of reports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    closeReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the report. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listContacts: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of contacts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContactList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listBots: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of bots. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BotList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description To get a further page, send the `next` of the page before it. */
                cursor?: string;
                /** @description The page holds at most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is blocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["LimitReached"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is not blocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["InsufficientScopeOrBanned"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    receiveNotification: {
        parameters: {
            query?: never;
            header: {
                /** @description The id is the same in every attempt. Use it to drop duplicates. */
                "webhook-id": string;
                /** @description This is the time of this attempt, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description It is `v1,` followed by the base64 HMAC-SHA256 of `id.timestamp.body`. The key is what the secret holds in base64 after `whsec_`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "game.turn",
                 *       "timestamp": "2026-01-10T18:30:00.000Z",
                 *       "data": {
                 *         "title": "It is your turn",
                 *         "body": "HELP! with East and Pixel.",
                 *         "url": "https://help.example/#/games/Gf3kP9sLw2QxZ7aD",
                 *         "gameId": "Gf3kP9sLw2QxZ7aD",
                 *         "version": 17,
                 *         "status": "playing",
                 *         "seat": 0,
                 *         "players": [
                 *           {
                 *             "seat": 1,
                 *             "playerId": "k2VbN7cXq9RtY4mE",
                 *             "name": "East"
                 *           },
                 *           {
                 *             "seat": 2,
                 *             "playerId": "bot-2",
                 *             "name": "Bot 3"
                 *           }
                 *         ],
                 *         "deadline": "2026-01-12T18:30:00.000Z"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Notification"];
            };
        };
        responses: {
            /** @description Any 2xx counts as delivered. The body is ignored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description This answer disables the webhook. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
