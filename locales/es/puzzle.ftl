puzzle-title = Reto del día
puzzle-of = Reto del { $date }
puzzle-task = Una jugada te da claramente la mayor probabilidad de ganar. Tienes un solo intento.
puzzle-streak =
    { $days ->
        [0] Resuelve uno cada día para lograr una racha.
        [one] Tu racha: { $days } día
        [many] Tu racha: { $days } de días
       *[other] Tu racha: { $days } días
    }
puzzle-practice = Los días anteriores no cuentan para tu racha.
puzzle-not-kept = El almacenamiento de este navegador está lleno o bloqueado, así que perderás tu respuesta si recargas o cierras la página.

puzzle-right = ¡Correcto! Es la mejor jugada.
puzzle-wrong = Había una jugada mejor.
puzzle-shares-right = Tu probabilidad de ganar ronda el { $best } %. Con la segunda mejor jugada sería del { $other } %.
puzzle-shares-wrong = Tu probabilidad de ganar ronda el { $other } %. Con la mejor jugada sería del { $best } %.
puzzle-second-best = Segunda mejor
puzzle-play-on = Seguir jugando

puzzle-day-before = Día anterior
puzzle-day-after = Día siguiente
puzzle-other-day = Otro día
puzzle-open = Abrir
puzzle-today = Ir al reto de hoy
puzzle-not-yet = Ese día aún no ha empezado aquí. Vuelve entonces.
puzzle-no-date = Este enlace no indica ningún día del calendario.
