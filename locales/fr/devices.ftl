devices-add-title = Autre appareil
devices-add-why = Joue les mêmes parties sur ton téléphone et sur ton ordinateur.
devices-add = Ajouter un appareil
devices-add-how = Scanne ceci avec l’autre appareil, ou choisis-y « Se connecter » et saisis le code.
devices-add-qr = Code QR pour te connecter
devices-add-code = Code d’appareil
devices-add-once = Il ne sert qu’une fois : <timeLeft/>
devices-add-done = Terminé

devices-new-token-name = À quoi il sert
devices-new-token-scope = Ce qu’il peut faire
devices-new-token-create = Créer
devices-new-token = Ton jeton

devices-revoke-one = Révoquer ce jeton ?
devices-revoke-one-effect = L’appareil ou le programme qui l’utilise est aussitôt déconnecté. Si quelqu’un d’autre a pu s’en servir, choisis plutôt « Déconnecter les autres ».
devices-revoke-all = Déconnecter tous les autres ?
devices-revoke-all-effect = Tous les autres appareils, bots et applis sont déconnectés, et ce qu’ils ont mis en place prend fin.
devices-revoke-choose = Ceci prend fin aussi. Ne coche que ce que tu reconnais et veux garder :
devices-revoke-nothing = Il n’y a rien d’autre à arrêter.
devices-revoke-gone = Cet appareil ou ce jeton est déjà déconnecté.
devices-revoke-webhook = Webhook : { $host }
devices-revoke-email = Adresse e-mail : { $address }
devices-revoke-recovery-code = Ton code de récupération actuel
devices-revoke-by = mis en place par { $device }
devices-revoke-seen = Un autre appareil l’a vu, et l’affiche peut-être encore.
devices-revoke-renewed = Si tu ne le gardes pas, tu en recevras un nouveau.
devices-revoke-new-code = Ton nouveau code de récupération
devices-revoke-old-code = L’ancien code ne marche plus.
devices-revoke-close = Fermer

devices-scope-read-name = Lire
devices-scope-read-hint = Voit tes parties et tes cartes, mais ni le chat ni les invitations.
devices-scope-play-name = Jouer
devices-scope-play-hint = Joue et écrit aussi pour toi, et voit le chat et les invitations.
devices-scope-manage-name = Gérer
devices-scope-manage-hint = Tout, même supprimer ton compte.

devices-sign-out-others-action = Déconnecter les autres
devices-sign-out-others-recovered = Tu as utilisé ton code de récupération. Si tu as perdu un appareil, il est toujours connecté.
devices-sign-out-others-keep = Je n’ai rien perdu

devices-tokens-device = Appareil
devices-tokens-browser-on-system = { $browser } sur { $system }

devices-tokens-title = Appareils et jetons
devices-tokens-why = Chaque appareil connecté a un jeton. Crées-en un autre pour ton propre bot ou script.
devices-tokens-own = Ce navigateur
devices-tokens-since = depuis le { $date }
devices-tokens-used = dernier usage : { $date }
devices-tokens-revoke = Révoquer
devices-tokens-add = Nouveau jeton
