review-findings-failed = The review could not run. Check your connection, and try again.
review-findings-no-moves = This player made no move of their own, so there is nothing to review.
review-findings-found =
    { $count ->
        [0] No clear mistake. No other move would surely have done much better.
        [1] One clear mistake.
        [2] Two clear mistakes, the worse one first.
       *[other] The three clearest mistakes, the worst first.
    }
review-findings-cost = Round { $round }: about { $points } percentage points less chance to win
review-findings-show = Show on the table

review-title = Review
review-about = Finds up to three clear mistakes, judged only by what that player could see.
review-whose = Whose moves
review-start = Look for mistakes
review-running = Going through the moves…
review-retry = Try again

review-why-row = Row
review-why-empty = empty
review-why-hand = Hand
review-why-played = Played
review-why-better = Better
# $outOf is 10 or 100. $better counts the rounds after the better move, and $worse those after the other.
review-why-stuck = The better move leaves you stuck less often: in about { $better } of { $outOf } rounds instead of { $worse }.
review-why-cannotHelp = The better move leaves you unable to help less often: in about { $better } of { $outOf } rounds instead of { $worse }.
review-why-scores = The better move gets you a point more often: in about { $better } of { $outOf } rounds instead of { $worse }.
# One of these can follow. "It" is the better move.
review-why-keeps-no = It saves your No! for later.
review-why-keeps-x = It saves your X for later.
review-why-keeps-zap = It saves your Zap for later.
review-why-keeps-switch = It saves your Switch for later.
review-why-unclear = The better move wins more games, but there is no simple reason why.

review-analysis-start = Analyse this position
review-analysis-stop = Close the analysis
review-analysis-title = { $who } is to move
review-analysis-failed = The analysis could not run. Check your connection, and try again.
review-analysis-no-turn = Nobody is to move here. Go to another step.
review-analysis-unjudged = This position cannot be judged: the draw pile is running out, or this round can no longer change the chance to win.
review-analysis-forced = Only one move is allowed here.
review-analysis-all-equal = All moves are about equally good.
review-analysis-one-best = One move is the best, by what this player could see.
review-analysis-several-best = The moves in the first box are about equally good, by what this player could see.
review-analysis-share = About { $percent }% chance to win
