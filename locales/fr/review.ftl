review-findings-failed = Le bilan n’a pas pu être fait. Vérifie ta connexion et réessaie.
review-findings-no-moves = Cette personne n’a joué aucun coup elle-même : il n’y a pas de bilan à faire.
review-findings-found =
    { $count ->
        [0] Aucune erreur nette. Aucun autre coup n’était avec certitude bien meilleur.
        [1] Une erreur nette.
        [2] Deux erreurs nettes, la pire d’abord.
       *[other] Les trois erreurs les plus nettes, la pire d’abord.
    }
review-findings-cost =
    { $points ->
        [one] Manche { $round } : les chances de gagner baissent d’environ { $points } point de pourcentage
        [many] Manche { $round } : les chances de gagner baissent d’environ { $points } de points de pourcentage
       *[other] Manche { $round } : les chances de gagner baissent d’environ { $points } points de pourcentage
    }
review-findings-show = Voir sur la table

review-title = Bilan
review-about = Trouve jusqu’à trois erreurs nettes, d’après ce que cette personne pouvait voir, et rien d’autre.
review-whose = Coups joués par
review-start = Chercher les erreurs
review-running = Examen des coups…
review-retry = Réessayer

review-why-row = Rangée
review-why-empty = vide
review-why-hand = Main
review-why-played = Joué
review-why-better = Mieux
review-why-stuck =
    { $better ->
        [one] Le meilleur coup te bloque moins souvent : environ { $better } manche sur { $outOf } au lieu de { $worse }.
        [many] Le meilleur coup te bloque moins souvent : environ { $better } de manches sur { $outOf } au lieu de { $worse }.
       *[other] Le meilleur coup te bloque moins souvent : environ { $better } manches sur { $outOf } au lieu de { $worse }.
    }
review-why-cannotHelp =
    { $better ->
        [one] Le meilleur coup te laisse moins souvent incapable d’aider : environ { $better } manche sur { $outOf } au lieu de { $worse }.
        [many] Le meilleur coup te laisse moins souvent incapable d’aider : environ { $better } de manches sur { $outOf } au lieu de { $worse }.
       *[other] Le meilleur coup te laisse moins souvent incapable d’aider : environ { $better } manches sur { $outOf } au lieu de { $worse }.
    }
review-why-scores =
    { $better ->
        [one] Le meilleur coup te fait marquer plus souvent : environ { $better } manche sur { $outOf } au lieu de { $worse }.
        [many] Le meilleur coup te fait marquer plus souvent : environ { $better } de manches sur { $outOf } au lieu de { $worse }.
       *[other] Le meilleur coup te fait marquer plus souvent : environ { $better } manches sur { $outOf } au lieu de { $worse }.
    }
review-why-keeps-no = Il garde ton No! pour plus tard.
review-why-keeps-x = Il garde ton X pour plus tard.
review-why-keeps-zap = Il garde ton Zap pour plus tard.
review-why-keeps-switch = Il garde ton Switch pour plus tard.
review-why-unclear = Le meilleur coup gagne plus de parties, mais il n’y a pas d’explication simple.

review-analysis-start = Analyser cette position
review-analysis-stop = Fermer l’analyse
review-analysis-title = À { $who } de jouer
review-analysis-failed = L’analyse n’a pas pu être faite. Vérifie ta connexion et réessaie.
review-analysis-no-turn = Ici, ce n’est à personne de jouer. Va à une autre étape.
review-analysis-unjudged = Cette position ne peut pas être évaluée : la pioche s’épuise, ou cette manche ne change plus les chances de gagner.
review-analysis-forced = Un seul coup est permis ici.
review-analysis-all-equal = Tous les coups se valent à peu près.
review-analysis-one-best = Un coup est le meilleur, d’après ce que cette personne pouvait voir.
review-analysis-several-best = Les coups du premier cadre se valent à peu près, d’après ce que cette personne pouvait voir.
review-analysis-share = Environ { $percent } % de chances de gagner
