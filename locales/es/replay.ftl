replay-controls-earlier = Volver al reparto
replay-controls-back = Paso anterior
replay-controls-play = Reproducir
replay-controls-pause = Pausa
replay-controls-forward = Paso siguiente
replay-controls-later = Ir al final de la ronda

replay-downloads-json = Descargar JSON
replay-downloads-text = Descargar texto

replay-eyes-legend = Cartas a la vista
replay-eyes-all = Todas las manos

replay-file-button-label = Abrir un archivo
replay-file-button-checking = Verificando la partida { $games }…

replay-file-title = Reproducir un archivo
replay-file-drop = Suelta aquí una partida guardada, o el archivo con todas tus partidas
replay-file-offline = Se verifica y se muestra en tu navegador. No se sube nada.

replay-picker-title = Partidas verificadas: { $sound } de { $games }
replay-picker-game = Partida { $number }
replay-picker-abandoned = Interrumpida
replay-picker-sound = ✓ verificada
replay-picker-unsound = ✕ no pasa la verificación
replay-picker-unreadable = ✕ ilegible
replay-picker-more = Ver más

replay-play-on-play-on = Jugar desde aquí
replay-play-on-as = Una partida de práctica contra bots, con las cartas de { $who }.
replay-play-on-uploads = Para ello se sube el archivo. Una partida privada sigue siendo privada.
replay-play-on-decided = Aquí no le toca a nadie. Retrocede un paso para probar otra jugada.
replay-play-on-won = Alguien que se rindió ya tiene aquí puntos suficientes, y su asiento ganaría sin puntuar. Vuelve a una ronda anterior.
replay-play-on-pick-name = Para seguir jugando, elige un nombre o inicia sesión.

replay-refusal-unsound = Esta partida no pasa la verificación: está alterada o dañada, así que no se muestra.
replay-refusal-unreadable = Esto no se puede leer como una partida de HELP!
replay-refusal-at = El primer error está en la ronda { $round }, en la jugada { $move }.
replay-refusal-at-start = El primer error está antes de la primera jugada.
replay-refusal-malformed = Lo que dice ahí no tiene sentido como parte de una partida.
replay-refusal-missing = Ahí falta algo, o el orden no es el correcto.
replay-refusal-against-rules = Lo que pasa ahí va contra las reglas.
replay-refusal-wrong-deal = Esas cartas no son las que salen al barajar.
replay-refusal-altered = Lo que dice ahí no coincide con la suma de verificación guardada.
replay-refusal-wrong-summary = Su resultado, sus participantes o sus reglas no coinciden con sus jugadas.
replay-refusal-other-history = Sus jugadas son válidas, pero no son las que se hicieron.
replay-refusal-details = Detalles técnicos
replay-refusal-too-large = El archivo es demasiado grande: una partida puede ocupar hasta { $megabytes } MB.
replay-refusal-empty = El archivo está vacío.
replay-refusal-not-text = El archivo no es texto plano. Descomprímelo primero, o guárdalo como UTF-8.
replay-refusal-truncated = El archivo se corta antes del final. Descárgalo de nuevo.
replay-refusal-newer-version = Viene de una versión del juego más reciente que esta.
replay-refusal-other = Elige un archivo de «Descargar JSON» o de «Descargar mis partidas».

replay-scrubber-label = Posición en la partida
replay-scrubber-at = Ronda { $round } · paso { $move } de { $last }

replay-step-link = Enlace a este paso
replay-step-link-closed = Esta partida es privada. Solo quienes la jugaron pueden abrir el enlace.
replay-step-link-opened = Esta partida es privada, pero este enlace incluye su invitación. Quien lo reciba podrá ver toda la partida, para siempre.
replay-step-link-share = Dejar que vea la partida quien tenga el enlace

replay-stored-title = Repetición
replay-stored-running = Esta partida aún no ha terminado. Cuando termine, podrás ver su repetición.
replay-stored-table = Ir a la mesa

replay-story-draws = { $who } roba la carta { $card }.

replay-verified-mark = Repartos verificados
replay-verified-names = Los nombres no forman parte de la prueba.
replay-verified-file-names = Los nombres no forman parte de la prueba: cualquiera puede cambiarlos en un archivo. Solo se verifican las cartas y las jugadas.
replay-verified-proof = Tu navegador volvió a barajar cada ronda a partir del secreto fijado antes del primer reparto, y verificó cada jugada: no se cambió ninguna carta por el camino.
replay-verified-copy = Esta partida viene de un archivo, así que eso demuestra que es coherente, pero no que se jugara de verdad.

replay-viewer-title = Repetición
replay-viewer-undealt = Esta partida se interrumpió antes de repartir, así que no hay nada que ver.
