home-title = Partien
home-welcome = Das Wasser steigt
home-pitch = Lass die Kartenreihe steigen, und wenn du feststeckst, ruf nebenan um Hilfe.
home-hello = Hallo, { $name }
home-clubs = Clubs
home-stats = Meine Statistik
home-replay = Gespeicherte Partie öffnen

home-lobby-title = Offene Tische
home-lobby-none = Gerade sucht sonst niemand Mitspielende. <link>Eröffne einen Tisch</link>
home-lobby-more = Mehr Tische
home-lobby-free =
    { $seats ->
        [one] { $seats } Platz frei
       *[other] { $seats } Plätze frei
    }

home-game-alone = Warten auf Mitspielende
home-game-nobody = Keine Mitspielenden
home-game-my-turn = Du bist dran
home-game-invited = Einladung
home-game-accept = Annehmen
home-game-decline = Ablehnen
home-game-waiting = { $taken } von { $seats } da
home-game-playing = Läuft
home-game-waiting-for = { $name } ist dran
home-game-stand-in = Ein Bot vertritt dich
home-game-resigned = Aufgegeben
home-game-abandoned = Abgebrochen
home-game-won = ★ Gewonnen
home-game-lost = Verloren

home-my-games-title = Meine Partien
home-my-games-none = Gerade läuft keine Partie.
home-my-games-finished = Beendet
home-my-games-find = Partie suchen
home-my-games-more = Mehr zeigen

home-quick-start-bots = Gegen Bots spielen
home-quick-start-friends = Mit Freunden spielen
