devices-add-title = Otro dispositivo
devices-add-why = Juega las mismas partidas en tu teléfono y en tus otros equipos.
devices-add = Añadir un dispositivo
devices-add-how = Escanea esto con el otro dispositivo, o elige allí «Iniciar sesión» y escribe el código.
devices-add-qr = Código QR para iniciar sesión
devices-add-code = Código de dispositivo
devices-add-once = Sirve una sola vez (<timeLeft/>).
devices-add-done = Listo

devices-new-token-name = Para qué es
devices-new-token-scope = Qué puede hacer
devices-new-token-create = Crear
devices-new-token = Tu token

devices-revoke-one = ¿Revocar este token?
devices-revoke-one-effect = El dispositivo o programa que lo usa pierde la sesión al instante. Si alguien más pudo haberlo usado, elige mejor «Cerrar las demás sesiones».
devices-revoke-all = ¿Cerrar todas las demás sesiones?
devices-revoke-all-effect = Se cierra la sesión de todos los demás dispositivos, bots y apps, y se anula lo que hayan configurado.
devices-revoke-choose = Esto también se anula. Marca solo lo que reconozcas y quieras conservar:
devices-revoke-nothing = No hay nada más que anular.
devices-revoke-gone = La sesión de este dispositivo o token ya estaba cerrada.
devices-revoke-webhook = Webhook: { $host }
devices-revoke-email = Dirección de correo: { $address }
devices-revoke-recovery-code = Tu código de recuperación actual
devices-revoke-by = se configuró desde { $device }
devices-revoke-seen = Otro dispositivo lo vio, y puede que aún lo muestre.
devices-revoke-renewed = Si no lo conservas, recibirás uno nuevo.
devices-revoke-new-code = Tu nuevo código de recuperación
devices-revoke-old-code = El código anterior ya no funciona.
devices-revoke-close = Cerrar

devices-scope-read-name = Leer
devices-scope-read-hint = Ve tus partidas y tus cartas, pero no el chat ni las invitaciones.
devices-scope-play-name = Jugar
devices-scope-play-hint = También juega y escribe por ti, y ve el chat y las invitaciones.
devices-scope-manage-name = Gestionar
devices-scope-manage-hint = Todo, incluso eliminar tu cuenta.

devices-sign-out-others-action = Cerrar las demás sesiones
devices-sign-out-others-recovered = Entraste con tu código de recuperación. Si perdiste un dispositivo, su sesión sigue abierta.
devices-sign-out-others-keep = No perdí nada

devices-tokens-device = Dispositivo
devices-tokens-browser-on-system = { $browser } en { $system }

devices-tokens-title = Dispositivos y tokens
devices-tokens-why = Cada dispositivo con sesión abierta tiene un token. Crea otro para tu propio bot o script.
devices-tokens-own = Este navegador
devices-tokens-since = desde el { $date }
devices-tokens-used = último uso: { $date }
devices-tokens-revoke = Revocar
devices-tokens-add = Nuevo token
