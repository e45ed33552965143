club-failure-not-found = Nie ma takiego klubu albo potrzebujesz aktualnego linku z zaproszeniem. Poproś o niego zarząd klubu.
club-failure-removed = Nie należysz już do tego klubu. Usunął cię z niego zarząd.
club-failure-too-few-players = Do sezonu potrzeba trzech osób.

club-link-label = Do klubu

club-page-title = Klub
club-page-member = Należysz do klubu? <link>Zaloguj się</link>
club-page-waiting = Jesteś w klubie. Gdy zarząd rozpocznie sezon, twój stół pojawi się tutaj i wśród twoich partii.
club-page-inherited = Jesteś teraz w zarządzie tego klubu, bo nie ma już kto go prowadzić.
club-page-accept = Rozumiem

club-list-title = Kluby
club-list-make = Załóż klub
club-list-pitch = Klub to grupa od 3 do 200 osób, które grają ze sobą stale. Rozsyłasz jeden link i zaczynasz sezon. Stoły otwierają się same, kolejka po kolejce, a tabela sama się podlicza.
club-list-name = Nazwa klubu
club-list-create = Załóż klub
club-list-at-limit = Nie możesz należeć do większej liczby klubów. Najpierw opuść któryś z nich.

club-invite-title = Zaproś do klubu
club-invite-link = Link z zaproszeniem
club-invite-code = Link z zaproszeniem jako kod QR
club-invite-hint = Kto ma link, może zobaczyć klub i do niego dołączyć.
club-invite-renew = Zmień link
club-invite-question = Zmienić link z zaproszeniem?
club-invite-consequence = Stary link i jego kod QR przestaną działać. Kto już jest w klubie, zostaje.

club-join-title = Masz zaproszenie do tego klubu
club-join = Dołącz do klubu
club-join-later = Sezon już trwa. Zagrasz od następnego.
club-join-at-limit = Klub jest pełny albo nie możesz należeć do większej liczby klubów.

club-members-title = Skład klubu ({ $count })
club-members-you = ty
club-members-organiser = zarząd
club-members-bot = bot
club-members-manage = Zarządzaj składem
club-members-done = Gotowe
club-members-promote = Powołaj do zarządu
club-members-demote = Odwołaj z zarządu
club-members-remove = Usuń
club-members-remove-question = Czy { $name } ma opuścić klub?
club-members-removed = Ta osoba nie dołączy już do tego klubu. Jej trwająca partia toczy się dalej, ale potem nie dostanie miejsca przy stole.
club-members-renew = Zmień też link z zaproszeniem, który ta osoba zna
club-members-leave = Opuść klub
club-members-leave-question = Opuścić ten klub?
club-members-left = Twoja trwająca partia toczy się dalej, ale potem nie dostaniesz miejsca przy stole. Możesz wrócić przez link z zaproszeniem.
club-members-heir = Zarząd przejmie osoba z najdłuższym stażem.
club-members-last = Jesteś ostatnią osobą w klubie, więc klub i jego tabele zostaną usunięte.

club-mine-title = Moje kluby
club-mine-inherited = Teraz ty go prowadzisz
club-mine-members =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
