email-code = Code: { $code }
email-link = { $label }: { $url }

email-confirm-title = Bestätige deine Adresse
email-confirm-text = Öffne den Link dort, wo du angemeldet bist, oder gib den Code in deinen Einstellungen ein. Er gilt { $hours } Stunden.
email-confirm-link = Bestätigen
email-confirm-footer = Warst du das nicht, ignoriere diese Mail und gib den Code nicht weiter. Sonst bekommst du nichts von uns.

email-sign-in-title = Anmelden
email-sign-in-text = Damit meldest du dich als { $name } an. Das geht einmal, innerhalb von { $minutes } Minuten.
email-sign-in-link = Anmelden
email-sign-in-footer = Gib den Code nicht weiter. Hast du ihn nicht angefordert, ignoriere diese Mail.

email-farewell-replaced-title = Deine Adresse wurde geändert
email-farewell-replaced-text = Das Konto { $name } hat jetzt eine andere Mailadresse. Mit dieser kannst du dich nicht mehr anmelden.
email-farewell-moved-title = Deine Adresse wurde übertragen
email-farewell-moved-text = Diese Adresse gehört jetzt zu einem anderen Konto. Als { $name } meldet sie dich nicht mehr an.
email-farewell-removed-title = Deine Adresse wurde entfernt
email-farewell-removed-text = Das Konto { $name } hat keine Mailadresse mehr. Mit dieser kannst du dich nicht mehr anmelden.
email-farewell-footer = Warst du das nicht, melde dich mit deinem Wiederherstellungscode an, melde alle anderen ab und trage deine Adresse neu ein.
email-farewell-link = Einstellungen

email-notice-turns = Du bist am Zug in { $count } Partien
email-notice-move-by = Ziehe bis { $time }.
email-notice-time-locale = de
email-notice-open = Zur Partie
email-notice-open-club = Club öffnen
email-notice-why = Du bekommst diese Mail, weil du sie in deinen Einstellungen bestellt hast.
email-notice-unsubscribe = Abbestellen
