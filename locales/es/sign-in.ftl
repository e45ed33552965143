sign-in-title = Iniciar sesión
sign-in-code = Código de dispositivo o de recuperación
sign-in-where = En un dispositivo donde tengas la sesión abierta, abre Ajustes y elige «Añadir un dispositivo». O usa el código de recuperación que guardaste.
sign-in-confirm = Continúa solo si este código viene de tu propio dispositivo, o de un correo que pediste.
sign-in-owner = Con este código inicias sesión como { $name }.
sign-in-taken = Este navegador tiene abierta la sesión de { $name }. El código de otra persona cierra aquí la sesión de { $name }.

sign-in-mail-title = ¿No tienes ningún código?
sign-in-mail-why = Si confirmaste una dirección de correo, podemos enviarte uno.
sign-in-mail-send = Enviarme un código
sign-in-mail-use-newest = Si alguna cuenta tiene esta dirección, ya se le envió un correo. Usa el código del más reciente.
sign-in-mail-sent = Si alguna cuenta tiene la dirección { $address }, va un correo en camino. Abre su enlace, o escribe arriba su código. Mira también en la carpeta de spam.
