season-new-title = Nueva temporada
season-new-name = Nombre de la temporada
season-new-numbered = Temporada { $number }
season-new-rounds = Jornadas
season-new-seats = Personas por mesa
season-new-who = Quién juega: { $playing } de { $all }
season-new-tables =
    { $count ->
        [one] { $count } mesa de { $size }
        [many] { $count } de mesas de { $size }
       *[other] { $count } mesas de { $size }
    }
season-new-summary = Cada jornada tiene { $tables }. La siguiente empieza cuando termina la última partida.
season-new-too-few = Una temporada puede empezar en cuanto jueguen tres miembros.
season-new-start = Iniciar la temporada
season-new-at-limit = Hay otra temporada en curso, o el club ya tuvo el máximo permitido.

season-choose = Temporada
season-round = Jornada { $number } de { $all }
season-winners =
    { $count ->
        [one] { $names } gana la temporada
        [many] { $names } ganan la temporada
       *[other] { $names } ganan la temporada
    }
season-no-winner = La temporada terminó, y nadie ganó ninguna partida.
season-cut-short = Terminó antes de tiempo, porque quedaban menos de tres personas.
season-cancelled = Esta temporada se canceló.
season-past = Jornadas jugadas ({ $count })
season-call-off = Cancelar la temporada
season-question = ¿Cancelar esta temporada?
season-consequence = Sus partidas en curso continúan y cuentan, pero no empieza ninguna jornada más.

season-standings-title = Clasificación
season-standings-rank = Pos.
season-standings-name = Nombre
season-standings-games = Partidas
season-standings-points = Puntos
season-standings-score = Tantos
season-standings-out = fuera
season-standings-how = Una mesa de cuatro da 4 puntos, que se reparten entre quienes ganan. Los tantos, es decir, lo puntuado en las partidas, deshacen los empates. La suerte cuenta mucho, así que los puntos son solo por diversión.
season-standings-download = Descargar como CSV

season-tables-table = Mesa { $number }
season-tables-own = tu mesa
season-tables-your-turn = Te toca
season-tables-waiting = Esperando a { $name }
season-tables-won =
    { $count ->
        [one] Ganó { $names }
        [many] Ganaron { $names }
       *[other] Ganaron { $names }
    }
season-tables-abandoned = Interrumpida
