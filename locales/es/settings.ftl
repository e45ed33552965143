settings-appearance-title = Apariencia
settings-appearance-language = Idioma
settings-appearance-theme = Tema
settings-appearance-auto = Sistema
settings-appearance-light = Claro
settings-appearance-dark = Oscuro

settings-away-until-label = Vuelvo el
settings-away-until-hint = A partir de ese día vuelves a jugar tú. Déjalo vacío si aún no lo sabes.

settings-data-title = Tus datos
settings-data-about = Un archivo contiene lo que este sitio guarda sobre ti, y otro, tus partidas terminadas.
settings-data-download = Descargar mis datos

settings-leaving-title = Cuenta
settings-leaving-sign-out = Cerrar sesión
settings-leaving-sign-out-question = ¿Cerrar sesión en este navegador?
settings-leaving-back = Para volver necesitas tu código de recuperación, o un dispositivo con la sesión abierta.
settings-leaving-unsaved = No has guardado tu código de recuperación. Sin él puedes perder tu cuenta para siempre.
settings-leaving-remove = Eliminar cuenta
settings-leaving-remove-question = ¿Eliminar tu cuenta para siempre?
settings-leaving-effect = Te rindes en todas tus partidas, tu nombre se borra de ellas y se cierran todas tus sesiones. Una denuncia abierta sobre ti se conserva hasta 30 días. Esto no se puede deshacer.

settings-profile-title = Juego
settings-profile-autoplay = Juego automático
settings-profile-off-name = Desactivado
settings-profile-off-hint = Tú haces todas las jugadas.
settings-profile-forced-name = Jugadas forzadas
settings-profile-forced-hint = Si solo tienes una jugada válida, se hace por ti. Su rapidez puede revelar que no tenías elección.
settings-profile-all-name = Estoy ausente
settings-profile-all-hint = Un bot juega por ti en todas tus partidas.
settings-profile-save = Guardar
settings-profile-saved = ✓ Guardado
settings-profile-unsaved = Aún sin guardar

settings-secret-once = Cópialo ahora. Solo se muestra esta vez.
settings-secret-done = Listo

settings-title = Ajustes
settings-more = Los demás ajustes son de una cuenta. <link>Inicia sesión</link>
