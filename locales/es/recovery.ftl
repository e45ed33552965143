recovery-reminder-title = Protege tu cuenta

recovery-title = Recuperar la cuenta
recovery-hidden = Tu código de recuperación no se puede volver a mostrar. Si lo perdiste, o alguien lo vio, cámbialo.
recovery-replace = Cambiar código
recovery-question = ¿Cambiar el código de recuperación?
recovery-effect = El código anterior dejará de funcionar. Todas las sesiones siguen abiertas. Si alguien pudo haber usado el código, cierra también las demás sesiones.

recovery-replace-doubt = Tu nuevo código de recuperación no llegó, y puede que el anterior ya no funcione. Pide uno nuevo ahora.
recovery-replace-again = Pedir otro código

recovery-unsaved-why = No hay contraseña. Si este navegador te olvida, con este código recuperas tus partidas. Guárdalo y mantenlo en secreto.
recovery-unsaved-code = Código de recuperación
recovery-unsaved-download = Descargar
recovery-unsaved-saved = Ya lo guardé
recovery-unsaved-replaced = El código que se mostraba aquí se cambió en otro dispositivo y ya no funciona. Guarda allí el nuevo.
