stats-archive-title = Tes parties à conserver
stats-archive-about = Un fichier avec toutes tes parties terminées, à raison d’une ligne de JSON chacune.
stats-archive-download = Télécharger mes parties
stats-archive-open = Revoir un fichier
stats-archive-count =
    { $games ->
        [0] Aucune de tes parties n’est encore terminée.
       *[other] Parties récupérées : { $games }
    }

stats-figures-games = Parties
stats-figures-wins = Victoires
stats-figures-your-wins = Tes victoires
stats-figures-their-wins = Ses victoires
stats-figures-rounds = Manches
stats-figures-win-rate = Taux de victoire
stats-figures-won = Tu en as gagné { $wins } sur { $games }. Une victoire partagée compte aussi.
stats-figures-help = Aide apportée
stats-figures-helped = Appels à l’aide pour lesquels tu avais une carte : { $given } sur { $asked }.
stats-figures-unasked = Personne ne t’a encore demandé de l’aide.

stats-title = Mes statistiques
stats-empty = Rien à compter pour l’instant
stats-invitation = Termine une partie, et tes victoires et sauvetages s’afficheront ici.
stats-play = Jouer une partie
stats-left-out = Les parties d’entraînement ne comptent pas, ni ce qu’un bot a fait à ta place après un temps écoulé ou un abandon.

stats-record = Toi et { $name }
stats-record-unnamed = Toi et une autre personne
stats-opponent = Adversaire
stats-opponent-all = Tout le monde
stats-opponent-unnamed = Une autre personne

stats-games-title = Parties passées
stats-games-result = Résultat
stats-games-result-all = Toutes
stats-games-result-won = Gagnées
stats-games-result-lost = Perdues
stats-games-none = Aucune partie trouvée.
stats-games-none-yet = La recherche n’a rien trouvé jusqu’ici, mais il y a des parties plus anciennes.
stats-games-more = Chercher plus loin
