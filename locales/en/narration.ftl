### `$reader` names the argument that stands for the reader, who is spoken to as "you". Otherwise it is `none`.

## Who moves in a player's place. Each becomes the `$player` of a move.

narration-substitute-bot =
    { $reader ->
        [player] Your bot
       *[none] { $player }'s bot
    }
narration-substitute-clock =
    { $reader ->
        [player] Your clock
       *[none] { $player }'s clock
    }
narration-substitute-orders = Your standing order
narration-substitute-autoplay = Your autoplay

## Moves

narration-dealt = Round { $round } is dealt.
narration-opens =
    { $reader ->
        [player] You open with { $card }.
       *[none] { $player } opens with { $card }.
    }
narration-opens-as-loser =
    { $reader ->
        [player] You open with { $card }, the lowest number of those who did not score.
       *[none] { $player } opens with { $card }, the lowest number of those who did not score.
    }
narration-plays =
    { $reader ->
        [player] You play { $card }.
       *[none] { $player } plays { $card }.
    }
narration-plays-x =
    { $reader ->
        [player] You lay an X as { $value }.
       *[none] { $player } lays an X as { $value }.
    }
narration-switches =
    { $reader ->
        [player] You swap { $card } for { $taken }.
       *[none] { $player } swaps { $card } for { $taken }.
    }
narration-zaps =
    { $reader ->
        [player] You zap the { $card }.
       *[none] { $player } zaps the { $card }.
    }
narration-says-no =
    { $reader ->
        [player] You say No!
       *[none] { $player } says No!
    }
narration-row-full = The row is full, and is cleared.
narration-reshuffled = The discards become the new pile.
narration-skipped =
    { $reader ->
        [player] You are skipped.
       *[none] { $player } is skipped.
    }

## Help

narration-asks =
    { $reader ->
        [asker] You cannot play, and ask { $helper } for help.
        [helper] { $asker } cannot play, and asks you for help.
       *[none] { $asker } cannot play, and asks { $helper } for help.
    }
narration-gives =
    { $reader ->
        [player] You give { $card } to { $receiver }.
        [receiver] { $player } gives { $card } to you.
       *[none] { $player } gives { $card } to { $receiver }.
    }
narration-gives-unseen =
    { $reader ->
        [player] You give a card to { $receiver }.
        [receiver] { $player } gives a card to you.
       *[none] { $player } gives a card to { $receiver }.
    }
narration-gives-back =
    { $reader ->
        [player] You give { $card } back to { $receiver }.
        [receiver] { $player } gives { $card } back to you.
       *[none] { $player } gives { $card } back to { $receiver }.
    }
narration-gives-back-unseen =
    { $reader ->
        [player] You give a card back to { $receiver }.
        [receiver] { $player } gives a card back to you.
       *[none] { $player } gives a card back to { $receiver }.
    }
narration-help-failed =
    { $reader ->
        [asker] { $helper } had no card that you could play.
        [helper] You had no card that { $asker } could play.
       *[none] { $helper } had no card that { $asker } could play.
    }
narration-nobody-to-ask =
    { $reader ->
        [asker] You needed help, but everyone had said No!
       *[none] { $asker } needed help, but everyone had said No!
    }

## Points and the end

# The reader is the `only` one who scores, or one of several `scorers`. `$count` says how many score.
narration-point =
    { $reader ->
        [only] A point for you.
        [scorers] A point for { $scorers }.
       *[none] { $count ->
           *[other] A point for { $scorers }.
        }
    }
# The reader, as the first of the `$scorers` above.
narration-point-you = you
narration-wins =
    { $reader ->
        [player] You win!
       *[none] { $player } wins!
    }
narration-shared-win =
    { $reader ->
        [winners] { $winners } share the win!
       *[none] { $winners } share the win!
    }
# The reader, as the first of the `$winners` above.
narration-shared-win-you = You
narration-abandoned = The game was abandoned.
narration-forked = A practice game goes on from here.

## The clock

narration-more-time =
    { $reader ->
        [player] You give { $receiver } more time.
        [receiver] { $player } gives you more time.
       *[none] { $player } gives { $receiver } more time.
    }
narration-time-is-up =
    { $reader ->
        [player] Time is up for you, so a random move is made.
       *[none] Time is up for { $player }, so a random move is made.
    }
narration-bot-stands-in =
    { $reader ->
        [player] A bot stands in for you.
       *[none] A bot stands in for { $player }.
    }
narration-returned =
    { $reader ->
        [player] You are back.
       *[none] { $player } is back.
    }
narration-resigned-last =
    { $reader ->
        [player] You resign.
       *[none] { $player } resigns.
    }
narration-resigned =
    { $reader ->
        [player] You resign. A bot plays on, but that seat cannot win.
       *[none] { $player } resigns. A bot plays on, but that seat cannot win.
    }
