review-findings-failed = Die Auswertung konnte nicht laufen. Prüfe die Verbindung und versuche es noch einmal.
review-findings-no-moves = An diesem Platz gab es keinen eigenen Zug, also gibt es nichts auszuwerten.
review-findings-found =
    { $count ->
        [0] Kein klarer Fehler. Kein anderer Zug wäre sicher viel besser gewesen.
        [1] Ein klarer Fehler.
        [2] Zwei klare Fehler, der größere zuerst.
       *[other] Die drei klarsten Fehler, der größte zuerst.
    }
review-findings-cost = Runde { $round }: etwa { $points } Prozentpunkte weniger Gewinnchance
review-findings-show = Am Tisch zeigen

review-title = Auswertung
review-about = Findet bis zu drei klare Fehler. Es zählt nur, was von diesem Platz aus zu sehen war.
review-whose = Wessen Züge
review-start = Nach Fehlern suchen
review-running = Die Züge werden geprüft …
review-retry = Noch einmal versuchen

review-why-row = Reihe
review-why-empty = leer
review-why-hand = Hand
review-why-played = Gespielt
review-why-better = Besser
review-why-stuck = Mit dem besseren Zug steckst du seltener fest: in etwa { $better } von { $outOf } Runden statt in { $worse }.
review-why-cannotHelp = Mit dem besseren Zug passiert es seltener, dass du nicht helfen kannst: in etwa { $better } von { $outOf } Runden statt in { $worse }.
review-why-scores = Mit dem besseren Zug bekommst du öfter einen Punkt: in etwa { $better } von { $outOf } Runden statt in { $worse }.
review-why-keeps-no = Er hebt dein No! für später auf.
review-why-keeps-x = Er hebt dein X für später auf.
review-why-keeps-zap = Er hebt dein Zap für später auf.
review-why-keeps-switch = Er hebt dein Switch für später auf.
review-why-unclear = Der bessere Zug gewinnt mehr Partien, aber einen einfachen Grund dafür gibt es nicht.

review-analysis-start = Diese Stellung analysieren
review-analysis-stop = Analyse schließen
review-analysis-title = { $who } ist am Zug
review-analysis-failed = Die Analyse konnte nicht laufen. Prüfe die Verbindung und versuche es noch einmal.
review-analysis-no-turn = Hier ist niemand am Zug. Geh zu einem anderen Schritt.
review-analysis-unjudged = Diese Stellung lässt sich nicht bewerten: Der Stapel geht zu Ende, oder diese Runde ändert nichts mehr an der Gewinnchance.
review-analysis-forced = Hier ist nur ein Zug erlaubt.
review-analysis-all-equal = Alle Züge sind etwa gleich gut.
review-analysis-one-best = Ein Zug ist der beste, nach dem, was von diesem Platz aus zu sehen war.
review-analysis-several-best = Die Züge im ersten Kasten sind etwa gleich gut, nach dem, was von diesem Platz aus zu sehen war.
review-analysis-share = Etwa { $percent } % Gewinnchance
