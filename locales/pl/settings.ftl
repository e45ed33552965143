settings-appearance-title = Wygląd
settings-appearance-language = Język
settings-appearance-theme = Motyw
settings-appearance-auto = Systemowy
settings-appearance-light = Jasny
settings-appearance-dark = Ciemny

settings-away-until-label = Dzień powrotu
settings-away-until-hint = Od tego dnia znów grasz samodzielnie. Zostaw puste, jeśli jeszcze nie wiesz.

settings-data-title = Twoje dane
settings-data-about = Jeden plik zawiera to, co ta strona o tobie przechowuje, a drugi twoje zakończone partie.
settings-data-download = Pobierz moje dane

settings-leaving-title = Konto
settings-leaving-sign-out = Wyloguj się
settings-leaving-sign-out-question = Wylogować się z tej przeglądarki?
settings-leaving-back = Aby wrócić, potrzebujesz kodu odzyskiwania albo nadal zalogowanego urządzenia.
settings-leaving-unsaved = Twój kod odzyskiwania nie jest zapisany. Bez niego możesz stracić konto na zawsze.
settings-leaving-remove = Usuń konto
settings-leaving-remove-question = Usunąć twoje konto na zawsze?
settings-leaving-effect = Poddasz wszystkie partie, twoje imię z nich zniknie, a każde urządzenie zostanie wylogowane. Otwarte zgłoszenie na twój temat zostaje najwyżej na 30 dni. Tego nie da się cofnąć.

settings-profile-title = Gra
settings-profile-autoplay = Autogra
settings-profile-off-name = Wyłączona
settings-profile-off-hint = Każdy ruch wykonujesz samodzielnie.
settings-profile-forced-name = Wymuszone ruchy
settings-profile-forced-hint = Jedyny dozwolony ruch wykonuje się sam. Jego szybkość może zdradzić innym, że nie było wyboru.
settings-profile-all-name = Nie ma mnie
settings-profile-all-hint = We wszystkich partiach gra za ciebie bot.
settings-profile-save = Zapisz
settings-profile-saved = ✓ Zapisano
settings-profile-unsaved = Jeszcze nie zapisano

settings-secret-once = Skopiuj go teraz. Widzisz go tylko ten jeden raz.
settings-secret-done = Gotowe

settings-title = Ustawienia
settings-more = Pozostałe ustawienia należą do konta. <link>Zaloguj się</link>
