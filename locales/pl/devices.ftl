devices-add-title = Inne urządzenie
devices-add-why = Graj w te same partie na telefonie i na komputerze.
devices-add = Dodaj urządzenie
devices-add-how = Zeskanuj to drugim urządzeniem albo wybierz na nim „Zaloguj się” i wpisz kod.
devices-add-qr = Kod QR, który cię zaloguje
devices-add-code = Kod urządzenia
devices-add-once = Działa tylko raz: <timeLeft/>
devices-add-done = Gotowe

devices-new-token-name = Do czego służy
devices-new-token-scope = Co mu wolno
devices-new-token-create = Utwórz
devices-new-token = Twój token

devices-revoke-one = Unieważnić ten token?
devices-revoke-one-effect = Urządzenie lub program z tym tokenem od razu straci dostęp. Jeśli tokenu mógł użyć ktoś inny, wybierz raczej „Wyloguj pozostałe”.
devices-revoke-all = Wylogować wszędzie indziej?
devices-revoke-all-effect = Wszystkie inne urządzenia, boty i aplikacje zostaną wylogowane, a to, co ustawiły, przestanie działać.
devices-revoke-choose = To też przestanie działać. Zaznacz tylko to, co znasz i chcesz zachować:
devices-revoke-nothing = Nie ma nic więcej do wyłączenia.
devices-revoke-gone = To urządzenie już wylogowano albo ten token już unieważniono.
devices-revoke-webhook = Webhook: { $host }
devices-revoke-email = Adres e-mail: { $address }
devices-revoke-recovery-code = Twój obecny kod odzyskiwania
devices-revoke-by = ustawiono z: { $device }
devices-revoke-seen = Widziało go inne urządzenie i może go nadal pokazywać.
devices-revoke-renewed = Jeśli go nie zachowasz, dostaniesz nowy.
devices-revoke-new-code = Twój nowy kod odzyskiwania
devices-revoke-old-code = Stary kod już nie działa.
devices-revoke-close = Zamknij

devices-scope-read-name = Odczyt
devices-scope-read-hint = Widzi twoje partie i karty, ale nie widzi czatu ani zaproszeń.
devices-scope-play-name = Gra
devices-scope-play-hint = Ponadto wykonuje za ciebie ruchy, pisze na czacie oraz widzi czat i zaproszenia.
devices-scope-manage-name = Zarządzanie
devices-scope-manage-hint = Wszystko, nawet usunięcie konta.

devices-sign-out-others-action = Wyloguj pozostałe
devices-sign-out-others-recovered = Wracasz dzięki kodowi odzyskiwania. Jeśli zginęło ci urządzenie, nadal jest zalogowane.
devices-sign-out-others-keep = Nic nie zginęło

devices-tokens-device = Urządzenie
devices-tokens-browser-on-system = { $browser } w systemie { $system }

devices-tokens-title = Urządzenia i tokeny
devices-tokens-why = Każde zalogowane urządzenie ma token. Utwórz kolejny dla własnego bota lub skryptu.
devices-tokens-own = Ta przeglądarka
devices-tokens-since = od { $date }
devices-tokens-used = ostatnie użycie: { $date }
devices-tokens-revoke = Unieważnij
devices-tokens-add = Nowy token
