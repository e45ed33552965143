waiting-room-host-title = Dość czekania?
waiting-room-host-fill = Uzupełnij botami
waiting-room-host-start = Zacznij teraz
waiting-room-host-without = „Zacznij teraz” rozpoczyna partię w obecnym składzie.
waiting-room-host-too-few = Gdy zajęte będą trzy miejsca, możesz też zacząć bez pozostałych.
waiting-room-host-cancel = Odwołaj partię
waiting-room-host-question = Odwołać tę partię?
waiting-room-host-effect = Skończy się dla wszystkich przy stole.

waiting-room-scan = Zeskanuj ten kod, aby dołączyć

waiting-room-take-seat-played-before = Masz już konto? <link>Zaloguj się</link>. Inaczej ta przeglądarka zajmie drugie miejsce jako nowa osoba.
waiting-room-take-seat-invited = { $host } zaprasza cię do gry
waiting-room-take-seat-take = Zajmij miejsce

waiting-room-title = Czekamy na chętnych
waiting-room-seated = Zajęte miejsca: { $taken } z { $seats }
waiting-room-link = Link z zaproszeniem
waiting-room-send = Wyślij go znajomym.
waiting-room-renew = Zmień link
waiting-room-renew-question = Zmienić link z zaproszeniem?
waiting-room-renew-effect = Stary link przestanie działać. Kto ma już miejsce, zachowa je.
waiting-room-renewed = Ten link jest nowy, a stary już nie działa. Wyślij go ponownie tym, którzy mają jeszcze dołączyć.
waiting-room-starts = Partia zacznie się, gdy ktoś zajmie ostatnie miejsce.
waiting-room-leave = Odejdź od stołu
waiting-room-full = Wolne miejsca są zarezerwowane dla zaproszonych.
waiting-room-declined = Odmowa udziału: { $who }.

waiting-room-seat-open = Wolne
waiting-room-seat-held = Rezerwacja
waiting-room-seat-held-for = Rezerwacja: { $who }
waiting-room-seat-held-for-me = Czeka na ciebie
waiting-room-seat-host = prowadzi
waiting-room-seat-you = ty
waiting-room-seat-free = Usuń
waiting-room-seat-question = Zwolnić miejsce, które zajmuje { $who }?
waiting-room-seat-effect = Ta osoba nie usiądzie już przy tym stole, a miejsce może zająć ktoś inny.
waiting-room-seat-effect-bot = Miejsce będzie mógł zająć ktoś inny.
waiting-room-seat-new-link = Zmieni się też link z zaproszeniem, więc trzeba go będzie wysłać ponownie.
waiting-room-seat-open-link = Stół nie jest prywatny, więc ta osoba nadal może oglądać albo wrócić pod innym imieniem.
