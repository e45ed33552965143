ui-copy = Copier
ui-copy-copied = Copié

ui-back = Retour
ui-action-on = { $action } : { $name }
ui-colon =  :

ui-loading = Chargement…

ui-time-left = encore { $time }
ui-time-up = temps écoulé
