app-games = Parties
app-rules = Règles
app-settings = Réglages
app-needs-javascript = HELP! a besoin de JavaScript.
app-unknown = Cette page n’existe pas
app-credit = HELP! est un jeu de Kim Vandenbroucke, édité par AMIGO. Ce site n’est pas le leur.

app-notice-reconnecting = Pas de connexion. Nouvel essai…
app-notice-kept-move = Pas de connexion. Ton coup est gardé et sera envoyé.
app-notice-not-played = Le coup que tu as confirmé n’a pas été joué.
app-notice-not-said = Un de tes messages n’a pas été envoyé dans le chat.
app-notice-to-game = Voir cette partie
app-notice-paused = En pause. Touche l’écran ou le clavier pour reprendre.
app-notice-away = Tu n’es pas là : un bot joue pour toi dans toutes tes parties.
app-notice-away-until = Tu n’es pas là jusqu’au { $date } : un bot joue pour toi dans toutes tes parties.
app-notice-back = Me revoilà
app-notice-signed-out = Ce navigateur a été déconnecté, sans doute depuis un autre de tes appareils.
app-notice-sign-in = Se reconnecter
app-notice-dismiss = OK

app-tab-your-turn = À toi
