stats-archive-title = Deine Partien zum Mitnehmen
stats-archive-about = Eine Datei mit all deinen beendeten Partien, je eine Zeile JSON.
stats-archive-download = Alle Partien speichern
stats-archive-open = Partie aus einer Datei ansehen
stats-archive-count =
    { $games ->
        [0] Noch keine deiner Partien ist zu Ende.
       *[other] Geladene Partien: { $games }
    }

stats-figures-games = Partien
stats-figures-wins = Siege
stats-figures-your-wins = Deine Siege
stats-figures-their-wins = Siege des Gegenübers
stats-figures-rounds = Runden
stats-figures-win-rate = Siegquote
stats-figures-won = Du hast { $wins } von { $games } gewonnen. Geteilte Siege zählen mit.
stats-figures-help = Geholfen
stats-figures-helped = Bei { $given } von { $asked } Hilferufen hattest du eine Karte.
stats-figures-unasked = Dich hat noch niemand um Hilfe gebeten.

stats-title = Meine Statistik
stats-empty = Noch nichts zu zählen
stats-invitation = Spiel eine Partie zu Ende, dann stehen hier deine Siege und Rettungen.
stats-play = Partie spielen
stats-left-out = Übungspartien zählen nicht, und auch nicht, was ein Bot für dich tat, nachdem deine Zeit ablief oder du aufgabst.

stats-record = Du und { $name }
stats-record-unnamed = Du und jemand anderes
stats-opponent = Gegen wen
stats-opponent-all = Alle
stats-opponent-unnamed = Jemand anderes

stats-games-title = Frühere Partien
stats-games-result = Ergebnis
stats-games-result-all = Alle
stats-games-result-won = Gewonnen
stats-games-result-lost = Verloren
stats-games-none = Es wurde keine Partie gefunden.
stats-games-none-yet = Die Suche hat hier nichts gefunden, aber es gibt noch ältere Partien.
stats-games-more = Weiter zurück suchen
