puzzle-title = Zadanie dnia
puzzle-of = Zadanie z { $date }
puzzle-task = Jeden ruch daje ci wyraźnie największą szansę na wygraną. Masz jedną próbę.
puzzle-streak =
    { $days ->
        [0] Rozwiązuj po jednym dziennie, aby zbudować serię.
        [one] Twoja seria: { $days } dzień
        [few] Twoja seria: { $days } dni
       *[many] Twoja seria: { $days } dni
    }
puzzle-practice = Wcześniejsze dni nie liczą się do serii.
puzzle-not-kept = Pamięć tej przeglądarki jest pełna lub zablokowana, więc po odświeżeniu lub zamknięciu strony twoja odpowiedź przepadnie.

puzzle-right = Dobrze! To najlepszy ruch.
puzzle-wrong = Był lepszy ruch.
puzzle-shares-right = Masz około { $best }% szans na wygraną. Drugi najlepszy ruch dawałby { $other }%.
puzzle-shares-wrong = Masz około { $other }% szans na wygraną. Najlepszy ruch dawałby { $best }%.
puzzle-second-best = Drugi najlepszy
puzzle-play-on = Graj dalej

puzzle-day-before = Poprzedni dzień
puzzle-day-after = Następny dzień
puzzle-other-day = Inny dzień
puzzle-open = Otwórz
puzzle-today = Do dzisiejszego zadania
puzzle-not-yet = Ten dzień jeszcze się tu nie zaczął. Wróć, gdy nadejdzie.
puzzle-no-date = Ten link nie wskazuje żadnego dnia w kalendarzu.
