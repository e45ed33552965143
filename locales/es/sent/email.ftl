email-code = Código: { $code }
email-link = { $label }: { $url }

email-confirm-title = Confirma tu dirección
email-confirm-text = Abre el enlace donde tengas la sesión abierta, o escribe el código en tus ajustes. Vale durante { $hours } horas.
email-confirm-link = Confirmar
email-confirm-footer = Si no pediste esto, ignóralo y no le des el código a nadie. No recibirás nada más de nuestra parte.

email-sign-in-title = Inicia sesión
email-sign-in-text = Con esto inicias sesión como { $name }. Sirve una sola vez, durante { $minutes } minutos.
email-sign-in-link = Iniciar sesión
email-sign-in-footer = No le des el código a nadie. Si no lo pediste, ignora este correo.

email-farewell-replaced-title = Tu dirección se cambió
email-farewell-replaced-text = La cuenta { $name } tiene ahora otra dirección de correo. Esta ya no sirve para iniciar sesión.
email-farewell-moved-title = Tu dirección pasó a otra cuenta
email-farewell-moved-text = Esta dirección pertenece ahora a otra cuenta. Ya no sirve para iniciar sesión como { $name }.
email-farewell-removed-title = Tu dirección se eliminó
email-farewell-removed-text = La cuenta { $name } ya no tiene dirección de correo. Esta ya no sirve para iniciar sesión.
email-farewell-footer = Si no fuiste tú, entra con tu código de recuperación, cierra las demás sesiones y vuelve a poner tu dirección.
email-farewell-link = Ajustes

email-notice-turns = Te toca en { $count } partidas
email-notice-move-by = Juega antes del { $time }.
email-notice-time-locale = es
email-notice-open = Abrir la partida
email-notice-open-club = Abrir el club
email-notice-why = Recibes este correo porque lo pediste en tus ajustes.
email-notice-unsubscribe = Darme de baja
