review-findings-failed = No se pudo hacer la revisión. Revisa tu conexión e inténtalo de nuevo.
review-findings-no-moves = Esta persona no hizo ninguna jugada propia, así que no hay nada que revisar.
review-findings-found =
    { $count ->
        [0] Ningún error claro. No hay otra jugada que con certeza fuera mucho mejor.
        [1] Un error claro.
        [2] Dos errores claros, primero el peor.
       *[other] Los tres errores más claros, primero el peor.
    }
review-findings-cost =
    { $points ->
        [one] Ronda { $round }: cerca de { $points } punto porcentual menos de probabilidad de ganar
        [many] Ronda { $round }: unos { $points } de puntos porcentuales menos de probabilidad de ganar
       *[other] Ronda { $round }: unos { $points } puntos porcentuales menos de probabilidad de ganar
    }
review-findings-show = Ver en la mesa

review-title = Revisión
review-about = Encuentra hasta tres errores claros, juzgando solo por lo que esa persona podía ver.
review-whose = Revisar las jugadas de
review-start = Buscar errores
review-running = Repasando las jugadas…
review-retry = Reintentar

review-why-row = Fila
review-why-empty = vacía
review-why-hand = Mano
review-why-played = Se jugó
review-why-better = Mejor
review-why-stuck = Con la mejor jugada te atascas menos: en cerca de { $better } de cada { $outOf } rondas, en vez de { $worse }.
review-why-cannotHelp = Con la mejor jugada te quedas menos veces sin poder ayudar: en cerca de { $better } de cada { $outOf } rondas, en vez de { $worse }.
review-why-scores = Con la mejor jugada puntúas más veces: en cerca de { $better } de cada { $outOf } rondas, en vez de { $worse }.
review-why-keeps-no = Así guardas tu No! para después.
review-why-keeps-x = Así guardas tu X para después.
review-why-keeps-zap = Así guardas tu Zap para después.
review-why-keeps-switch = Así guardas tu Switch para después.
review-why-unclear = La mejor jugada gana más partidas, pero no hay una explicación sencilla.

review-analysis-start = Analizar esta posición
review-analysis-stop = Cerrar el análisis
review-analysis-title = Le toca a { $who }
review-analysis-failed = No se pudo hacer el análisis. Revisa tu conexión e inténtalo de nuevo.
review-analysis-no-turn = Aquí no le toca a nadie. Ve a otro paso.
review-analysis-unjudged = Esta posición no se puede evaluar: el mazo se está acabando, o esta ronda ya no cambia la probabilidad de ganar.
review-analysis-forced = Aquí solo hay una jugada válida.
review-analysis-all-equal = Todas las jugadas son más o menos igual de buenas.
review-analysis-one-best = Una jugada es la mejor, según lo que esta persona podía ver.
review-analysis-several-best = Las jugadas del primer recuadro son más o menos igual de buenas, según lo que esta persona podía ver.
review-analysis-share = Cerca del { $percent } % de probabilidad de ganar
