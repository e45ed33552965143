stats-archive-title = Tus partidas, para guardar
stats-archive-about = Un archivo con todas tus partidas terminadas, cada una en una línea de JSON.
stats-archive-download = Descargar mis partidas
stats-archive-open = Reproducir un archivo
stats-archive-count =
    { $games ->
        [0] Aún no ha terminado ninguna de tus partidas.
       *[other] Partidas descargadas: { $games }
    }

stats-figures-games = Partidas
stats-figures-wins = Victorias
stats-figures-your-wins = Tus victorias
stats-figures-their-wins = Sus victorias
stats-figures-rounds = Rondas
stats-figures-win-rate = Tasa de victorias
stats-figures-won = Ganaste { $wins } de { $games }. Las victorias compartidas también cuentan.
stats-figures-help = Ayuda prestada
stats-figures-helped = Peticiones de ayuda para las que tenías carta: { $given } de { $asked }.
stats-figures-unasked = Nadie te ha pedido ayuda todavía.

stats-title = Mis estadísticas
stats-empty = Aún no hay nada que contar
stats-invitation = Termina una partida, y aquí aparecerán tus victorias y tus rescates.
stats-play = Jugar una partida
stats-left-out = No cuentan las partidas de práctica, ni lo que hizo un bot en tu asiento después de que se te acabara el tiempo o te rindieras.

stats-record = Tú contra { $name }
stats-record-unnamed = Tú contra otra persona
stats-opponent = Rival
stats-opponent-all = Cualquiera
stats-opponent-unnamed = Otra persona

stats-games-title = Partidas anteriores
stats-games-result = Resultado
stats-games-result-all = Todas
stats-games-result-won = Ganadas
stats-games-result-lost = Perdidas
stats-games-none = No se encontró ninguna partida.
stats-games-none-yet = La búsqueda no encontró nada hasta aquí, pero hay partidas más antiguas.
stats-games-more = Buscar más atrás
