notification-title-started = Tu partida empezó
notification-title-turn = Te toca jugar
notification-title-reminder = Se te acaba el tiempo
notification-title-nudge = La mesa espera tu jugada
notification-title-chat = Nuevo mensaje en el chat
notification-title-invited = Tienes una invitación
notification-title-rematch = ¿Revancha?
notification-title-ended = Tu partida terminó
notification-title-inherited = Ahora diriges un club
notification-title-test = Prueba

notification-game = HELP! con { $others }.
notification-game-alone = HELP!
notification-seat-held = Tienes un asiento reservado en una nueva partida de HELP! con { $others }.
notification-titled = { $title }: { $sentence }
notification-chat = { $name }: { $text }
notification-abandoned = La partida se interrumpió.
notification-you-won = ¡Ganaste!
notification-won =
    { $count ->
        [one] Ganó { $winners }.
        [many] Ganaron { $winners }.
       *[other] Ganaron { $winners }.
    }
notification-inherited = Ahora eres responsable de { $club }, porque no queda nadie más que lo dirija.
notification-test = Este webhook funciona.
