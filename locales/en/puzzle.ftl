puzzle-title = Puzzle of the day
puzzle-of = Puzzle of { $date }
puzzle-task = One move gives you clearly the best chance to win. You have one try.
puzzle-streak =
    { $days ->
        [0] Solve one each day to build a streak.
        [one] Your streak: { $days } day
       *[other] Your streak: { $days } days
    }
puzzle-practice = Earlier days do not count for your streak.
puzzle-not-kept = This browser's storage is full or blocked, so your answer is lost if you reload or close the page.

puzzle-right = Right! That is the best move.
puzzle-wrong = There was a better move.
puzzle-shares-right = Your chance to win is about { $best }%. With the second best move it would be { $other }%.
puzzle-shares-wrong = Your chance to win is about { $other }%. With the best move it would be { $best }%.
puzzle-second-best = Second best
puzzle-play-on = Play on

puzzle-day-before = The day before
puzzle-day-after = The day after
puzzle-other-day = Another day
puzzle-open = Open
puzzle-today = To today's puzzle
puzzle-not-yet = That day has not begun here yet. Come back then.
puzzle-no-date = This link names no day of the calendar.
