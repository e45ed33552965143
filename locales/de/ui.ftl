ui-copy = Kopieren
ui-copy-copied = Kopiert

ui-back = Zurück
ui-action-on = { $action }: { $name }
ui-colon = :

ui-loading = Lädt …

ui-time-left = noch { $time }
ui-time-up = Zeit abgelaufen
