email-code = Kod: { $code }
email-link = { $label }: { $url }

email-confirm-title = Potwierdź swój adres
email-confirm-text =
    Otwórz link w zalogowanej przeglądarce albo wpisz kod w ustawieniach. { $hours ->
        [one] Jest ważny przez godzinę.
        [few] Jest ważny przez { $hours } godziny.
       *[many] Jest ważny przez { $hours } godzin.
    }
email-confirm-link = Potwierdź
email-confirm-footer = Jeśli to nie twoja prośba, zignoruj tę wiadomość i nikomu nie podawaj kodu. Nic więcej od nas nie dostaniesz.

email-sign-in-title = Logowanie
email-sign-in-text =
    { $minutes ->
        [1] Ten kod zaloguje cię jako { $name }. Działa jeden raz, w ciągu minuty.
       *[other] Ten kod zaloguje cię jako { $name }. Działa jeden raz, w ciągu { $minutes } minut.
    }
email-sign-in-link = Zaloguj się
email-sign-in-footer = Nikomu nie podawaj kodu. Jeśli to nie twoja prośba, zignoruj tę wiadomość.

email-farewell-replaced-title = Twój adres został zmieniony
email-farewell-replaced-text = Konto { $name } ma teraz inny adres e-mail. Tym adresem już się nie zalogujesz.
email-farewell-moved-title = Twój adres został przeniesiony
email-farewell-moved-text = Ten adres należy teraz do innego konta. Nie zalogujesz się już nim jako { $name }.
email-farewell-removed-title = Twój adres został usunięty
email-farewell-removed-text = Konto { $name } nie ma już adresu e-mail. Tym adresem już się nie zalogujesz.
email-farewell-footer = Jeśli to nie ty, zaloguj się kodem odzyskiwania, wyloguj pozostałe urządzenia i ponownie ustaw swój adres.
email-farewell-link = Ustawienia

email-notice-turns = Twój ruch w { $count } partiach
email-notice-move-by = Termin ruchu: { $time }.
email-notice-time-locale = pl
email-notice-open = Otwórz partię
email-notice-open-club = Otwórz klub
email-notice-why = Dostajesz ten e-mail zgodnie ze swoimi ustawieniami.
email-notice-unsubscribe = Wypisz się
