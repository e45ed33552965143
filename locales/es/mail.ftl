mail-address = Dirección de correo

mail-address-in-use-taken = Esta dirección pertenece a otra cuenta, { $name }. Si eres tú, inicia sesión con ella.
mail-address-in-use-sign-in = Entrar como { $name }
mail-address-in-use-sent = Va en camino un correo para iniciar sesión. Abre su enlace.
mail-address-in-use-enter-code = O escribe su código
mail-address-in-use-move = Traer la dirección aquí
mail-address-in-use-question = ¿Quitarle la dirección a la otra cuenta?
mail-address-in-use-effect = La otra cuenta, { $name }, ya no podrá iniciar sesión por correo. Sin su código de recuperación o un dispositivo con la sesión abierta, perderás esa cuenta y sus partidas.

mail-choices-legend = Quiero recibir
mail-choices-game-turn = un aviso si mi turno lleva un rato esperando
mail-choices-game-reminder = recordatorios
mail-choices-game-invited = invitaciones
mail-choices-game-rematch = revanchas
mail-choices-game-ended = resultados
mail-choices-language = Idioma de los correos
mail-choices-save = Guardar
mail-choices-saved = ✓ Guardado

mail-link-confirm = Confirmar dirección
mail-link-confirm-for = ¿Usar para { $name } la dirección a la que llegó este correo?
mail-link-confirmed = ✓ Tu dirección está confirmada.
mail-link-elsewhere = No has iniciado sesión en este navegador. Escribe este código en los ajustes, allí donde pediste el correo:
mail-link-sign-in = O inicia sesión aquí
mail-link-unsubscribe = Darme de baja
mail-link-stop = ¿Dejar de recibir correos sobre tus partidas? Podrás seguir iniciando sesión por correo.
mail-link-stopped = ✓ Ya no recibirás correos sobre tus partidas. Puedes volver a activarlos en los ajustes.
mail-link-dead = Este enlace está incompleto, o su dirección se eliminó. También puedes desactivar los correos en los ajustes.
mail-link-settings = Ir a los ajustes

mail-settings-title = Correo
mail-settings-why = Entérate por correo de que te toca, y recupera tu cuenta si pierdes este dispositivo. Nadie más ve la dirección.
mail-settings-gone = Tu dirección de correo se eliminó.
mail-settings-bounce = Un correo a esta dirección rebotó, así que por ahora no se envían más. Usa otra dirección.
mail-settings-complaint = Un correo nuestro se marcó como spam, así que no se envían más a esta dirección. Usa otra.
mail-settings-change = Cambiar dirección
mail-settings-cancel = Cancelar el cambio
mail-settings-remove = Eliminar dirección
mail-settings-question = ¿Eliminar tu dirección de correo?
mail-settings-effect = Recibirás un último correo, y ya no podrás iniciar sesión por correo.

mail-new-address-send = Enviar un código
mail-new-address-send-again = Reenviar
mail-new-address-sent = Va en camino un correo a { $address }. Abre su enlace, o escribe aquí su código. Mira también en la carpeta de spam.
mail-new-address-undelivered = No se pudo entregar el correo a { $address }. Revisa si la dirección está bien escrita, o usa otra.
mail-new-address-code = Código del correo
mail-new-address-confirm = Confirmar dirección
