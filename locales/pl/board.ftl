board-table = Stół
board-pile = Talia
board-discards = Odrzucone

board-card-worth = X o wartości { $value }

board-bot-level-easy = łatwy
board-bot-level-normal = średni
board-bot-level-hard = trudny
board-bot-level-external = zewnętrzny
board-seat-number = Miejsce { $number }

board-row = Rząd
board-row-empty = puste
board-row-first = Zacznij rząd kartą X
board-row-after = Połóż X za kartą { $card }
board-row-replace = Weź kartę { $card }

board-seat-score = Punkty: { $score } z { $goal }
board-seat-on-turn = ma ruch
board-seat-asker = POMOCY!
board-seat-resigned = poddanie, nie wygra
board-seat-stand-in = zastępuje bot
board-seat-away = ma wolne
board-seat-winner = Wygrana
board-seat-helps-you = pomaga ci
board-seat-you-help = pomagasz

board-stage-round = Runda { $round }
board-stage-clockwise = zgodnie z zegarem
board-stage-counterclockwise = przeciwnie do zegara
board-stage-call = POMOCY!
board-stage-must-answer =
    { $reader ->
        [helper] Musisz odpowiedzieć
       *[none] Odpowiada { $helper }
    }
board-stage-rescued = Jest ratunek!
board-stage-helps =
    { $reader ->
        [helper] Pomagasz, { $asker } gra dalej
        [asker] { $helper } ci pomaga
       *[none] { $helper } pomaga, { $asker } gra dalej
    }
board-stage-failed = Bez ratunku
board-stage-over = Koniec rundy { $round }
