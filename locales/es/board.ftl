board-table = La mesa
board-pile = Mazo
board-discards = Descartes

board-card-worth = X con valor { $value }

board-bot-level-easy = fácil
board-bot-level-normal = normal
board-bot-level-hard = difícil
board-bot-level-external = externo
board-seat-number = Asiento { $number }

board-row = La fila
board-row-empty = vacío
board-row-first = Empezar la fila con la X
board-row-after = Poner la X después de la carta { $card }
board-row-replace = Tomar la carta { $card }

board-seat-score = Puntos: { $score } de { $goal }
board-seat-on-turn = le toca
board-seat-asker = ¡AYUDA!
board-seat-resigned = se rindió, no gana
board-seat-stand-in = juega un bot
board-seat-away = ausente
board-seat-winner = Victoria
board-seat-helps-you = te ayuda
board-seat-you-help = tú ayudas

board-stage-round = Ronda { $round }
board-stage-clockwise = sentido horario
board-stage-counterclockwise = sentido antihorario
board-stage-call = ¡AYUDA!
board-stage-must-answer =
    { $reader ->
        [helper] Debes responder
       *[none] { $helper } debe responder
    }
board-stage-rescued = ¡A salvo!
board-stage-helps =
    { $reader ->
        [helper] Ayudas a { $asker }
        [asker] { $helper } te ayuda
       *[none] { $helper } ayuda a { $asker }
    }
board-stage-failed = Sin rescate
board-stage-over = Fin de la ronda { $round }
