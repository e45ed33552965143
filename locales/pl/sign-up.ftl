sign-up-name = Twoje imię

sign-up-played-before = Masz już konto? <link>Zaloguj się</link>
sign-up-your-game = To twoja partia? <link>Zaloguj się</link>

sign-up-title = Wybierz imię
sign-up-go-on = Dalej

sign-up-code-label = Kod rejestracji
sign-up-code-why = Ta strona jest dla zamkniętej grupy. Kod zna osoba, która cię zaprosiła.
