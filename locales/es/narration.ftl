narration-substitute-bot =
    { $reader ->
        [player] Tu bot
       *[none] El bot de { $player }
    }
narration-substitute-clock =
    { $reader ->
        [player] Tu reloj
       *[none] El reloj de { $player }
    }
narration-substitute-orders = Tu orden fija
narration-substitute-autoplay = Tu juego automático

narration-dealt = Se reparte la ronda { $round }.
narration-opens =
    { $reader ->
        [player] Abres con un { $card }.
       *[none] { $player } abre con un { $card }.
    }
narration-opens-as-loser =
    { $reader ->
        [player] Abres con un { $card }, el número más bajo entre quienes no puntuaron.
       *[none] { $player } abre con un { $card }, el número más bajo entre quienes no puntuaron.
    }
narration-plays =
    { $reader ->
        [player] Juegas un { $card }.
       *[none] { $player } juega un { $card }.
    }
narration-plays-x =
    { $reader ->
        [player] Pones una X como { $value }.
       *[none] { $player } pone una X como { $value }.
    }
narration-switches =
    { $reader ->
        [player] Cambias { $card } por { $taken }.
       *[none] { $player } cambia { $card } por { $taken }.
    }
narration-zaps =
    { $reader ->
        [player] Quitas la carta { $card } con un Zap.
       *[none] { $player } quita la carta { $card } con un Zap.
    }
narration-says-no =
    { $reader ->
        [player] Dices No!
       *[none] { $player } dice No!
    }
narration-row-full = La fila está llena y se retira.
narration-reshuffled = Los descartes forman el nuevo mazo.
narration-skipped =
    { $reader ->
        [player] Pierdes el turno.
       *[none] { $player } pierde el turno.
    }

narration-asks =
    { $reader ->
        [asker] No puedes jugar y le pides ayuda a { $helper }.
        [helper] { $asker } no puede jugar y te pide ayuda.
       *[none] { $asker } no puede jugar y le pide ayuda a { $helper }.
    }
narration-gives =
    { $reader ->
        [player] Le das la carta { $card } a { $receiver }.
        [receiver] { $player } te da la carta { $card }.
       *[none] { $player } le da la carta { $card } a { $receiver }.
    }
narration-gives-unseen =
    { $reader ->
        [player] Le das una carta a { $receiver }.
        [receiver] { $player } te da una carta.
       *[none] { $player } le da una carta a { $receiver }.
    }
narration-gives-back =
    { $reader ->
        [player] Le devuelves la carta { $card } a { $receiver }.
        [receiver] { $player } te devuelve la carta { $card }.
       *[none] { $player } le devuelve la carta { $card } a { $receiver }.
    }
narration-gives-back-unseen =
    { $reader ->
        [player] Le devuelves una carta a { $receiver }.
        [receiver] { $player } te devuelve una carta.
       *[none] { $player } le devuelve una carta a { $receiver }.
    }
narration-help-failed =
    { $reader ->
        [asker] { $helper } no tenía ninguna carta que te sirviera.
        [helper] No tenías ninguna carta que le sirviera a { $asker }.
       *[none] { $helper } no tenía ninguna carta que le sirviera a { $asker }.
    }
narration-nobody-to-ask =
    { $reader ->
        [asker] Necesitabas ayuda, pero todo el mundo había dicho No!
       *[none] { $asker } necesitaba ayuda, pero todo el mundo había dicho No!
    }

narration-point = Un punto para { $scorers }.
narration-point-you = ti
narration-wins =
    { $reader ->
        [player] ¡Ganas la partida!
       *[none] ¡{ $player } gana la partida!
    }
narration-shared-win = ¡Victoria compartida entre { $winners }!
narration-shared-win-you = tú
narration-abandoned = La partida se interrumpió.
narration-forked = Desde aquí sigue una partida de práctica.

narration-more-time =
    { $reader ->
        [player] Le das más tiempo a { $receiver }.
        [receiver] { $player } te da más tiempo.
       *[none] { $player } le da más tiempo a { $receiver }.
    }
narration-time-is-up =
    { $reader ->
        [player] Se te acabó el tiempo, así que se hace una jugada al azar.
       *[none] A { $player } se le acabó el tiempo, así que se hace una jugada al azar.
    }
narration-bot-stands-in =
    { $reader ->
        [player] Un bot te sustituye.
       *[none] Un bot sustituye a { $player }.
    }
narration-returned =
    { $reader ->
        [player] Estás de vuelta.
       *[none] { $player } está de vuelta.
    }
narration-resigned-last =
    { $reader ->
        [player] Te rindes.
       *[none] { $player } se rinde.
    }
narration-resigned =
    { $reader ->
        [player] Te rindes. Un bot sigue jugando, pero ese asiento no puede ganar.
       *[none] { $player } se rinde. Un bot sigue jugando, pero ese asiento no puede ganar.
    }
