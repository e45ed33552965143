chat-chat = Chat
chat-empty = Personne n’a encore rien dit.
chat-message = Message
chat-send = Envoyer
chat-unsent = Pas encore envoyé : <text/>
chat-refused = Non envoyé : <text/>

chat-reactions-group = Réactions
chat-reactions-names-well-played = Bien joué
chat-reactions-names-thanks = Merci
chat-reactions-names-good-luck = Bonne chance
chat-reactions-names-oh-no = Oh non
chat-reactions-names-hooray = Hourra
