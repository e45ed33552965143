stats-archive-title = Your games to keep
stats-archive-about = One file with every game of yours that is over, a line of JSON each.
stats-archive-download = Download all my games
stats-archive-open = Replay a file
stats-archive-count =
    { $games ->
        [0] None of your games is over yet.
       *[other] Games fetched: { $games }
    }

stats-figures-games = Games
stats-figures-wins = Wins
stats-figures-your-wins = Your wins
stats-figures-their-wins = Their wins
stats-figures-rounds = Rounds
stats-figures-win-rate = Win rate
stats-figures-won = You won { $wins } of { $games }. A shared win counts too.
stats-figures-help = Help given
stats-figures-helped = Calls for help that you had a card for: { $given } of { $asked }.
stats-figures-unasked = Nobody has asked you for help yet.

stats-title = My statistics
stats-empty = Nothing to count yet
stats-invitation = Finish a game, and your wins and rescues show up here.
stats-play = Play a game
stats-left-out = Practice games do not count, and neither does what a bot did in your seat after you ran out of time or resigned.

stats-record = You and { $name }
stats-record-unnamed = You and another player
stats-opponent = Opponent
stats-opponent-all = Everybody
stats-opponent-unnamed = Another player

stats-games-title = Past games
stats-games-result = Result
stats-games-result-all = All
stats-games-result-won = Won
stats-games-result-lost = Lost
stats-games-none = No game was found.
stats-games-none-yet = The search has found nothing here, but there are older games.
stats-games-more = Look further back
