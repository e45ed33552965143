terms-field-points = Puntos para ganar la partida
terms-field-time = Tiempo por jugada

terms-option-helperScores-field = Quien no puede ayudar también puntúa
terms-option-helperScores-name = quien ayuda puntúa
terms-option-losersOpen-field = Solo abre quien pierde
terms-option-losersOpen-name = solo abre quien pierde

terms-points =
    { $points ->
        [one] { $points } punto
        [many] { $points } de puntos
       *[other] { $points } puntos
    }
terms-pace = { $time } por jugada
terms-practice = práctica
terms-private = privada
