sign-in-title = Zaloguj się
sign-in-code = Kod urządzenia lub kod odzyskiwania
sign-in-where = Na zalogowanym urządzeniu otwórz Ustawienia i wybierz „Dodaj urządzenie”. Możesz też użyć zapisanego kodu odzyskiwania.
sign-in-confirm = Kontynuuj tylko wtedy, gdy ten kod pochodzi z twojego urządzenia albo z e-maila wysłanego na twoją prośbę.
sign-in-owner = Ten kod zaloguje cię jako { $name }.
sign-in-taken = Ta przeglądarka jest zalogowana jako { $name }. Kod innej osoby wyloguje stąd konto { $name }.

sign-in-mail-title = Nie masz kodu pod ręką?
sign-in-mail-why = Jeśli masz potwierdzony adres e-mail, możemy ci wysłać kod.
sign-in-mail-send = Wyślij mi kod
sign-in-mail-use-newest = Jeśli ten adres należy do jakiegoś konta, e-mail już tam poszedł. Użyj kodu z najnowszego.
sign-in-mail-sent = Jeśli adres { $address } należy do jakiegoś konta, e-mail jest w drodze. Otwórz podany w nim link albo wpisz kod powyżej. Zajrzyj też do spamu.
