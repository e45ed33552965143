review-findings-failed = Nie udało się zrobić przeglądu. Sprawdź połączenie i spróbuj ponownie.
review-findings-no-moves = Ta osoba nie wykonała samodzielnie żadnego ruchu, więc nie ma czego przeglądać.
review-findings-found =
    { $count ->
        [0] Brak wyraźnych błędów. O żadnym innym ruchu nie da się powiedzieć, że byłby dużo lepszy.
        [1] Jeden wyraźny błąd.
        [2] Dwa wyraźne błędy, najpierw poważniejszy.
       *[other] Trzy najwyraźniejsze błędy, najpierw najpoważniejszy.
    }
review-findings-cost = Runda { $round }: szansa na wygraną mniejsza o około { $points } pkt proc.
review-findings-show = Pokaż na stole

review-title = Przegląd
review-about = Znajduje do trzech wyraźnych błędów. Ocenia tylko według tego, co dana osoba mogła widzieć.
review-whose = Czyje ruchy
review-start = Poszukaj błędów
review-running = Przeglądamy ruchy…
review-retry = Spróbuj ponownie

review-why-row = Rząd
review-why-empty = pusty
review-why-hand = Ręka
review-why-played = Zagrano
review-why-better = Lepiej
review-why-stuck = Po lepszym ruchu rzadziej nie masz czego zagrać: w około { $better } na { $outOf } rund zamiast w { $worse }.
review-why-cannotHelp = Po lepszym ruchu rzadziej nie możesz pomóc: w około { $better } na { $outOf } rund zamiast w { $worse }.
review-why-scores = Lepszy ruch częściej daje ci punkt: w około { $better } na { $outOf } rund zamiast w { $worse }.
review-why-keeps-no = Karta No! zostaje ci na później.
review-why-keeps-x = Karta X zostaje ci na później.
review-why-keeps-zap = Karta Zap zostaje ci na później.
review-why-keeps-switch = Karta Switch zostaje ci na później.
review-why-unclear = Lepszy ruch wygrywa więcej partii, ale nie ma na to prostego wyjaśnienia.

review-analysis-start = Przeanalizuj tę pozycję
review-analysis-stop = Zamknij analizę
review-analysis-title = Ruch ma { $who }
review-analysis-failed = Nie udało się zrobić analizy. Sprawdź połączenie i spróbuj ponownie.
review-analysis-no-turn = Tutaj nikt nie ma ruchu. Przejdź do innego kroku.
review-analysis-unjudged = Tej pozycji nie da się ocenić: talia się kończy albo ta runda nie może już zmienić szans na wygraną.
review-analysis-forced = Dozwolony jest tu tylko jeden ruch.
review-analysis-all-equal = Wszystkie ruchy są mniej więcej równie dobre.
review-analysis-one-best = Według tego, co ta osoba mogła widzieć, jeden ruch jest najlepszy.
review-analysis-several-best = Według tego, co ta osoba mogła widzieć, ruchy w pierwszej ramce są mniej więcej równie dobre.
review-analysis-share = Około { $percent }% szans na wygraną
