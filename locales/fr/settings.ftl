settings-appearance-title = Apparence
settings-appearance-language = Langue
settings-appearance-theme = Thème
settings-appearance-auto = Système
settings-appearance-light = Clair
settings-appearance-dark = Sombre

settings-away-until-label = De retour le
settings-away-until-hint = À partir de ce jour, tu rejoues toi-même. Laisse vide si tu ne sais pas encore.

settings-data-title = Tes données
settings-data-about = Un fichier contient ce que ce site conserve sur toi, et un autre tes parties terminées.
settings-data-download = Télécharger mes données

settings-leaving-title = Compte
settings-leaving-sign-out = Se déconnecter
settings-leaving-sign-out-question = Te déconnecter de ce navigateur ?
settings-leaving-back = Pour revenir, il te faudra ton code de récupération, ou un appareil encore connecté.
settings-leaving-unsaved = Tu n’as pas conservé ton code de récupération. Sans lui, tu risques de perdre ton compte pour de bon.
settings-leaving-remove = Supprimer le compte
settings-leaving-remove-question = Supprimer ton compte pour de bon ?
settings-leaving-effect = Tu abandonnes toutes tes parties, ton pseudo en est retiré, et tous tes appareils sont déconnectés. Un signalement en cours à ton sujet est conservé jusqu’à 30 jours. C’est irréversible.

settings-profile-title = Jeu
settings-profile-autoplay = Jeu automatique
settings-profile-off-name = Désactivé
settings-profile-off-hint = Tu joues chaque coup toi-même.
settings-profile-forced-name = Coups forcés
settings-profile-forced-hint = Ton seul coup permis est joué pour toi. Sa rapidité peut révéler aux autres que tu n’avais pas le choix.
settings-profile-all-name = Je m’absente
settings-profile-all-hint = Un bot joue pour toi dans toutes tes parties.
settings-profile-save = Enregistrer
settings-profile-saved = ✓ Enregistré
settings-profile-unsaved = Pas encore enregistré

settings-secret-once = Copie-le maintenant. Il n’est affiché qu’une fois.
settings-secret-done = Terminé

settings-title = Réglages
settings-more = Les autres réglages sont liés à un compte. <link>Connecte-toi</link>
