table-actions-next = Następna partia
table-actions-back = Wracam na miejsce
table-actions-more-time = Daj więcej czasu
table-actions-too-late = Ruch został już wykonany, więc nikt nie dostał więcej czasu.
table-actions-resign = Poddaj się
table-actions-sure = Poddać się na dobre?
table-actions-meaning = Na twoim miejscu do końca zagra bot, a ty nie możesz już wygrać ani wrócić.
table-actions-last-player = Zostałyby same boty, więc partia kończy się tutaj. Liczy się jako partia bez twojej wygranej.
table-actions-practice = Partia treningowa: osoba, która ją utworzyła, może znać karty.
table-actions-sound = Dźwięk
table-actions-hints = Podpowiedzi

table-clock-overdue = Czas minął, ale nadal możesz wykonać ruch.

table-page-game = Partia
table-page-called-off = Ta partia została odwołana
table-page-home = Do twoich partii
table-page-chat = Czat
table-page-lost-seat = Twoje miejsce przy tym stole zostało zwolnione, więc nie bierzesz już udziału w tej partii.
table-page-hidden = Administracja strony ukryła tę partię. Nadal liczy się ona w sezonie.
table-page-not-signed-in = Ta przeglądarka nie jest zalogowana. Partia nie istnieje albo jest prywatna i otworzą ją tylko osoby, które w niej grają lub mają link z zaproszeniem.
table-page-signed-out = Ta partia jest prywatna. Zaloguj się ponownie, aby wrócić na swoje miejsce.

table-hand = Twoja ręka
table-hand-playable = do zagrania
table-hand-received = otrzymana

table-hints-hide = Ukryj podpowiedzi
table-hints-play = Rząd musi rosnąć. Kto nie może zagrać, prosi o pomoc; gdy ta zawiedzie, punktują inni. Trzymaj więc pasujące karty.
table-hints-give = Jeśli możesz pomóc, musisz. W zamian dostaniesz kartę.
table-hints-giveBack = To okazja, by pozbyć się najgorszej karty.
table-hints-number = Niskie liczby trudno później dołożyć, więc zagrywaj je, póki pasują.
table-hints-x = X wypełnia lukę albo trafia na koniec. Jest wart o jeden więcej niż karta po lewej.
table-hints-switch = Switch wymienia twoją liczbę lub X na kartę z rzędu.
table-hints-zap = Zap usuwa ostatnią kartę rzędu.
table-hints-no = Po No! tracisz następny ruch, a do tego czasu nikt nie może prosić cię o pomoc.

table-news-title = Od twojej ostatniej wizyty
table-news-all = Pokaż wszystko ({ $count })

table-nudge = Ponaglij: { $name }
table-nudge-nudged = ✓ Ponaglono

table-play-confirm = Zatwierdź
table-play-sending = Wysyłanie…
table-play-skip = Pomiń
table-play-skip-to-turn = Przejdź do mojego ruchu
table-play-instead = Zagraj jednak { $card }

table-prompt-others-play = Ruch ma { $who }.
table-prompt-others-give = { $asker } prosi o pomoc. { $who } musi dać kartę.
table-prompt-others-giveBack = { $who } oddaje kartę.
table-prompt-stand-in = Twój czas minął dwa razy, więc gra za ciebie bot.
table-prompt-timed-out = Twój czas minął, więc wykonano losowy ruch. Następnym razem twoje miejsce zajmie bot.
table-prompt-resigned = Partia poddana. Dalej gra bot, ale twoje miejsce nie może wygrać.
table-prompt-sending = Twój ruch jest w drodze.
table-prompt-asking = Żadna twoja karta nie pasuje, więc prosisz o pomoc. Odpowiada { $helper }.
table-prompt-play = Twój ruch. Wybierz kartę.
table-prompt-play-received = Teraz zagraj otrzymaną kartę { $card }.
table-prompt-give = { $asker } potrzebuje pomocy. Daj pasującą kartę.
table-prompt-give-back = { $helper } daje ci { $card }. Oddaj jedną z pozostałych kart.
table-prompt-second = Wybierz kartę, która trafi do rzędu.
table-prompt-gap = Wskaż lukę dla karty X.
table-prompt-take = Wskaż kartę, którą bierzesz z rzędu.
table-prompt-confirm = Zatwierdź albo wybierz inną kartę.
table-prompt-too-low = { $card } to nie więcej niż { $last }.
table-prompt-unfit = Karta { $card } tu nie pasuje.
table-prompt-moves-play = Zagraj { $card }
table-prompt-moves-x = Zagraj X jako { $value }
table-prompt-moves-switch = Wymień { $card } na { $taken }
table-prompt-moves-zap = Usuń { $card } kartą Zap
table-prompt-moves-give = Daj { $card }
table-prompt-moves-giveBack = Oddaj { $card }

table-title = Partia
table-options = <link>Zasady domowe</link>: { $options }

table-side-moves = Ruchy
table-side-chat = Czat
table-side-unread =
    { $count ->
        [one] { $count } nowa
        [few] { $count } nowe
       *[many] { $count } nowych
    }
table-side-unread-chat =
    { $count ->
        [one] { $count } nowa na czacie
        [few] { $count } nowe na czacie
       *[many] { $count } nowych na czacie
    }
