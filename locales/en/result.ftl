result-rematch = Rematch
result-accept = Accept the rematch
result-replay = Replay
result-review = Review
result-rounds = The rounds
result-record = You vs { $name }
