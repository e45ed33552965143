chat-chat = Chat
chat-empty = Nadie ha dicho nada todavía.
chat-message = Mensaje
chat-send = Enviar
chat-unsent = Aún sin enviar: <text/>
chat-refused = No se envió: <text/>

chat-reactions-group = Reacciones
chat-reactions-names-well-played = Bien jugado
chat-reactions-names-thanks = Gracias
chat-reactions-names-good-luck = Suerte
chat-reactions-names-oh-no = Ay, no
chat-reactions-names-hooray = Hurra
