mail-address = Adresse e-mail

mail-address-in-use-taken = Cette adresse appartient à un autre compte, { $name }. Si c’est toi, connecte-toi à ce compte.
mail-address-in-use-sign-in = Se connecter au compte { $name }
mail-address-in-use-sent = Un e-mail de connexion est en route. Ouvre son lien.
mail-address-in-use-enter-code = Ou saisis son code
mail-address-in-use-move = Transférer l’adresse ici
mail-address-in-use-question = Retirer l’adresse à l’autre compte ?
mail-address-in-use-effect = L’autre compte, { $name }, ne pourra plus se connecter par e-mail. Sans son code de récupération ni appareil connecté, tu perdras ce compte et ses parties.

mail-choices-legend = Je veux recevoir
mail-choices-game-turn = un e-mail quand mon tour attend depuis un moment
mail-choices-game-reminder = les rappels
mail-choices-game-invited = les invitations
mail-choices-game-rematch = les revanches
mail-choices-game-ended = les résultats
mail-choices-language = Langue des e-mails
mail-choices-save = Enregistrer
mail-choices-saved = ✓ Enregistré

mail-link-confirm = Confirmer l’adresse
mail-link-confirm-for = Utiliser pour { $name } l’adresse qui a reçu cet e-mail ?
mail-link-confirmed = ✓ Ton adresse est confirmée.
mail-link-elsewhere = Ce navigateur n’est pas connecté. Saisis ce code dans les réglages, là où tu as demandé l’e-mail :
mail-link-sign-in = Ou connecte-toi ici
mail-link-unsubscribe = Se désabonner
mail-link-stop = Ne plus recevoir d’e-mails sur tes parties ? Tu pourras toujours te connecter par e-mail.
mail-link-stopped = ✓ Tu ne recevras plus d’e-mails sur tes parties. Tu peux les réactiver dans les réglages.
mail-link-dead = Ce lien est incomplet, ou son adresse a été supprimée. Tu peux aussi désactiver les e-mails dans les réglages.
mail-link-settings = Voir les réglages

mail-settings-title = E-mail
mail-settings-why = Reçois un e-mail quand c’est à toi, et retrouve ton compte si tu perds cet appareil. Personne d’autre ne voit l’adresse.
mail-settings-gone = Ton adresse e-mail a été supprimée.
mail-settings-bounce = Un e-mail à cette adresse nous est revenu : les envois sont suspendus. Utilise une autre adresse.
mail-settings-complaint = Un de nos e-mails a été signalé comme spam : plus rien n’est envoyé à cette adresse. Utilises-en une autre.
mail-settings-change = Changer d’adresse
mail-settings-cancel = Annuler le changement
mail-settings-remove = Supprimer l’adresse
mail-settings-question = Supprimer ton adresse e-mail ?
mail-settings-effect = Tu recevras un dernier e-mail, et tu ne pourras plus te connecter par e-mail.

mail-new-address-send = Envoyer un code
mail-new-address-send-again = Renvoyer
mail-new-address-sent = Un e-mail est en route vers { $address }. Ouvre son lien, ou saisis son code ici. Regarde aussi dans les spams.
mail-new-address-undelivered = L’e-mail n’a pas pu être remis à { $address }. Vérifie que l’adresse est bien écrite, ou utilises-en une autre.
mail-new-address-code = Code reçu par e-mail
mail-new-address-confirm = Confirmer l’adresse
