local-title = Gra na tym urządzeniu
local-offer = Graj offline
local-about = Graj z botami albo podawajcie sobie to urządzenie. Nie trzeba konta ani sieci i nie ma zegara.
local-people = Osoby przy tym urządzeniu
local-name = Imię { $number }
local-person = Osoba { $number }
local-start = Zacznij

local-cover-pass = Podaj urządzenie: teraz gra { $name }
local-cover-show = To ja, { $name }: pokaż moje karty

local-list-title = Na tym urządzeniu
local-delete = Usuń
local-delete-question = Usunąć tę partię?
local-delete-effect = Jest zapisana tylko w tej przeglądarce, więc nie da się jej przywrócić.

local-missing = W tej przeglądarce nie ma takiej partii. Usunięto ją albo rozpoczęto na innym urządzeniu.
local-unreadable = Nie można otworzyć tej partii. Jest uszkodzona albo wymaga nowszej wersji strony.
local-not-kept = Pamięć tej przeglądarki jest pełna lub zablokowana, więc po odświeżeniu lub zamknięciu strony partia przepadnie. Usuń stare partie na stronie głównej albo pozwól tej stronie zapisywać dane.
