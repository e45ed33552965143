// What a player can do beside moving.

import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Client, GameView } from "../../client/index.ts";
import { ownSeat } from "../board/table.ts";
import { ClubLink } from "../clubs/club-link.tsx";
import { GameTitle } from "../people/game-title.tsx";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { wantsSound } from "../shell/sound.ts";
import { useAction, useLoad } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure } from "../ui/failure.tsx";
import { Switch } from "../ui/switch.tsx";
import { wantsHints } from "./hints.tsx";
import { Nudge } from "./nudge.tsx";

const text = words(
  {
    next: "Next game",
    back: "Take my seat back",
    moreTime: "Give more time",
    tooLate: "The turn had already passed, so nobody got more time.",
    resign: "Resign",
    sure: "Resign for good?",
    meaning: "A bot plays your seat to the end, and you cannot win or come back.",
    practice: "A practice game: its maker can know the cards.",
    sound: "Sound",
    hints: "Hints",
  },
  {
    next: "Nächste Partie",
    back: "Meinen Platz zurücknehmen",
    moreTime: "Mehr Zeit geben",
    tooLate: "Der Zug war schon vorbei, darum bekam niemand mehr Zeit.",
    resign: "Aufgeben",
    sure: "Endgültig aufgeben?",
    meaning: "Ein Bot spielt deinen Platz zu Ende. Du kannst weder gewinnen noch zurückkommen.",
    practice: "Eine Übungspartie: Wer sie erstellt hat, kann die Karten kennen.",
    sound: "Ton",
    hints: "Tipps",
  },
);

interface Props {
  game: GameView;
  clubId: string | undefined;
  onChange(view: GameView): void;
}

export function Actions({ game, clubId, onChange }: Props) {
  const t = text();
  const { id, you, turn, seats } = game;
  const own = ownSeat(game);
  const isMyTurn = turn?.seat === you?.seat;
  const { busy, error, run } = useAction();

  const mine = useLoad(
    async (client, signal) =>
      own && !(turn && isMyTurn) ? (await client.listMyGames({ turn: "mine", limit: 2, signal })).items : [],
    [isMyTurn, game.status],
  );
  const next = mine.value?.find((other) => other.id !== id);
  const isPlaying = turn && own && !own.resigned;
  const waitsForPlayer = turn && !isMyTurn && [null, "external"].includes(seats[turn.seat]?.bot ?? null);

  // The request may wait for a connection, and must not go to whoever is on turn by then.
  const [tooLateAt, setTooLateAt] = useState<number>();
  async function giveMoreTime(client: Client) {
    const answer = await client.giveMoreTime(id, { moves: game.moves });
    if (answer.moves !== game.moves) setTooLateAt(answer.moves);
    onChange(answer);
  }

  return (
    <>
      <GameTitle title={game.title} />
      <div class="cluster">
        {next && (
          <a class="button primary" href={href(`games/${next.id}`)}>
            {t.next} →
          </a>
        )}
        {clubId && <ClubLink id={clubId} />}
        {isPlaying && waitsForPlayer && <Nudge game={game} seat={turn.seat} />}
        {isPlaying && waitsForPlayer && (
          <Button busy={busy || turn.extended} onClick={() => run(giveMoreTime)}>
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
      {tooLateAt === game.moves && <p role="status">{t.tooLate}</p>}
      <div class="cluster switches">
        <Preference label={t.sound} setting={wantsSound} />
        {isPlaying && <Preference label={t.hints} setting={wantsHints} />}
      </div>
      {game.practice && <p class="muted">{t.practice}</p>}
    </>
  );
}

function Preference({ label, setting }: { label: string; setting: Signal<boolean> }) {
  function toggle() {
    setting.value = !setting.value;
  }
  return (
    <Switch isOn={setting.value} onToggle={toggle}>
      {label}
    </Switch>
  );
}

/** It stands beside the hand, in the place of the button that confirms a move. */
export function TakeSeatBack({ id, onChange }: { id: string; onChange(view: GameView): void }) {
  const { busy, error, run } = useAction();
  return (
    <>
      <Button busy={busy} onClick={() => run(async (client) => onChange(await client.joinGame(id)))}>
        {text().back}
      </Button>
      <Failure error={error} />
    </>
  );
}
