terms-field-points = Punkty potrzebne do wygranej
terms-field-time = Czas na ruch

terms-option-helperScores-field = Kto nie może pomóc, też punktuje
terms-option-helperScores-name = pomagający punktują
terms-option-losersOpen-field = Otwierają tylko przegrani
terms-option-losersOpen-name = otwierają tylko przegrani

terms-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
terms-pace = { $time } na ruch
terms-practice = treningowa
terms-private = prywatna
