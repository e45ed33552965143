replay-controls-earlier = Wróć do rozdania
replay-controls-back = Poprzedni krok
replay-controls-play = Odtwórz
replay-controls-pause = Wstrzymaj
replay-controls-forward = Następny krok
replay-controls-later = Do końca rundy

replay-downloads-json = Pobierz JSON
replay-downloads-text = Pobierz tekst

replay-eyes-legend = Czyje karty
replay-eyes-all = Wszystkie

replay-file-button-label = Otwórz plik
replay-file-button-checking = Sprawdzanie partii nr { $games }…

replay-file-title = Powtórka z pliku
replay-file-drop = Upuść tu zapisaną partię albo plik ze wszystkimi swoimi partiami
replay-file-offline = Plik sprawdza i pokazuje twoja przeglądarka. Nic nie jest wysyłane.

replay-picker-title = Zweryfikowane partie: { $sound } z { $games }
replay-picker-game = Partia { $number }
replay-picker-abandoned = Przerwana
replay-picker-sound = ✓ zweryfikowana
replay-picker-unsound = ✕ nie przechodzi weryfikacji
replay-picker-unreadable = ✕ nieczytelna
replay-picker-more = Pokaż więcej

replay-play-on-play-on = Graj od tego miejsca
replay-play-on-as = Partia treningowa z botami. Grasz kartami, które ma { $who }.
replay-play-on-uploads = W tym celu plik zostanie wysłany na serwer. Prywatna partia pozostanie prywatna.
replay-play-on-decided = Tutaj nikt nie ma ruchu. Cofnij się o krok, aby spróbować innego zagrania.
replay-play-on-won = Osoba, która się poddała, ma tu dość punktów, więc jej miejsce wygrałoby bez zdobycia kolejnego. Wróć do wcześniejszej rundy.
replay-play-on-pick-name = Aby grać dalej, wybierz imię albo się zaloguj.

replay-refusal-unsound = Ta partia nie przechodzi weryfikacji: została zmieniona lub uszkodzona, więc jej nie pokazujemy.
replay-refusal-unreadable = Nie da się tego odczytać jako partii HELP!
replay-refusal-at = Pierwszy błąd jest w rundzie { $round }, w ruchu { $move }.
replay-refusal-at-start = Pierwszy błąd jest przed pierwszym ruchem.
replay-refusal-malformed = Ten zapis nie ma sensu jako część partii.
replay-refusal-missing = Czegoś tam brakuje albo kolejność jest zła.
replay-refusal-against-rules = To, co się tam dzieje, jest wbrew zasadom.
replay-refusal-wrong-deal = Karty nie są tam takie, jakie wynikają z tasowania.
replay-refusal-altered = Ten zapis nie zgadza się z dołączoną do niego sumą kontrolną.
replay-refusal-wrong-summary = Jej wynik, skład lub zasady nie zgadzają się z ruchami.
replay-refusal-other-history = Jej ruchy są dozwolone, ale to nie te, które naprawdę wykonano.
replay-refusal-details = Szczegóły techniczne
replay-refusal-too-large = Plik jest za duży: jedna partia może mieć najwyżej { $megabytes } MB.
replay-refusal-empty = Plik jest pusty.
replay-refusal-not-text = Plik nie jest zwykłym tekstem. Najpierw go rozpakuj albo zapisz jako UTF-8.
replay-refusal-truncated = Plik urywa się przed końcem. Pobierz go ponownie.
replay-refusal-newer-version = Pochodzi z nowszej wersji gry niż ta.
replay-refusal-other = Wybierz plik zapisany przyciskiem „Pobierz JSON” lub „Pobierz wszystkie partie”.

replay-scrubber-label = Miejsce w partii
replay-scrubber-at = Runda { $round } · krok { $move } z { $last }

replay-step-link = Link do tego kroku
replay-step-link-closed = Ta partia jest prywatna. Link otworzą tylko osoby, które w niej grały.
replay-step-link-opened = Ta partia jest prywatna, ale ten link zawiera zaproszenie. Kto go dostanie, będzie już zawsze widzieć całą partię.
replay-step-link-share = Pokaż partię każdemu, kto ma link

replay-stored-title = Powtórka
replay-stored-running = Ta partia jeszcze trwa. Powtórka otworzy się po jej zakończeniu.
replay-stored-table = Przejdź do stołu

replay-story-draws = { $who } dobiera { $card }.

replay-verified-mark = Rozdania zweryfikowane
replay-verified-names = Imiona nie są częścią dowodu.
replay-verified-file-names = Imiona nie są częścią dowodu: w pliku każdy może je zmienić. Sprawdzane są tylko karty i ruchy.
replay-verified-proof = Twoja przeglądarka powtórzyła każde tasowanie na podstawie sekretu ustalonego przed pierwszym rozdaniem i sprawdziła każdy ruch: po drodze nie podmieniono żadnej karty.
replay-verified-copy = Ta partia pochodzi z pliku, więc wiadomo, że jest spójna, ale nie, że naprawdę ją rozegrano.

replay-viewer-title = Powtórka
replay-viewer-undealt = Tę partię przerwano przed rozdaniem kart, więc nie ma czego odtwarzać.
