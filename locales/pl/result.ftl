result-rematch = Rewanż
result-accept = Przyjmij rewanż
result-replay = Powtórka
result-review = Przegląd
result-rounds = Rundy
result-record = Ty kontra { $name }
