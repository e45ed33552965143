narration-substitute-bot =
    { $reader ->
        [player] Dein Bot
       *[none] Der Bot von { $player }
    }
narration-substitute-clock =
    { $reader ->
        [player] Deine Uhr
       *[none] Die Uhr von { $player }
    }
narration-substitute-orders = Dein Dauerauftrag
narration-substitute-autoplay = Deine Automatik

narration-dealt = Runde { $round } wird ausgeteilt.
narration-opens =
    { $reader ->
        [player] Du eröffnest mit { $card }.
       *[none] { $player } eröffnet mit { $card }.
    }
narration-opens-as-loser =
    { $reader ->
        [player] Du eröffnest mit { $card }, der niedrigsten Zahl unter allen, die nicht gepunktet haben.
       *[none] { $player } eröffnet mit { $card }, der niedrigsten Zahl unter allen, die nicht gepunktet haben.
    }
narration-plays =
    { $reader ->
        [player] Du spielst { $card }.
       *[none] { $player } spielt { $card }.
    }
narration-plays-x =
    { $reader ->
        [player] Du legst ein X als { $value }.
       *[none] { $player } legt ein X als { $value }.
    }
narration-switches =
    { $reader ->
        [player] Du tauschst { $card } gegen { $taken }.
       *[none] { $player } tauscht { $card } gegen { $taken }.
    }
narration-zaps =
    { $reader ->
        [player] Du zappst { $card } weg.
       *[none] { $player } zappt { $card } weg.
    }
narration-says-no =
    { $reader ->
        [player] Du sagst No!
       *[none] { $player } sagt No!
    }
narration-row-full = Die Reihe ist voll und wird abgeräumt.
narration-reshuffled = Die Ablage wird zum neuen Stapel.
narration-skipped =
    { $reader ->
        [player] Du wirst übersprungen.
       *[none] { $player } wird übersprungen.
    }

narration-asks =
    { $reader ->
        [asker] Du kannst nicht legen und bittest { $helper } um Hilfe.
        [helper] { $asker } kann nicht legen und bittet dich um Hilfe.
       *[none] { $asker } kann nicht legen und bittet { $helper } um Hilfe.
    }
narration-gives =
    { $reader ->
        [player] Du gibst { $card } an { $receiver }.
        [receiver] { $player } gibt { $card } an dich.
       *[none] { $player } gibt { $card } an { $receiver }.
    }
narration-gives-unseen =
    { $reader ->
        [player] Du gibst eine Karte an { $receiver }.
        [receiver] { $player } gibt eine Karte an dich.
       *[none] { $player } gibt eine Karte an { $receiver }.
    }
narration-gives-back =
    { $reader ->
        [player] Du gibst { $card } an { $receiver } zurück.
        [receiver] { $player } gibt { $card } an dich zurück.
       *[none] { $player } gibt { $card } an { $receiver } zurück.
    }
narration-gives-back-unseen =
    { $reader ->
        [player] Du gibst eine Karte an { $receiver } zurück.
        [receiver] { $player } gibt eine Karte an dich zurück.
       *[none] { $player } gibt eine Karte an { $receiver } zurück.
    }
narration-help-failed =
    { $reader ->
        [asker] { $helper } hatte keine passende Karte für dich.
        [helper] Du hattest keine passende Karte für { $asker }.
       *[none] { $helper } hatte keine passende Karte für { $asker }.
    }
narration-nobody-to-ask =
    { $reader ->
        [asker] Du brauchtest Hilfe, aber alle hatten No! gesagt.
       *[none] { $asker } brauchte Hilfe, aber alle hatten No! gesagt.
    }

narration-point =
    { $reader ->
        [only] Ein Punkt für dich.
        [scorers] Ein Punkt für { $scorers }.
       *[none] Ein Punkt für { $scorers }.
    }
narration-point-you = dich
narration-wins =
    { $reader ->
        [player] Du gewinnst!
       *[none] { $player } gewinnt!
    }
narration-shared-win = Gemeinsamer Sieg für { $winners }!
narration-shared-win-you = dich
narration-abandoned = Die Partie wurde abgebrochen.
narration-forked = Ab hier läuft eine Übungspartie.

narration-more-time =
    { $reader ->
        [player] Du gibst { $receiver } mehr Zeit.
        [receiver] { $player } gibt dir mehr Zeit.
       *[none] { $player } gibt { $receiver } mehr Zeit.
    }
narration-time-is-up =
    { $reader ->
        [player] Die Zeit ist um für dich, es wird zufällig gezogen.
       *[none] Die Zeit ist um für { $player }, es wird zufällig gezogen.
    }
narration-bot-stands-in =
    { $reader ->
        [player] Ein Bot springt für dich ein.
       *[none] Ein Bot springt für { $player } ein.
    }
narration-returned =
    { $reader ->
        [player] Du bist zurück.
       *[none] { $player } ist zurück.
    }
narration-resigned-last =
    { $reader ->
        [player] Du gibst auf.
       *[none] { $player } gibt auf.
    }
narration-resigned =
    { $reader ->
        [player] Du gibst auf. Ein Bot spielt weiter, aber der Platz kann nicht gewinnen.
       *[none] { $player } gibt auf. Ein Bot spielt weiter, aber der Platz kann nicht gewinnen.
    }
