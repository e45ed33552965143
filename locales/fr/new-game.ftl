new-game-bot-level = Niveau des bots

new-game-title = Nouvelle partie
new-game-name = Titre, si tu veux
new-game-pace = Durée
new-game-seats = Places
new-game-bots = Dont bots
new-game-visibility = Qui peut participer
new-game-unlisted-name = Par lien
new-game-unlisted-hint = Quiconque a le lien peut participer et regarder.
new-game-public-name = Publique
new-game-public-hint = Figure aussi parmi les tables ouvertes.
new-game-private-name = Privée
new-game-private-hint = Seulement avec ton invitation secrète.
new-game-more = Plus d’options
new-game-seed = Graine, pour une partie d’entraînement
new-game-seed-hint = La même graine produit les mêmes donnes. Une telle partie ne peut pas être publique.
new-game-create = Créer la partie

new-game-estimate = Environ { $withOrders } jours avec des consignes, { $byHand } sans.
new-game-preset-full-name = Partie complète
new-game-preset-full-terms = 3 points, jusqu’à 2 jours par coup.
new-game-preset-onePoint-name = Un point
new-game-preset-onePoint-terms = Jusqu’à 2 jours par coup. À quatre ou cinq, la victoire est presque toujours partagée.
new-game-preset-room-name = Dans la même pièce
new-game-preset-room-terms = On rejoint par code QR et on suit sur la télé. 3 points, et aucun chrono ne te presse.
new-game-preset-live-name = En direct
new-game-preset-live-terms = Environ 15 minutes, d’une traite. 3 points, 1 minute par coup.
