mail-address = Adres e-mail

mail-address-in-use-taken = Ten adres należy do innego konta: { $name }. Jeśli to ty, zaloguj się na nie.
mail-address-in-use-sign-in = Zaloguj się jako { $name }
mail-address-in-use-sent = E-mail do logowania jest w drodze. Otwórz podany w nim link.
mail-address-in-use-enter-code = Albo wpisz podany w nim kod
mail-address-in-use-move = Przenieś adres tutaj
mail-address-in-use-question = Odebrać adres tamtemu kontu?
mail-address-in-use-effect = Na konto { $name } nie da się wtedy zalogować przez e-mail. Bez jego kodu odzyskiwania lub zalogowanego urządzenia stracisz to konto i jego partie.

mail-choices-legend = Wysyłaj mi e-maile
mail-choices-game-turn = gdy mój ruch czeka od dłuższej chwili
mail-choices-game-reminder = z przypomnieniami
mail-choices-game-invited = z zaproszeniami
mail-choices-game-rematch = o rewanżach
mail-choices-game-ended = z wynikami
mail-choices-language = Język e-maili
mail-choices-save = Zapisz wybór
mail-choices-saved = ✓ Zapisano

mail-link-confirm = Potwierdź adres
mail-link-confirm-for = Przypisać adres, na który przyszedł ten e-mail, do konta { $name }?
mail-link-confirmed = ✓ Twój adres jest potwierdzony.
mail-link-elsewhere = Ta przeglądarka nie jest zalogowana. Wpisz ten kod w ustawieniach tam, skąd wyszła prośba o e-mail:
mail-link-sign-in = Albo zaloguj się tutaj
mail-link-unsubscribe = Wypisz się
mail-link-stop = Wyłączyć wszystkie e-maile o twoich partiach? Logowanie przez e-mail będzie nadal działać.
mail-link-stopped = ✓ Nie dostaniesz już e-maili o swoich partiach. Możesz je znów włączyć w ustawieniach.
mail-link-dead = Ten link jest niepełny albo jego adres został usunięty. E-maile możesz też wyłączyć w ustawieniach.
mail-link-settings = Do ustawień

mail-settings-title = E-mail
mail-settings-why = Dowiaduj się o swoich ruchach z e-maili i odzyskaj konto, jeśli zgubisz to urządzenie. Nikt inny nie widzi adresu.
mail-settings-gone = Twój adres e-mail został usunięty.
mail-settings-bounce = E-mail wysłany na ten adres wrócił, więc na razie nic tam nie wysyłamy. Użyj innego adresu.
mail-settings-complaint = Nasz e-mail zgłoszono jako spam, więc na ten adres nic nie wysyłamy. Użyj innego.
mail-settings-change = Zmień adres
mail-settings-cancel = Anuluj zmianę
mail-settings-remove = Usuń adres
mail-settings-question = Usunąć twój adres e-mail?
mail-settings-effect = Dostaniesz ostatnią wiadomość i nie zalogujesz się już przez e-mail.

mail-new-address-send = Wyślij kod
mail-new-address-send-again = Wyślij ponownie
mail-new-address-sent = Wysyłamy e-mail na adres { $address }. Otwórz podany w nim link albo wpisz tutaj kod. Zajrzyj też do spamu.
mail-new-address-undelivered = Nie udało się dostarczyć e-maila na adres { $address }. Sprawdź, czy nie ma w nim literówki, albo użyj innego.
mail-new-address-code = Kod z e-maila
mail-new-address-confirm = Potwierdź adres
