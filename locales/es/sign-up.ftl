sign-up-name = Tu nombre

sign-up-played-before = ¿Ya has jugado aquí? <link>Inicia sesión</link>
sign-up-your-game = ¿Es tu partida? <link>Inicia sesión</link>

sign-up-title = Elige un nombre
sign-up-go-on = Continuar

sign-up-code-label = Código de registro
sign-up-code-why = Este sitio es para un grupo cerrado. Quien te invitó conoce el código.
