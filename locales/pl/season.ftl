season-new-title = Nowy sezon
season-new-name = Nazwa sezonu
season-new-numbered = Sezon { $number }
season-new-rounds = Kolejki
season-new-seats = Osoby przy stole
season-new-who = Kto gra: { $playing } z { $all }
season-new-tables =
    { $count ->
        [one] { $count } stół { $size }-osobowy
        [few] { $count } stoły { $size }-osobowe
       *[many] { $count } stołów { $size }-osobowych
    }
season-new-summary = Każda kolejka to { $tables }. Następna zaczyna się, gdy skończy się ostatnia partia.
season-new-too-few = Sezon może się zacząć, gdy grają co najmniej trzy osoby.
season-new-start = Rozpocznij sezon
season-new-at-limit = Trwa inny sezon albo klub wyczerpał limit sezonów.

season-choose = Sezon
season-round = Kolejka { $number } z { $all }
season-winners =
    { $count ->
        [1] Sezon wygrywa { $names }
       *[other] Sezon wygrywają { $names }
    }
season-no-winner = Sezon się skończył i nikt nie wygrał żadnej partii.
season-cut-short = Skończył się wcześniej, bo zostały mniej niż trzy osoby.
season-cancelled = Ten sezon został odwołany.
season-past = Rozegrane kolejki ({ $count })
season-call-off = Odwołaj sezon
season-question = Odwołać ten sezon?
season-consequence = Trwające partie toczą się dalej i się liczą, ale nowa kolejka już się nie zacznie.

season-standings-title = Tabela
season-standings-rank = Miejsce
season-standings-name = Imię
season-standings-games = Partie
season-standings-points = Punkty
season-standings-score = Wynik
season-standings-out = nie gra
season-standings-how = Stół czteroosobowy daje 4 punkty, dzielone między wygrywających. Przy remisie decyduje wynik z partii. Dużo zależy od szczęścia, więc punkty są dla zabawy.
season-standings-download = Pobierz jako CSV

season-tables-table = Stół { $number }
season-tables-own = twój stół
season-tables-your-turn = Twój ruch
season-tables-waiting = Ruch ma { $name }
season-tables-won =
    { $count ->
        [1] Wygrywa { $names }
       *[other] Wygrywają { $names }
    }
season-tables-abandoned = Partia przerwana
