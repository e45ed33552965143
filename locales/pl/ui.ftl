ui-copy = Kopiuj
ui-copy-copied = Skopiowano

ui-back = Wróć
ui-action-on = { $action }: { $name }
ui-colon = :

ui-loading = Wczytywanie…

ui-time-left = jeszcze { $time }
ui-time-up = czas minął
