result-rematch = Revanche
result-accept = Accepter la revanche
result-replay = Revoir
result-review = Bilan
result-rounds = Les manches
result-record = Toi contre { $name }
