site-banned-title = Ton compte est suspendu
site-banned-meaning = L’administration de ce site a suspendu ton compte. Un bot joue tes parties en cours, et tu ne reçois pas de notifications. Rien n’a été supprimé : si la suspension est levée, tu retrouves tout.
site-banned-appeal = Si tu penses que c’est une erreur, écris à l’administration.
site-banned-contact = Son adresse figure dans les mentions légales.

site-report-open = Signaler quelqu’un
site-report-who = Qui ?
site-report-what = Que s’est-il passé ?
site-report-sent = Seule l’administration de ce site le lit, avec ton pseudo et les derniers messages de cette personne dans cette partie.
site-report-send = Signaler
site-report-thanks = Merci. L’administration a reçu ton signalement, et la personne n’en est pas informée.
site-report-close = Fermer
site-report-too-many = L’administration n’a pas encore traité tes signalements précédents. Attends qu’elle l’ait fait.

site-links-imprint = Mentions légales
site-links-privacy = Confidentialité
