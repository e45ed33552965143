home-title = Parties
home-welcome = L’eau monte
home-pitch = Fais grimper la rangée de cartes et, quand tu ne peux plus jouer, appelle à l’aide la personne d’à côté.
home-hello = Salut, { $name }
home-clubs = Clubs
home-stats = Mes statistiques
home-replay = Ouvrir une partie enregistrée

home-lobby-title = Tables ouvertes
home-lobby-none = Personne d’autre ne cherche de partenaires pour l’instant. <link>Ouvre une table</link>
home-lobby-more = Plus de tables
home-lobby-free =
    { $seats ->
        [one] { $seats } place libre
        [many] { $seats } de places libres
       *[other] { $seats } places libres
    }

home-game-alone = En attente de partenaires
home-game-nobody = Personne d’autre
home-game-my-turn = À toi
home-game-invited = Invitation
home-game-accept = Accepter
home-game-decline = Refuser
home-game-waiting = { $taken } sur { $seats } à table
home-game-playing = En cours
home-game-waiting-for = On attend { $name }
home-game-stand-in = Un bot te remplace
home-game-resigned = Abandon
home-game-abandoned = Interrompue
home-game-won = ★ Victoire
home-game-lost = Défaite

home-my-games-title = Mes parties
home-my-games-none = Aucune partie en cours.
home-my-games-finished = Terminées
home-my-games-find = Chercher une partie
home-my-games-more = Voir plus

home-quick-start-bots = Jouer contre des bots
home-quick-start-friends = Jouer entre amis
