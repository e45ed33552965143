terms-field-points = Points pour gagner une partie
terms-field-time = Temps par coup

terms-option-helperScores-field = Qui ne peut pas aider marque aussi
terms-option-helperScores-name = qui aide marque
terms-option-losersOpen-field = Qui perd ouvre
terms-option-losersOpen-name = qui perd ouvre

terms-points =
    { $points ->
        [one] { $points } point
        [many] { $points } de points
       *[other] { $points } points
    }
terms-pace = { $time } par coup
terms-practice = entraînement
terms-private = privée
