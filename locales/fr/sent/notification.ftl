notification-title-started = Ta partie a commencé
notification-title-turn = C’est à toi de jouer
notification-title-reminder = Ton temps est presque écoulé
notification-title-nudge = Les autres attendent ton coup
notification-title-chat = Nouveau message dans le chat
notification-title-invited = Tu as une invitation
notification-title-rematch = Une revanche ?
notification-title-ended = Ta partie est terminée
notification-title-inherited = Tu gères maintenant un club
notification-title-test = Test

notification-game = HELP! avec { $others }.
notification-game-alone = HELP!
notification-seat-held = Une place t’est réservée dans une nouvelle partie de HELP! avec { $others }.
notification-titled = { $title } : { $sentence }
notification-chat = { $name } : { $text }
notification-abandoned = La partie a été interrompue.
notification-you-won = Tu as gagné !
notification-won =
    { $count ->
        [one] { $winners } a gagné.
        [many] { $winners } ont gagné.
       *[other] { $winners } ont gagné.
    }
notification-inherited = Tu es maintenant responsable du club « { $club } », car il ne reste personne d’autre pour le gérer.
notification-test = Ce webhook fonctionne.
