// What a player can do beside moving.
import type { GameView } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { useAction, useLoad } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure } from "../ui/failure.tsx";

const text = words(
  {
    next: "Next game",
    back: "Take my seat back",
    moreTime: "Give more time",
    resign: "Resign",
    sure: "Resign for good?",
    meaning: "A bot plays your seat to the end, and you cannot win or come back.",
    practice: "A practice game: its maker can know the cards.",
  },
  {
    next: "Nächste Partie",
    back: "Meinen Platz zurücknehmen",
    moreTime: "Mehr Zeit geben",
    resign: "Aufgeben",
    sure: "Endgültig aufgeben?",
    meaning: "Ein Bot spielt deinen Platz zu Ende. Du kannst weder gewinnen noch zurückkommen.",
    practice: "Eine Übungspartie: Wer sie erstellt hat, kann die Karten kennen.",
  },
);

export function Actions({ game, onChange }: { game: GameView; onChange(view: GameView): void }) {
  const t = text();
  const { id, you, turn, seats } = game;
  const own = seats[you?.seat ?? -1];
  const isMyTurn = turn?.seat === you?.seat;
  const { busy, error, run } = useAction();

  const mine = useLoad(
    async (client, signal) =>
      own && !isMyTurn ? (await client.listMyGames({ turn: "mine", limit: 2, signal })).items : [],
    [isMyTurn, game.status],
  );
  const next = mine.value?.find((other) => other.id !== id);
  const isPlaying = turn && own && !own.resigned;
  const waitsForPlayer = turn && !isMyTurn && [null, "external"].includes(seats[turn.seat]?.bot ?? null);

  return (
    <>
      <div class="cluster">
        {next && (
          <a class="button primary" href={href(`games/${next.id}`)}>
            {t.next} →
          </a>
        )}
        {isPlaying && own.standIn && (
          <Button
            class="primary"
            busy={busy}
            onClick={() => run(async (client) => onChange(await client.joinGame(id)))}
          >
            {t.back}
          </Button>
        )}
        {isPlaying && waitsForPlayer && (
          <Button
            busy={busy || turn.extended}
            onClick={() => run(async (client) => onChange(await client.giveMoreTime(id)))}
          >
            {t.moreTime}
          </Button>
        )}
        {isPlaying && (
          <Confirm action={t.resign} question={t.sure} task={async (client) => onChange(await client.resign(id))}>
            <p>{t.meaning}</p>
          </Confirm>
        )}
      </div>
      <Failure error={error} />
      {game.practice && <p class="muted">{t.practice}</p>}
    </>
  );
}
