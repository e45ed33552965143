home-title = Partidas
home-welcome = El agua sube
home-pitch = Haz que la fila de cartas siga subiendo y, cuando no puedas más, pide ayuda a quien tienes al lado.
home-hello = Hola, { $name }
home-clubs = Clubes
home-stats = Mis estadísticas
home-replay = Abrir una partida guardada

home-lobby-title = Mesas abiertas
home-lobby-none = Nadie más busca con quién jugar ahora. <link>Abre una mesa</link>
home-lobby-more = Más mesas
home-lobby-free =
    { $seats ->
        [one] { $seats } asiento libre
        [many] { $seats } de asientos libres
       *[other] { $seats } asientos libres
    }

home-game-alone = Esperando a más gente
home-game-nobody = Nadie más
home-game-my-turn = Te toca
home-game-invited = Invitación
home-game-accept = Aceptar
home-game-decline = Rechazar
home-game-waiting = { $taken } de { $seats } en la mesa
home-game-playing = En curso
home-game-waiting-for = Esperando a { $name }
home-game-stand-in = Un bot te sustituye
home-game-resigned = Te rendiste
home-game-abandoned = Interrumpida
home-game-won = ★ Victoria
home-game-lost = Derrota

home-my-games-title = Mis partidas
home-my-games-none = No hay partidas en curso.
home-my-games-finished = Terminadas
home-my-games-find = Buscar una partida
home-my-games-more = Ver más

home-quick-start-bots = Jugar contra bots
home-quick-start-friends = Jugar con amigos
