new-game-bot-level = Nivel de los bots

new-game-title = Nueva partida
new-game-name = Título, si quieres
new-game-pace = Duración
new-game-seats = Asientos
new-game-bots = Cuántos son bots
new-game-visibility = Quién puede unirse
new-game-unlisted-name = Con enlace
new-game-unlisted-hint = Quien tenga el enlace puede unirse y mirar.
new-game-public-name = Pública
new-game-public-hint = También aparece entre las mesas abiertas.
new-game-private-name = Privada
new-game-private-hint = Solo con tu invitación secreta.
new-game-more = Más opciones
new-game-seed = Semilla, para una partida de práctica
new-game-seed-hint = La misma semilla reparte las mismas cartas. Una partida así no puede ser pública.
new-game-create = Crear partida

new-game-estimate = Unos { $withOrders } días con órdenes fijas, { $byHand } sin ellas.
new-game-preset-full-name = Partida completa
new-game-preset-full-terms = 3 puntos, hasta 2 días por jugada.
new-game-preset-onePoint-name = Un punto
new-game-preset-onePoint-terms = Hasta 2 días por jugada. Con cuatro o cinco personas, la victoria casi siempre se comparte.
new-game-preset-room-name = En la misma sala
new-game-preset-room-terms = Se entra con un código QR y se ve en la tele. 3 puntos, y sin reloj que te presione.
new-game-preset-live-name = En vivo
new-game-preset-live-terms = Unos 15 minutos seguidos. 3 puntos, 1 minuto por jugada.
