ui-copy = Copiar
ui-copy-copied = Copiado

ui-back = Volver
ui-action-on = { $action }: { $name }
ui-colon = :

ui-loading = Cargando…

ui-time-left = plazo: { $time }
ui-time-up = tiempo agotado
