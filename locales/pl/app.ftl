app-games = Partie
app-rules = Zasady
app-settings = Ustawienia
app-needs-javascript = HELP! wymaga JavaScriptu.
app-unknown = Nie ma takiej strony
app-credit = HELP! to gra autorstwa Kim Vandenbroucke, wydana przez AMIGO. Ta strona do nich nie należy.

app-notice-reconnecting = Brak połączenia. Próbujemy ponownie…
app-notice-kept-move = Brak połączenia. Twój ruch jest zapisany i zostanie wysłany.
app-notice-not-played = Zatwierdzony przez ciebie ruch nie został wykonany.
app-notice-not-said = Twoja wiadomość na czacie nie została wysłana.
app-notice-to-game = Do tej partii
app-notice-paused = Wstrzymano. Dotknij ekranu lub naciśnij klawisz, aby kontynuować.
app-notice-away = Nie ma cię: we wszystkich partiach gra za ciebie bot.
app-notice-away-until = Nie ma cię do { $date }: we wszystkich partiach gra za ciebie bot.
app-notice-back = Wracam
app-notice-signed-out = Ta przeglądarka została wylogowana, zapewne z innego twojego urządzenia.
app-notice-sign-in = Zaloguj się ponownie
app-notice-dismiss = OK

app-tab-your-turn = Twój ruch
