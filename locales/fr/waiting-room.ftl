waiting-room-host-title = Assez attendu ?
waiting-room-host-fill = Ajouter des bots
waiting-room-host-start = Commencer
waiting-room-host-without = « Commencer » lance la partie sans les places libres.
waiting-room-host-too-few = Dès que trois places sont prises, tu peux aussi commencer sans les autres.
waiting-room-host-cancel = Annuler la partie
waiting-room-host-question = Annuler cette partie ?
waiting-room-host-effect = Elle prend fin pour toute la table.

waiting-room-scan = Scanne ce code pour participer

waiting-room-take-seat-played-before = Tu as déjà joué ? <link>Connecte-toi</link>. Sinon, ce navigateur prend une deuxième place avec un nouveau compte.
waiting-room-take-seat-invited = { $host } t’invite à une partie
waiting-room-take-seat-take = Prendre place

waiting-room-title = En attente de partenaires
waiting-room-seated = Places prises : { $taken } sur { $seats }
waiting-room-link = Lien d’invitation
waiting-room-send = Envoie-le à tes proches.
waiting-room-renew = Remplacer le lien
waiting-room-renew-question = Remplacer le lien d’invitation ?
waiting-room-renew-effect = L’ancien lien ne marchera plus. Qui a déjà une place la garde.
waiting-room-renewed = Ce lien est nouveau, et l’ancien ne marche plus. Renvoie-le aux personnes qui doivent encore venir.
waiting-room-starts = La partie commence dès que la dernière place est prise.
waiting-room-leave = Partir
waiting-room-full = Les places libres sont réservées aux personnes invitées.
waiting-room-declined = Invitation refusée par { $who }.

waiting-room-seat-open = Libre
waiting-room-seat-held = Réservée
waiting-room-seat-held-for = On attend { $who }
waiting-room-seat-held-for-me = Réservée pour toi
waiting-room-seat-host = hôte
waiting-room-seat-you = toi
waiting-room-seat-free = Retirer
waiting-room-seat-question = Libérer la place occupée par { $who } ?
waiting-room-seat-effect = Cette personne ne pourra plus prendre place ici, et quelqu’un d’autre pourra la remplacer.
waiting-room-seat-effect-bot = Quelqu’un d’autre pourra alors prendre la place.
waiting-room-seat-new-link = Le lien d’invitation est aussi remplacé : il faudra le renvoyer.
waiting-room-seat-open-link = La table n’est pas privée : cette personne peut encore regarder, ou revenir sous un autre pseudo.
