recovery-reminder-title = Zabezpiecz swoje konto

recovery-title = Odzyskiwanie konta
recovery-hidden = Kodu odzyskiwania nie można pokazać ponownie. Jeśli zginął albo ktoś go widział, zmień go.
recovery-replace = Zmień kod
recovery-question = Zmienić kod odzyskiwania?
recovery-effect = Stary kod przestanie działać. Wszystkie urządzenia pozostaną zalogowane. Jeśli ktoś mógł użyć kodu, wyloguj też pozostałe urządzenia.

recovery-replace-doubt = Nowy kod odzyskiwania nie dotarł, a stary może już nie działać. Pobierz teraz nowy.
recovery-replace-again = Pobierz nowy kod

recovery-unsaved-why = Nie ma tu hasła. Jeśli ta przeglądarka cię zapomni, ten kod przywróci twoje partie. Zapisz go i nikomu nie pokazuj.
recovery-unsaved-code = Kod odzyskiwania
recovery-unsaved-download = Pobierz
recovery-unsaved-saved = Kod jest zapisany
recovery-unsaved-replaced = Pokazany tu kod zmieniono na innym urządzeniu i już nie działa. Zapisz tam nowy.
