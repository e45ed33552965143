board-table = La table
board-pile = Pioche
board-discards = Défausse

board-card-worth = X valant { $value }

board-bot-level-easy = facile
board-bot-level-normal = normal
board-bot-level-hard = difficile
board-bot-level-external = externe
board-seat-number = Place { $number }

board-row = La rangée
board-row-empty = vide
board-row-first = Commencer la rangée avec le X
board-row-after = Poser le X après le { $card }
board-row-replace = Prendre le { $card }

board-seat-score = Points : { $score } sur { $goal }
board-seat-on-turn = doit jouer
board-seat-asker = À L’AIDE !
board-seat-resigned = forfait
board-seat-stand-in = un bot joue
board-seat-away = pas là
board-seat-winner = Victoire
board-seat-helps-you = t’aide
board-seat-you-help = tu l’aides

board-stage-round = Manche { $round }
board-stage-clockwise = sens horaire
board-stage-counterclockwise = sens antihoraire
board-stage-call = À L’AIDE !
board-stage-must-answer =
    { $reader ->
        [helper] Tu dois répondre
       *[none] { $helper } doit répondre
    }
board-stage-rescued = Ouf !
board-stage-helps =
    { $reader ->
        [helper] Tu aides { $asker }
        [asker] { $helper } t’aide
       *[none] { $helper } aide { $asker }
    }
board-stage-failed = Pas d’aide
board-stage-over = Fin de la manche { $round }
