season-new-title = Nouvelle saison
season-new-name = Nom de la saison
season-new-numbered = Saison { $number }
season-new-rounds = Rondes
season-new-seats = Personnes par table
season-new-who = Qui joue : { $playing } sur { $all }
season-new-tables =
    { $count ->
        [one] { $count } table de { $size }
        [many] { $count } de tables de { $size }
       *[other] { $count } tables de { $size }
    }
season-new-summary = Chaque ronde compte { $tables }. La suivante commence à la fin de la dernière partie.
season-new-too-few = Une saison peut commencer dès que trois membres jouent.
season-new-start = Lancer la saison
season-new-at-limit = Une autre saison est en cours, ou le club a atteint le nombre maximal de saisons.

season-choose = Saison
season-round = Ronde { $number } sur { $all }
season-winners =
    { $count ->
        [one] { $names } remporte la saison
        [many] { $names } remportent la saison
       *[other] { $names } remportent la saison
    }
season-no-winner = La saison est terminée, et personne n’a gagné de partie.
season-cut-short = Elle s’est arrêtée plus tôt, car il restait moins de trois personnes.
season-cancelled = Cette saison a été annulée.
season-past = Rondes jouées ({ $count })
season-call-off = Annuler la saison
season-question = Annuler cette saison ?
season-consequence = Ses parties en cours continuent et comptent, mais aucune nouvelle ronde ne commence.

season-standings-title = Classement
season-standings-rank = Rang
season-standings-name = Pseudo
season-standings-games = Parties
season-standings-points = Points
season-standings-score = Score
season-standings-out = ne joue plus
season-standings-how = Une table de quatre rapporte 4 points, partagés entre les personnes qui gagnent. Le score des parties départage les ex æquo. La chance compte beaucoup : les points sont là pour le plaisir.
season-standings-download = Télécharger en CSV

season-tables-table = Table { $number }
season-tables-own = ta table
season-tables-your-turn = À toi
season-tables-waiting = On attend { $name }
season-tables-won =
    { $count ->
        [one] { $names } a gagné
        [many] { $names } ont gagné
       *[other] { $names } ont gagné
    }
season-tables-abandoned = Interrompue
