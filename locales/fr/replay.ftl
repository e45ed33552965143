replay-controls-earlier = Revenir à la donne
replay-controls-back = Étape précédente
replay-controls-play = Lecture
replay-controls-pause = Pause
replay-controls-forward = Étape suivante
replay-controls-later = Aller à la fin de la manche

replay-downloads-json = Télécharger le JSON
replay-downloads-text = Télécharger le texte

replay-eyes-legend = Cartes visibles
replay-eyes-all = Toutes les mains

replay-file-button-label = Ouvrir un fichier
replay-file-button-checking = Vérification de la partie { $games }…

replay-file-title = Revoir un fichier
replay-file-drop = Dépose ici une partie enregistrée, ou le fichier de toutes tes parties
replay-file-offline = Tout est vérifié et affiché dans ton navigateur. Rien n’est envoyé.

replay-picker-title = Parties vérifiées : { $sound } sur { $games }
replay-picker-game = Partie { $number }
replay-picker-abandoned = Interrompue
replay-picker-sound = ✓ vérifiée
replay-picker-unsound = ✕ non conforme
replay-picker-unreadable = ✕ illisible
replay-picker-more = Voir plus

replay-play-on-play-on = Jouer à partir d’ici
replay-play-on-as = Une partie d’entraînement contre des bots, où tu remplaces { $who } avec ses cartes.
replay-play-on-uploads = Pour cela, le fichier est envoyé. Une partie privée reste privée.
replay-play-on-decided = Ici, ce n’est à personne de jouer. Recule d’une étape pour essayer un autre coup.
replay-play-on-won = Une personne qui a abandonné a ici assez de points, et sa place gagnerait sans marquer. Reviens à une manche précédente.
replay-play-on-pick-name = Pour jouer la suite, choisis un pseudo ou connecte-toi.

replay-refusal-unsound = Cette partie échoue à la vérification : elle a été modifiée ou endommagée, et n’est donc pas affichée.
replay-refusal-unreadable = Impossible d’y lire une partie de HELP!
replay-refusal-at = La première erreur est dans la manche { $round }, au coup { $move }.
replay-refusal-at-start = La première erreur précède le premier coup.
replay-refusal-malformed = Ce qui y est écrit n’a pas de sens dans une partie.
replay-refusal-missing = Il y manque quelque chose, ou l’ordre n’est pas le bon.
replay-refusal-against-rules = Ce qui s’y passe est contraire aux règles.
replay-refusal-wrong-deal = Les cartes n’y sont pas celles que donne le mélange.
replay-refusal-altered = Ce qui y est écrit ne correspond pas à la somme de contrôle enregistrée.
replay-refusal-wrong-summary = Son résultat, ses places ou ses règles ne correspondent pas à ses coups.
replay-refusal-other-history = Ses coups sont permis, mais ce ne sont pas ceux qui ont été joués.
replay-refusal-details = Détails techniques
replay-refusal-too-large = Le fichier est trop gros : une partie peut faire { $megabytes } Mo au plus.
replay-refusal-empty = Le fichier est vide.
replay-refusal-not-text = Le fichier n’est pas du texte brut. Décompresse-le d’abord, ou enregistre-le en UTF-8.
replay-refusal-truncated = Le fichier s’arrête avant la fin. Télécharge-le de nouveau.
replay-refusal-newer-version = Il vient d’une version du jeu plus récente que celle-ci.
replay-refusal-other = Choisis un fichier obtenu par « Télécharger le JSON » ou « Télécharger mes parties ».

replay-scrubber-label = Position dans la partie
replay-scrubber-at = Manche { $round } · étape { $move } sur { $last }

replay-step-link = Lien vers cette étape
replay-step-link-closed = Cette partie est privée. Le lien ne s’ouvre que pour les personnes qui l’ont jouée.
replay-step-link-opened = Cette partie est privée, mais ce lien contient son invitation. Quiconque le reçoit peut voir toute la partie, pour toujours.
replay-step-link-share = Montrer la partie à quiconque a le lien

replay-stored-title = Replay
replay-stored-running = Cette partie n’est pas encore terminée. Tu pourras la revoir ensuite.
replay-stored-table = Aller à la table

replay-story-draws = { $who } pioche un { $card }.

replay-verified-mark = Donnes vérifiées
replay-verified-names = Les pseudos ne font pas partie de la preuve.
replay-verified-file-names = Les pseudos ne font pas partie de la preuve : n’importe qui peut les changer dans un fichier. Seuls les cartes et les coups sont vérifiés.
replay-verified-proof = Ton navigateur a refait chaque mélange à partir du secret scellé avant la première donne, et a vérifié chaque coup : aucune carte n’a été substituée en route.
replay-verified-copy = Cette partie vient d’un fichier : cela prouve qu’elle est cohérente, mais pas qu’elle a vraiment été jouée.

replay-viewer-title = Replay
replay-viewer-undealt = Cette partie a été interrompue avant la première donne : il n’y a rien à revoir.
