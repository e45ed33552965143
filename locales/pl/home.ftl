home-title = Partie
home-welcome = Woda się podnosi
home-pitch = Dokładaj do rzędu coraz wyższe karty, a gdy utkniesz, poproś o pomoc osobę obok.
home-hello = Cześć, { $name }
home-clubs = Kluby
home-stats = Moje statystyki
home-replay = Otwórz zapisaną partię

home-lobby-title = Otwarte stoły
home-lobby-none = Nikt inny nie szuka teraz chętnych do gry. <link>Otwórz stół</link>
home-lobby-more = Więcej stołów
home-lobby-free =
    { $seats ->
        [one] { $seats } wolne miejsce
        [few] { $seats } wolne miejsca
       *[many] { $seats } wolnych miejsc
    }

home-game-alone = Czekamy na chętnych
home-game-nobody = Nikogo więcej przy stole
home-game-my-turn = Twój ruch
home-game-invited = Zaproszenie
home-game-accept = Przyjmij
home-game-decline = Odrzuć
home-game-waiting = Przy stole: { $taken } z { $seats }
home-game-playing = Trwa
home-game-waiting-for = Ruch ma { $name }
home-game-stand-in = Zastępuje cię bot
home-game-resigned = Poddana
home-game-abandoned = Przerwana
home-game-won = ★ Wygrana
home-game-lost = Przegrana

home-my-games-title = Moje partie
home-my-games-none = Nie trwa żadna partia.
home-my-games-finished = Zakończone
home-my-games-find = Znajdź partię
home-my-games-more = Pokaż więcej

home-quick-start-bots = Zagraj z botami
home-quick-start-friends = Zagraj ze znajomymi
