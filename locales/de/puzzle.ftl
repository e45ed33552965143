puzzle-title = Rätsel des Tages
puzzle-of = Rätsel vom { $date }
puzzle-task = Ein Zug gibt dir klar die beste Gewinnchance. Du hast einen Versuch.
puzzle-streak =
    { $days ->
        [0] Löse jeden Tag eines, dann wächst deine Serie.
        [one] Deine Serie: { $days } Tag
       *[other] Deine Serie: { $days } Tage
    }
puzzle-practice = Frühere Tage zählen nicht für deine Serie.
puzzle-not-kept = Der Speicher dieses Browsers ist voll oder gesperrt. Deine Antwort geht darum beim Neuladen oder Schließen verloren.

puzzle-right = Richtig! Das ist der beste Zug.
puzzle-wrong = Es gab einen besseren Zug.
puzzle-shares-right = Deine Gewinnchance liegt bei etwa { $best } %. Mit dem zweitbesten Zug wären es { $other } %.
puzzle-shares-wrong = Deine Gewinnchance liegt bei etwa { $other } %. Mit dem besten Zug wären es { $best } %.
puzzle-second-best = Zweitbester Zug
puzzle-play-on = Spiel weiter

puzzle-day-before = Der Tag davor
puzzle-day-after = Der Tag danach
puzzle-other-day = Ein anderer Tag
puzzle-open = Öffnen
puzzle-today = Zum heutigen Rätsel
puzzle-not-yet = Dieser Tag hat hier noch nicht begonnen. Komm dann wieder.
puzzle-no-date = Dieser Link nennt keinen Tag des Kalenders.
