stats-archive-title = Twoje partie na pamiątkę
stats-archive-about = Jeden plik ze wszystkimi twoimi zakończonymi partiami, po jednym wierszu JSON na każdą.
stats-archive-download = Pobierz wszystkie partie
stats-archive-open = Powtórka z pliku
stats-archive-count =
    { $games ->
        [0] Żadna z twoich partii jeszcze się nie skończyła.
       *[other] Pobrane partie: { $games }
    }

stats-figures-games = Partie
stats-figures-wins = Wygrane
stats-figures-your-wins = Twoje wygrane
stats-figures-their-wins = Wygrane tej osoby
stats-figures-rounds = Rundy
stats-figures-win-rate = Odsetek wygranych
stats-figures-won = Wygrane partie: { $wins } z { $games }. Wspólna wygrana też się liczy.
stats-figures-help = Udzielona pomoc
stats-figures-helped = Prośby o pomoc, na które znalazła się u ciebie karta: { $given } z { $asked }.
stats-figures-unasked = Nikt jeszcze nie prosił cię o pomoc.

stats-title = Moje statystyki
stats-empty = Nie ma jeszcze czego liczyć
stats-invitation = Dokończ partię, a pojawią się tu twoje wygrane i akcje ratunkowe.
stats-play = Zagraj partię
stats-left-out = Nie liczą się partie treningowe ani to, co bot zrobił na twoim miejscu po przekroczeniu czasu lub poddaniu partii.

stats-record = Ty i { $name }
stats-record-unnamed = Ty i inna osoba
stats-opponent = Z kim
stats-opponent-all = Wszyscy
stats-opponent-unnamed = Inna osoba

stats-games-title = Rozegrane partie
stats-games-result = Wynik
stats-games-result-all = Wszystkie
stats-games-result-won = Wygrane
stats-games-result-lost = Przegrane
stats-games-none = Nie znaleziono żadnej partii.
stats-games-none-yet = Tutaj nic nie znaleziono, ale są jeszcze starsze partie.
stats-games-more = Szukaj wśród starszych
