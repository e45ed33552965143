narration-substitute-bot =
    { $reader ->
        [player] Twój bot
       *[none] Bot ({ $player })
    }
narration-substitute-clock =
    { $reader ->
        [player] Twój zegar
       *[none] Zegar ({ $player })
    }
narration-substitute-orders = Twoje stałe polecenie
narration-substitute-autoplay = Twoja autogra

narration-dealt = Rozdano karty do rundy { $round }.
narration-opens =
    { $reader ->
        [player] Otwierasz kartą { $card }.
       *[none] { $player } otwiera kartą { $card }.
    }
narration-opens-as-loser =
    { $reader ->
        [player] Otwierasz kartą { $card }, najniższą wśród osób, które nie zdobyły punktu.
       *[none] { $player } otwiera kartą { $card }, najniższą wśród osób, które nie zdobyły punktu.
    }
narration-plays =
    { $reader ->
        [player] Zagrywasz { $card }.
       *[none] { $player } zagrywa { $card }.
    }
narration-plays-x =
    { $reader ->
        [player] Kładziesz X jako { $value }.
       *[none] { $player } kładzie X jako { $value }.
    }
narration-switches =
    { $reader ->
        [player] Wymieniasz { $card } na { $taken }.
       *[none] { $player } wymienia { $card } na { $taken }.
    }
narration-zaps =
    { $reader ->
        [player] Usuwasz { $card } kartą Zap.
       *[none] { $player } usuwa { $card } kartą Zap.
    }
narration-says-no =
    { $reader ->
        [player] Mówisz No!
       *[none] { $player } mówi No!
    }
narration-row-full = Rząd jest pełny i schodzi ze stołu.
narration-reshuffled = Odrzucone karty tworzą nową talię.
narration-skipped =
    { $reader ->
        [player] Tracisz ruch.
       *[none] { $player } traci ruch.
    }

narration-asks =
    { $reader ->
        [asker] Nie możesz zagrać i prosisz o pomoc. Odpowiada { $helper }.
        [helper] { $asker } nie może zagrać i prosi cię o pomoc.
       *[none] { $asker } nie może zagrać i prosi o pomoc. Odpowiada { $helper }.
    }
narration-gives =
    { $reader ->
        [player] { $receiver } dostaje od ciebie { $card }.
        [receiver] { $player } daje ci { $card }.
       *[none] { $player } daje { $card }, a { $receiver } bierze.
    }
narration-gives-unseen =
    { $reader ->
        [player] { $receiver } dostaje od ciebie kartę.
        [receiver] { $player } daje ci kartę.
       *[none] { $player } daje kartę, a { $receiver } ją bierze.
    }
narration-gives-back =
    { $reader ->
        [player] { $receiver } dostaje od ciebie w zamian { $card }.
        [receiver] { $player } oddaje ci { $card }.
       *[none] { $player } oddaje { $card }, a { $receiver } bierze.
    }
narration-gives-back-unseen =
    { $reader ->
        [player] { $receiver } dostaje od ciebie kartę w zamian.
        [receiver] { $player } oddaje ci kartę.
       *[none] { $player } oddaje kartę, a { $receiver } ją bierze.
    }
narration-help-failed =
    { $reader ->
        [asker] { $helper } nie ma karty, którą możesz zagrać.
        [helper] Nie masz karty, którą { $asker } może zagrać.
       *[none] { $helper } nie ma karty, którą { $asker } może zagrać.
    }
narration-nobody-to-ask =
    { $reader ->
        [asker] Potrzebujesz pomocy, ale wszyscy mówią No!
       *[none] { $asker } potrzebuje pomocy, ale wszyscy mówią No!
    }

narration-point =
    { $reader ->
        [only] Zdobywasz punkt.
        [scorers] Punkt zdobywacie { $scorers }.
       *[none]
            { $count ->
                [1] Punkt zdobywa { $scorers }.
               *[other] Punkt zdobywają { $scorers }.
            }
    }
narration-point-you = ty
narration-wins =
    { $reader ->
        [player] Wygrywasz!
       *[none] Wygrywa { $player }!
    }
narration-shared-win =
    { $reader ->
        [winners] { $winners } wygrywacie razem!
       *[none] { $winners } wygrywają razem!
    }
narration-shared-win-you = Ty
narration-abandoned = Partia została przerwana.
narration-forked = Od tego miejsca toczy się partia treningowa.

narration-more-time =
    { $reader ->
        [player] { $receiver } dostaje od ciebie więcej czasu.
        [receiver] { $player } daje ci więcej czasu.
       *[none] { $player } dodaje czasu, więc { $receiver } może myśleć dłużej.
    }
narration-time-is-up =
    { $reader ->
        [player] Twój czas minął, więc ruch jest losowy.
       *[none] { $player } przekracza czas, więc ruch jest losowy.
    }
narration-bot-stands-in =
    { $reader ->
        [player] Zastępuje cię bot.
       *[none] { $player } nie gra, więc miejsce przejmuje bot.
    }
narration-returned =
    { $reader ->
        [player] Wracasz do gry.
       *[none] { $player } wraca do gry.
    }
narration-resigned-last =
    { $reader ->
        [player] Poddajesz się.
       *[none] { $player } się poddaje.
    }
narration-resigned =
    { $reader ->
        [player] Poddajesz się. Dalej gra bot, ale to miejsce nie może wygrać.
       *[none] { $player } się poddaje. Dalej gra bot, ale to miejsce nie może wygrać.
    }
