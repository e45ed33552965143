result-rematch = Revancha
result-accept = Aceptar la revancha
result-replay = Repetición
result-review = Revisión
result-rounds = Las rondas
result-record = Tú contra { $name }
