email-code = Code: { $code }
email-link = { $label }: { $url }

email-confirm-title = Confirm your address
email-confirm-text = Open the link where you are signed in, or enter the code in your settings. It is good for { $hours } hours.
email-confirm-link = Confirm
email-confirm-footer = If you did not ask for this, ignore it and pass the code to nobody. You will get nothing else from us.

email-sign-in-title = Sign in
email-sign-in-text = This signs you in as { $name }. It works once, within { $minutes } minutes.
email-sign-in-link = Sign in
email-sign-in-footer = Pass the code to nobody. If you did not ask for it, ignore this mail.

email-farewell-replaced-title = Your address was changed
email-farewell-replaced-text = The account { $name } now has another mail address. This one no longer signs you in.
email-farewell-moved-title = Your address was moved
email-farewell-moved-text = This address now belongs to another account. It no longer signs you in as { $name }.
email-farewell-removed-title = Your address was removed
email-farewell-removed-text = The account { $name } no longer has a mail address. This one no longer signs you in.
email-farewell-footer = If that was not you, sign in with your recovery code, sign out all others, and set your address again.
email-farewell-link = Settings

email-notice-turns = It is your turn in { $count } games
email-notice-move-by = Move by { $time }.
# Not a text: the locale in which `$time` above is written.
email-notice-time-locale = en-GB
email-notice-open = Open the game
email-notice-open-club = Open the club
email-notice-why = You get this mail because you asked for it in your settings.
email-notice-unsubscribe = Unsubscribe
