club-failure-not-found = Ce club n’existe pas, ou il te faut son lien d’invitation actuel. Demande-le à ses responsables.
club-failure-removed = Tu n’es plus membre de ce club. Ses responsables ont mis fin à ton adhésion.
club-failure-too-few-players = Il faut trois personnes pour une saison.

club-link-label = Voir le club

club-page-title = Club
club-page-member = Tu es membre ? <link>Connecte-toi</link>
club-page-waiting = Tu fais partie du club. Quand ses responsables lanceront une saison, ta table apparaîtra ici et parmi tes parties.
club-page-inherited = Tu es maintenant responsable de ce club, car il ne reste personne d’autre pour le gérer.
club-page-accept = Compris

club-list-title = Clubs
club-list-make = Créer un club
club-list-pitch = Un club, ce sont 3 à 200 personnes qui jouent régulièrement. Tu partages un lien et tu lances une saison. Les tables s’ouvrent toutes seules, ronde après ronde, et le classement se tient à jour.
club-list-name = Nom du club
club-list-create = Créer le club
club-list-at-limit = Tu as atteint le nombre maximal de clubs. Quittes-en un d’abord.

club-invite-title = Inviter des membres
club-invite-link = Lien d’invitation
club-invite-code = Le lien d’invitation en code QR
club-invite-hint = Quiconque a le lien peut voir le club et le rejoindre.
club-invite-renew = Remplacer le lien
club-invite-question = Remplacer le lien d’invitation ?
club-invite-consequence = L’ancien lien et son code QR ne marcheront plus. Les membres actuels restent.

club-join-title = On t’invite dans ce club
club-join = Rejoindre le club
club-join-later = Une saison est en cours. Tu joueras à partir de la suivante.
club-join-at-limit = Le club est complet, ou tu as atteint le nombre maximal de clubs.

club-members-title = Membres ({ $count })
club-members-you = toi
club-members-organiser = responsable
club-members-bot = bot
club-members-manage = Gérer les membres
club-members-done = Terminé
club-members-promote = Nommer responsable
club-members-demote = Retirer ce rôle
club-members-remove = Exclure
club-members-remove-question = Exclure { $name } ?
club-members-removed = Cette personne ne pourra plus rejoindre ce club. Sa partie en cours continue, puis elle n’aura plus de place.
club-members-renew = Remplacer aussi le lien d’invitation, qu’elle connaît
club-members-leave = Quitter le club
club-members-leave-question = Quitter ce club ?
club-members-left = Ta partie en cours continue, puis tu n’auras plus de place. Tu peux revenir avec le lien d’invitation.
club-members-heir = La personne qui a le plus d’ancienneté devient responsable.
club-members-last = Il ne reste que toi : le club et son classement seront donc effacés.

club-mine-title = Mes clubs
club-mine-inherited = À toi de le gérer
club-mine-members =
    { $count ->
        [one] { $count } membre
        [many] { $count } de membres
       *[other] { $count } membres
    }
