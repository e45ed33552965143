notification-title-started = Twoja partia się zaczęła
notification-title-turn = Twój ruch
notification-title-reminder = Kończy ci się czas
notification-title-nudge = Inni czekają na twój ruch
notification-title-chat = Nowa wiadomość na czacie
notification-title-invited = Masz zaproszenie
notification-title-rematch = Rewanż?
notification-title-ended = Twoja partia się skończyła
notification-title-inherited = Prowadzisz teraz klub
notification-title-test = Test

notification-game = HELP! Przy stole: { $others }.
notification-game-alone = HELP!
notification-seat-held = Czeka na ciebie miejsce w nowej partii HELP! Przy stole: { $others }.
notification-titled = { $title }: { $sentence }
notification-chat = { $name }: { $text }
notification-abandoned = Partia została przerwana.
notification-you-won = Wygrywasz!
notification-won =
    { $count ->
        [1] Wygrywa { $winners }.
       *[other] Wygrywają { $winners }.
    }
notification-inherited = Jesteś teraz w zarządzie klubu { $club }, bo nie ma już kto go prowadzić.
notification-test = Ten webhook działa.
