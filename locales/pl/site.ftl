site-banned-title = Twoje konto jest zablokowane
site-banned-meaning = Administracja strony zablokowała twoje konto. W trwających partiach gra za ciebie bot, a ty nie dostajesz powiadomień. Niczego nie usunięto: po zdjęciu blokady wszystko wróci.
site-banned-appeal = Jeśli uważasz, że to pomyłka, napisz do administracji.
site-banned-contact = Jej adres znajdziesz w nocie prawnej.

site-report-open = Zgłoś kogoś
site-report-who = Kogo?
site-report-what = Co się stało?
site-report-sent = Przeczyta to tylko administracja strony, razem z twoim imieniem i ostatnimi wiadomościami tej osoby na czacie tej partii.
site-report-send = Wyślij zgłoszenie
site-report-thanks = Dziękujemy. Administracja ma twoje zgłoszenie, a zgłoszona osoba się o nim nie dowie.
site-report-close = Zamknij
site-report-too-many = Administracja nie rozpatrzyła jeszcze twoich wcześniejszych zgłoszeń. Poczekaj, aż to zrobi.

site-links-imprint = Nota prawna
site-links-privacy = Prywatność
