"""A bot for HELP! that spends its low numbers first, and keeps the specials.

Measure it:         help-game arena "run:python3 strategy.py" normal normal normal
Play it on a site:  help-game bot "run:python3 strategy.py"
"""
import json
import random
import sys


def choose(view, chance):
    moves = view["you"]["legalMoves"]
    numbers = [move for move in moves if move["type"] != "switch" and move.get("card", "").isdigit()]
    return min(numbers, key=lambda move: int(move["card"])) if numbers else chance.choice(moves)


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "move":  # Standard output is for moves alone: print logs with file=sys.stderr.
        move = choose(message["view"], random.Random(message["seed"]))
        print(json.dumps(move), flush=True)
