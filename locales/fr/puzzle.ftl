puzzle-title = Défi du jour
puzzle-of = Défi du { $date }
puzzle-task = Un coup te donne nettement les meilleures chances de gagner. Tu n’as qu’un essai.
puzzle-streak =
    { $days ->
        [0] Réussis-en un chaque jour pour faire une série.
        [one] Ta série : { $days } jour
        [many] Ta série : { $days } de jours
       *[other] Ta série : { $days } jours
    }
puzzle-practice = Les jours passés ne comptent pas pour ta série.
puzzle-not-kept = Le stockage de ce navigateur est plein ou bloqué : ta réponse sera perdue si tu recharges ou fermes la page.

puzzle-right = Bravo ! C’est le meilleur coup.
puzzle-wrong = Il y avait un meilleur coup.
puzzle-shares-right = Tu as environ { $best } % de chances de gagner. Avec le deuxième meilleur coup, ce serait { $other } %.
puzzle-shares-wrong = Tu as environ { $other } % de chances de gagner. Avec le meilleur coup, ce serait { $best } %.
puzzle-second-best = Deuxième choix
puzzle-play-on = Jouer la suite

puzzle-day-before = Jour précédent
puzzle-day-after = Jour suivant
puzzle-other-day = Un autre jour
puzzle-open = Ouvrir
puzzle-today = Voir le défi du jour
puzzle-not-yet = Ce jour n’a pas encore commencé ici. Reviens à ce moment-là.
puzzle-no-date = Ce lien ne désigne aucun jour du calendrier.
