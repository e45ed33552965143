email-code = Code : { $code }
email-link = { $label } : { $url }

email-confirm-title = Confirme ton adresse
email-confirm-text = Ouvre le lien sur un appareil connecté à ton compte, ou saisis le code dans tes réglages. Il est valable { $hours } heures.
email-confirm-link = Confirmer
email-confirm-footer = Si tu n’as rien demandé, ignore cet e-mail et ne donne le code à personne. Tu ne recevras rien d’autre de notre part.

email-sign-in-title = Connexion
email-sign-in-text = Ce code te connecte au compte { $name }. Il ne sert qu’une fois, dans les { $minutes } minutes.
email-sign-in-link = Se connecter
email-sign-in-footer = Ne donne le code à personne. Si tu ne l’as pas demandé, ignore cet e-mail.

email-farewell-replaced-title = Ton adresse a été modifiée
email-farewell-replaced-text = Le compte { $name } a maintenant une autre adresse e-mail. Celle-ci ne permet plus de te connecter.
email-farewell-moved-title = Ton adresse a été transférée
email-farewell-moved-text = Cette adresse appartient maintenant à un autre compte. Elle ne permet plus de te connecter au compte { $name }.
email-farewell-removed-title = Ton adresse a été supprimée
email-farewell-removed-text = Le compte { $name } n’a plus d’adresse e-mail. Celle-ci ne permet plus de te connecter.
email-farewell-footer = Si ce n’était pas toi, connecte-toi avec ton code de récupération, déconnecte les autres et remets ton adresse.
email-farewell-link = Réglages

email-notice-turns = C’est à toi dans { $count } parties
email-notice-move-by = Joue avant le { $time }.
email-notice-time-locale = fr
email-notice-open = Ouvrir la partie
email-notice-open-club = Ouvrir le club
email-notice-why = Tu reçois cet e-mail parce que tu l’as demandé dans tes réglages.
email-notice-unsubscribe = Se désabonner
