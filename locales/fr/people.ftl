people-own-machine = Seul cet ordinateur peut ouvrir cette adresse. Pour d’autres appareils, lance le serveur avec HOST=0.0.0.0.
people-open-instead = Seul cet ordinateur peut ouvrir cette adresse. Pour les autres appareils, il faut celle-ci :

people-blocks-title = Personnes bloquées
people-blocks-open = Bloquer quelqu’un
people-blocks-effect = Une personne bloquée ne peut ni t’inviter, ni te relancer, ni rejoindre tes tables, et tu ne reçois pas ses messages. Elle n’en est pas informée.
people-blocks-none = Tu n’as bloqué personne.
people-blocks-nobody = Il n’y a personne à bloquer.
people-blocks-block = Bloquer
people-blocks-unblock = Débloquer
people-blocks-done = Terminé
people-gone = { $name } (n’est plus là)

people-guests-people = Inviter des connaissances
people-guests-bots = Inviter le bot de quelqu’un d’autre
people-guests-more = Tout voir
people-guests-effect = Chaque personne a une place réservée et en est informée. Les autres peuvent venir avec le lien.
