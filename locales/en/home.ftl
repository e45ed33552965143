home-title = Games
home-welcome = The water is rising
home-pitch = Keep the row of cards climbing, and when you are stuck, call on your neighbour for help.
home-hello = Hello, { $name }
home-clubs = Clubs
home-stats = My statistics
home-replay = Open a saved game

home-lobby-title = Open tables
home-lobby-none = Nobody else is looking for players right now. <link>Open a table</link>
home-lobby-more = More tables
home-lobby-free =
    { $seats ->
        [one] { $seats } seat free
       *[other] { $seats } seats free
    }

home-game-alone = Waiting for players
home-game-nobody = No other players
home-game-my-turn = Your turn
home-game-invited = Invitation
home-game-accept = Accept
home-game-decline = Decline
home-game-waiting = { $taken } of { $seats } seated
home-game-playing = Under way
home-game-waiting-for = Waiting for { $name }
home-game-stand-in = A bot stands in
home-game-resigned = Resigned
home-game-abandoned = Abandoned
home-game-won = ★ Won
home-game-lost = Lost

home-my-games-title = My games
home-my-games-none = No game is under way.
home-my-games-finished = Finished
home-my-games-find = Find a game
home-my-games-more = Show more

home-quick-start-bots = Play against bots
home-quick-start-friends = Play with friends
