"""Plays all of a player's games until it is stopped: HELP_URL=http://127.0.0.1:3000 HELP_TOKEN=... python3 bot.py"""
import http.client, json, os, sys, time, urllib.error, urllib.request, uuid

URL = os.environ.get("HELP_URL", "http://127.0.0.1:3000").rstrip("/")
TOKEN = os.environ.get("HELP_TOKEN") or sys.exit("Set HELP_TOKEN to a player's token")

def call(path, body=None, headers={}):
    """Returns the answer's body (None for a 304 or a 409) and its ETag. A retry repeats the same request."""
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json", **headers}
    request = urllib.request.Request(URL + path, body and json.dumps(body).encode(), headers)
    while True:
        try:
            try:
                answer = urllib.request.urlopen(request, timeout=45)
            except urllib.error.HTTPError as error:
                answer = error
            with answer:
                status, text = answer.code, answer.read()
        except (OSError, http.client.HTTPException) as error:
            print(f"Retrying after: {error}", file=sys.stderr)
            time.sleep(2)
            continue
        failed = status == 429 or status >= 500
        time.sleep(int(answer.headers.get("Retry-After", 2 if failed else 0)))
        if status in (200, 304, 409):  # 409: the game went on meanwhile, and the inbox will say so.
            return json.loads(text) if status == 200 else None, answer.headers["ETag"]
        if not failed:
            sys.exit(f"{status} from {path}: {text.decode()}")

def cost(move):
    """Your strategy goes here. This one spends low numbers first, and keeps the specials."""
    return int(move["card"]) if move["type"] != "switch" and move.get("card", "").isdigit() else 12

etag = None
while True:  # One long poll serves every game.
    inbox, etag = call("/v1/me/games?turn=mine&wait=25", headers={"If-None-Match": etag} if etag else {})
    for row in inbox["items"] if inbox else []:
        game, _ = call(f"/v1/games/{row['id']}")
        if game["you"] and game["you"]["legalMoves"]:  # The inbox may be a moment behind.
            body = {"version": game["version"], "move": min(game["you"]["legalMoves"], key=cost)}
            if call(f"/v1/games/{game['id']}/moves", body, {"Idempotency-Key": str(uuid.uuid4())})[0]:
                print(game["id"], json.dumps(body["move"]), flush=True)
