table-actions-next = Partie suivante
table-actions-back = Reprendre ma place
table-actions-more-time = Donner du temps
table-actions-too-late = Le tour était déjà passé : personne n’a reçu plus de temps.
table-actions-resign = Abandonner
table-actions-sure = Abandonner pour de bon ?
table-actions-meaning = Un bot joue à ta place jusqu’à la fin, et tu ne peux ni gagner ni revenir.
table-actions-last-player = Il ne resterait que des bots : la partie s’arrête donc ici. Elle compte comme une partie que tu n’as pas gagnée.
table-actions-practice = Partie d’entraînement : la personne qui l’a créée peut connaître les cartes.
table-actions-sound = Son
table-actions-hints = Conseils

table-clock-overdue = Le temps est écoulé, mais tu peux encore jouer.

table-page-game = Partie
table-page-called-off = Cette partie a été annulée
table-page-home = Voir tes parties
table-page-chat = Chat
table-page-lost-seat = Ta place à cette table a été libérée : tu n’es plus dans cette partie.
table-page-hidden = L’administration de ce site a masqué cette partie. Elle compte toujours pour la saison.
table-page-not-signed-in = Ce navigateur n’est pas connecté. Cette partie est privée et ne s’ouvre que pour les personnes qui y jouent ou avec son lien d’invitation, ou bien elle n’existe pas.
table-page-signed-out = Cette partie est privée. Reconnecte-toi pour retrouver ta place.

table-hand = Ta main
table-hand-playable = jouable
table-hand-received = reçue

table-hints-hide = Masquer les conseils
table-hints-play = La rangée doit monter. Qui ne peut pas jouer demande de l’aide ; en cas d’échec, les autres marquent. Garde donc des cartes jouables.
table-hints-give = Si tu peux aider, tu le dois. Tu reçois une carte en retour.
table-hints-giveBack = C’est l’occasion de te débarrasser de ta pire carte.
table-hints-number = Les petits nombres sont durs à placer ensuite : joue-les tant qu’ils conviennent.
table-hints-x = Un X comble un trou ou se pose à la fin. Il vaut un de plus que la carte à sa gauche.
table-hints-switch = Un Switch échange un de tes nombres, ou un X, contre une carte de la rangée.
table-hints-zap = Un Zap retire la dernière carte de la rangée.
table-hints-no = Avec un No! tu passes ton prochain tour, et d’ici là personne ne peut te demander de l’aide.

table-news-title = Depuis ta dernière visite
table-news-all = Voir les { $count } lignes

table-nudge = Relancer { $name }
table-nudge-nudged = ✓ Relance envoyée

table-play-confirm = Confirmer
table-play-sending = Envoi…
table-play-skip = Passer
table-play-skip-to-turn = Aller à mon tour
table-play-instead = Jouer plutôt le { $card }

table-prompt-others-play = À { $who } de jouer.
table-prompt-others-give = { $asker } demande de l’aide. { $who } doit donner une carte.
table-prompt-others-giveBack = { $who } rend une carte.
table-prompt-stand-in = Ton temps s’est écoulé deux fois : un bot joue pour toi.
table-prompt-timed-out = Ton temps s’est écoulé : un coup a été joué au hasard. La prochaine fois, un bot prendra ta place.
table-prompt-resigned = Tu as abandonné. Un bot continue, mais ta place ne peut pas gagner.
table-prompt-sending = Ton coup est en route.
table-prompt-asking = Aucune de tes cartes ne convient : tu demandes de l’aide à { $helper }.
table-prompt-play = À toi. Choisis une carte.
table-prompt-play-received = Joue maintenant le { $card } que tu as reçu.
table-prompt-give = { $asker } a besoin d’aide. Donne une carte qui convient.
table-prompt-give-back = { $helper } t’a donné un { $card }. Rends une de tes autres cartes.
table-prompt-second = Choisis la carte à poser dans la rangée.
table-prompt-gap = Indique où poser le X.
table-prompt-take = Indique la carte à prendre dans la rangée.
table-prompt-confirm = Confirme, ou choisis une autre carte.
table-prompt-too-low = { $card } n’est pas plus grand que { $last }.
table-prompt-unfit = Le { $card } ne convient pas ici.
table-prompt-moves-play = Jouer le { $card }
table-prompt-moves-x = Jouer X comme { $value }
table-prompt-moves-switch = Échanger { $card } contre { $taken }
table-prompt-moves-zap = Zapper le { $card }
table-prompt-moves-give = Donner le { $card }
table-prompt-moves-giveBack = Rendre le { $card }

table-title = Partie
table-options = <link>Règles maison</link> : { $options }

table-side-moves = Coups
table-side-chat = Chat
table-side-unread = { $count } à lire
table-side-unread-chat = { $count } à lire dans le chat
