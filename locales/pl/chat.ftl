chat-chat = Czat
chat-empty = Na razie nikt nic nie napisał.
chat-message = Wiadomość
chat-send = Wyślij
chat-unsent = Jeszcze nie wysłano: <text/>
chat-refused = Nie wysłano: <text/>

chat-reactions-group = Reakcje
chat-reactions-names-well-played = Dobrze zagrane
chat-reactions-names-thanks = Dzięki
chat-reactions-names-good-luck = Powodzenia
chat-reactions-names-oh-no = O nie
chat-reactions-names-hooray = Hura
