narration-substitute-bot =
    { $reader ->
        [player] Ton bot
       *[none] Un bot (pour { $player })
    }
narration-substitute-clock =
    { $reader ->
        [player] Ton chrono
       *[none] Le chrono (pour { $player })
    }
narration-substitute-orders = Ta consigne
narration-substitute-autoplay = Ton jeu automatique

narration-dealt = La manche { $round } est distribuée.
narration-opens =
    { $reader ->
        [player] Tu ouvres avec un { $card }.
       *[none] { $player } ouvre avec un { $card }.
    }
narration-opens-as-loser =
    { $reader ->
        [player] Tu ouvres avec un { $card }, le plus petit nombre des personnes qui n’ont pas marqué.
       *[none] { $player } ouvre avec un { $card }, le plus petit nombre des personnes qui n’ont pas marqué.
    }
narration-plays =
    { $reader ->
        [player] Tu joues un { $card }.
       *[none] { $player } joue un { $card }.
    }
narration-plays-x =
    { $reader ->
        [player] Tu poses un X qui vaut { $value }.
       *[none] { $player } pose un X qui vaut { $value }.
    }
narration-switches =
    { $reader ->
        [player] Tu échanges { $card } contre { $taken }.
       *[none] { $player } échange { $card } contre { $taken }.
    }
narration-zaps =
    { $reader ->
        [player] Tu zappes le { $card }.
       *[none] { $player } zappe le { $card }.
    }
narration-says-no =
    { $reader ->
        [player] Tu dis No!
       *[none] { $player } dit No!
    }
narration-row-full = La rangée est complète, elle est défaussée.
narration-reshuffled = La défausse devient la nouvelle pioche.
narration-skipped =
    { $reader ->
        [player] Tu passes ton tour.
       *[none] { $player } passe son tour.
    }

narration-asks =
    { $reader ->
        [asker] Tu ne peux pas jouer et demandes de l’aide à { $helper }.
        [helper] { $asker } ne peut pas jouer et te demande de l’aide.
       *[none] { $asker } ne peut pas jouer et demande de l’aide à { $helper }.
    }
narration-gives =
    { $reader ->
        [player] Tu donnes un { $card } à { $receiver }.
        [receiver] { $player } te donne un { $card }.
       *[none] { $player } donne un { $card } à { $receiver }.
    }
narration-gives-unseen =
    { $reader ->
        [player] Tu donnes une carte à { $receiver }.
        [receiver] { $player } te donne une carte.
       *[none] { $player } donne une carte à { $receiver }.
    }
narration-gives-back =
    { $reader ->
        [player] Tu rends un { $card } à { $receiver }.
        [receiver] { $player } te rend un { $card }.
       *[none] { $player } rend un { $card } à { $receiver }.
    }
narration-gives-back-unseen =
    { $reader ->
        [player] Tu rends une carte à { $receiver }.
        [receiver] { $player } te rend une carte.
       *[none] { $player } rend une carte à { $receiver }.
    }
narration-help-failed =
    { $reader ->
        [asker] { $helper } n’avait aucune carte jouable pour toi.
        [helper] Tu n’avais aucune carte jouable pour { $asker }.
       *[none] { $helper } n’avait aucune carte jouable pour { $asker }.
    }
narration-nobody-to-ask =
    { $reader ->
        [asker] Tu avais besoin d’aide, mais tout le monde avait dit No!
       *[none] { $asker } avait besoin d’aide, mais tout le monde avait dit No!
    }

narration-point = Un point pour { $scorers }.
narration-point-you = toi
narration-wins =
    { $reader ->
        [player] Tu gagnes !
       *[none] { $player } gagne !
    }
narration-shared-win = Victoire partagée entre { $winners } !
narration-shared-win-you = toi
narration-abandoned = La partie a été interrompue.
narration-forked = À partir d’ici, c’est une partie d’entraînement.

narration-more-time =
    { $reader ->
        [player] Tu donnes plus de temps à { $receiver }.
        [receiver] { $player } te donne plus de temps.
       *[none] { $player } donne plus de temps à { $receiver }.
    }
narration-time-is-up =
    { $reader ->
        [player] Ton temps est écoulé : un coup est joué au hasard.
       *[none] Le temps est écoulé pour { $player } : un coup est joué au hasard.
    }
narration-bot-stands-in =
    { $reader ->
        [player] Un bot te remplace.
       *[none] Un bot remplace { $player }.
    }
narration-returned =
    { $reader ->
        [player] Tu es de retour.
       *[none] { $player } est de retour.
    }
narration-resigned-last =
    { $reader ->
        [player] Tu abandonnes.
       *[none] { $player } abandonne.
    }
narration-resigned =
    { $reader ->
        [player] Tu abandonnes. Un bot continue, mais cette place ne peut pas gagner.
       *[none] { $player } abandonne. Un bot continue, mais cette place ne peut pas gagner.
    }
