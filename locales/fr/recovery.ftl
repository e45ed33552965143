recovery-reminder-title = Protège ton compte

recovery-title = Récupération du compte
recovery-hidden = Ton code de récupération ne peut plus être affiché. Si tu l’as perdu, ou si quelqu’un l’a vu, remplace-le.
recovery-replace = Remplacer le code
recovery-question = Remplacer le code de récupération ?
recovery-effect = L’ancien code ne marchera plus. Tous les appareils restent connectés. Si quelqu’un a pu utiliser le code, déconnecte aussi les autres.

recovery-replace-doubt = Ton nouveau code de récupération n’est pas arrivé, et l’ancien ne marche peut-être plus. Demandes-en un autre maintenant.
recovery-replace-again = Obtenir un autre code

recovery-unsaved-why = Il n’y a pas de mot de passe. Si ce navigateur t’oublie, ce code te rend tes parties. Conserve-le, et garde-le secret.
recovery-unsaved-code = Code de récupération
recovery-unsaved-download = Télécharger
recovery-unsaved-saved = Je l’ai conservé
recovery-unsaved-replaced = Le code affiché ici a été remplacé sur un autre appareil et ne marche plus. Conserve le nouveau, qui s’y trouve.
