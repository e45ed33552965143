app-games = Partidas
app-rules = Reglas
app-settings = Ajustes
app-needs-javascript = HELP! necesita JavaScript.
app-unknown = Esta página no existe
app-credit = HELP! es un juego de Kim Vandenbroucke, publicado por AMIGO. Este sitio no es suyo.

app-notice-reconnecting = Sin conexión. Reintentando…
app-notice-kept-move = Sin conexión. Tu jugada está guardada y se enviará.
app-notice-not-played = La jugada que confirmaste no se hizo.
app-notice-not-said = Uno de tus mensajes del chat no se envió.
app-notice-to-game = Ir a esa partida
app-notice-paused = En pausa. Toca la pantalla o una tecla para seguir.
app-notice-away = Estás ausente: un bot juega por ti en todas tus partidas.
app-notice-away-until = Estás ausente hasta el { $date }: un bot juega por ti en todas tus partidas.
app-notice-back = Ya volví
app-notice-signed-out = Se cerró la sesión en este navegador, probablemente desde otro de tus dispositivos.
app-notice-sign-in = Volver a entrar
app-notice-dismiss = OK

app-tab-your-turn = Te toca
