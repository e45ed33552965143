table-actions-next = Siguiente partida
table-actions-back = Recuperar mi asiento
table-actions-more-time = Dar más tiempo
table-actions-too-late = El turno ya había pasado, así que nadie recibió más tiempo.
table-actions-resign = Rendirme
table-actions-sure = ¿Rendirte definitivamente?
table-actions-meaning = Un bot juega en tu asiento hasta el final, y no podrás ganar ni volver.
table-actions-last-player = Solo quedarían bots, así que la partida termina aquí. Cuenta como una partida que no ganaste.
table-actions-practice = Partida de práctica: quien la creó puede conocer las cartas.
table-actions-sound = Sonido
table-actions-hints = Consejos

table-clock-overdue = Se acabó el tiempo, pero aún puedes jugar.

table-page-game = Partida
table-page-called-off = Esta partida se canceló
table-page-home = Ir a tus partidas
table-page-chat = Chat
table-page-lost-seat = Tu asiento en esta mesa se liberó, así que ya no estás en esta partida.
table-page-hidden = La administración de este sitio ocultó esta partida. Sigue contando para la temporada.
table-page-not-signed-in = No has iniciado sesión aquí. Esta partida es privada y solo se abre para quienes la juegan o con su enlace de invitación, o bien no existe.
table-page-signed-out = Esta partida es privada. Inicia sesión de nuevo para volver a tu asiento.

table-hand = Tu mano
table-hand-playable = jugable
table-hand-received = recibida

table-hints-hide = Ocultar consejos
table-hints-play = La fila debe subir. Quien no puede jugar pide ayuda; si falla, puntúa el resto. Así que guarda cartas que sirvan.
table-hints-give = Si puedes ayudar, debes hacerlo. Recibes una carta a cambio.
table-hints-giveBack = Es tu oportunidad de librarte de tu peor carta.
table-hints-number = Los números bajos son difíciles de colocar después: juégalos mientras sirvan.
table-hints-x = Una X llena un hueco o va al final. Vale uno más que la carta de su izquierda.
table-hints-switch = Un Switch cambia uno de tus números, o una X, por una carta de la fila.
table-hints-zap = Un Zap quita la última carta de la fila.
table-hints-no = Con un No! pierdes tu próximo turno, y hasta entonces nadie puede pedirte ayuda.

table-news-title = Desde tu última visita
table-news-all = Ver las { $count } líneas

table-nudge = Dar un toque a { $name }
table-nudge-nudged = ✓ Toque enviado

table-play-confirm = Confirmar
table-play-sending = Enviando…
table-play-skip = Saltar
table-play-skip-to-turn = Saltar a mi turno
table-play-instead = Mejor jugar { $card }

table-prompt-others-play = Le toca a { $who }.
table-prompt-others-give = { $asker } pide ayuda. { $who } debe dar una carta.
table-prompt-others-giveBack = { $who } devuelve una carta.
table-prompt-stand-in = Se te acabó el tiempo dos veces, así que un bot juega por ti.
table-prompt-timed-out = Se te acabó el tiempo y se hizo una jugada al azar. La próxima vez, un bot ocupará tu asiento.
table-prompt-resigned = Te rendiste. Un bot sigue jugando, pero tu asiento no puede ganar.
table-prompt-sending = Tu jugada va en camino.
table-prompt-asking = Ninguna de tus cartas sirve, así que le pides ayuda a { $helper }.
table-prompt-play = Te toca. Elige una carta.
table-prompt-play-received = Ahora juega la carta que recibiste: { $card }.
table-prompt-give = { $asker } necesita ayuda. Dale una carta que sirva.
table-prompt-give-back = { $helper } te dio la carta { $card }. Devuélvele una de las otras.
table-prompt-second = Elige la carta que irá a la fila.
table-prompt-gap = Señala el hueco para la X.
table-prompt-take = Señala la carta que te llevas de la fila.
table-prompt-confirm = Confirma, o elige otra carta.
table-prompt-too-low = { $card } no es mayor que { $last }.
table-prompt-unfit = La carta { $card } no sirve aquí.
table-prompt-moves-play = Jugar { $card }
table-prompt-moves-x = Jugar X como { $value }
table-prompt-moves-switch = Cambiar { $card } por { $taken }
table-prompt-moves-zap = Quitar { $card } con Zap
table-prompt-moves-give = Dar { $card }
table-prompt-moves-giveBack = Devolver { $card }

table-title = Partida
table-options = <link>Reglas de la casa</link>: { $options }

table-side-moves = Jugadas
table-side-chat = Chat
table-side-unread = { $count } sin leer
table-side-unread-chat = { $count } sin leer en el chat
