people-own-machine = Ten adres otworzy tylko ten komputer. Dla innych urządzeń uruchom serwer z HOST=0.0.0.0.
people-open-instead = Ten adres otworzy tylko ten komputer. Inne urządzenia potrzebują tego:

people-blocks-title = Zablokowane osoby
people-blocks-open = Zablokuj kogoś
people-blocks-effect = Zablokowana osoba nie może cię zapraszać, ponaglać ani siadać przy twoich stołach, a ty nie widzisz jej wiadomości na czacie. Nie dowie się o tym.
people-blocks-none = Nikogo nie blokujesz.
people-blocks-nobody = Nie ma kogo zablokować.
people-blocks-block = Zablokuj
people-blocks-unblock = Odblokuj
people-blocks-done = Gotowe
people-gone = { $name } (już nie przy stole)

people-guests-people = Zaproś znajomych
people-guests-bots = Zaproś cudzego bota
people-guests-more = Pokaż wszystkich
people-guests-effect = Zaproszeni dostaną wiadomość i zarezerwowane miejsce. Inni mogą dołączyć przez link.
