sign-up-name = Ton pseudo

sign-up-played-before = Tu as déjà joué ? <link>Connecte-toi</link>
sign-up-your-game = C’est ta partie ? <link>Connecte-toi</link>

sign-up-title = Choisis un pseudo
sign-up-go-on = Continuer

sign-up-code-label = Code d’inscription
sign-up-code-why = Ce site est réservé à un groupe fermé. La personne qui t’invite connaît le code.
