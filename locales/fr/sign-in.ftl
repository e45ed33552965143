sign-in-title = Se connecter
sign-in-code = Code d’appareil ou de récupération
sign-in-where = Sur un appareil déjà connecté, ouvre les réglages et choisis « Ajouter un appareil ». Ou utilise le code de récupération que tu as conservé.
sign-in-confirm = Ne continue que si ce code vient de ton propre appareil, ou d’un e-mail que tu as demandé.
sign-in-owner = Ce code te connecte au compte { $name }.
sign-in-taken = Ce navigateur est connecté au compte { $name }. Le code d’une autre personne déconnecte { $name } ici.

sign-in-mail-title = Pas de code sous la main ?
sign-in-mail-why = Si tu as confirmé une adresse e-mail, nous pouvons t’en envoyer un.
sign-in-mail-send = M’envoyer un code
sign-in-mail-use-newest = Si un compte a cette adresse, un e-mail y a déjà été envoyé. Utilise le code du plus récent.
sign-in-mail-sent = Si un compte a l’adresse { $address }, un e-mail est en route. Ouvre son lien, ou saisis son code ci-dessus. Regarde aussi dans les spams.
