result-rematch = Revanche
result-accept = Revanche annehmen
result-replay = Nachspielen
result-review = Auswertung
result-rounds = Die Runden
result-record = Du gegen { $name }
