// A full game against bots. The lesson ends here, and whoever has it behind them begins here.
import { useEffect } from "preact/hooks";
import type { BotLevel } from "../../client/index.ts";
import { asPlayer } from "../home/account.ts";
import { NameField } from "../home/name-field.tsx";
import { LEVELS } from "../home/terms.ts";
import { words } from "../shell/language.ts";
import { go, href } from "../shell/router.ts";
import { stored } from "../shell/stored.ts";
import { useAction } from "../shell/tasks.ts";
import { wantsHints } from "../table/hints.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { isLessonBehind } from "./seen.ts";

const text = words(
  {
    title: "Play against bots",
    about: "A full game to three points. Take your time: the bots will wait.",
    strength: "Strength",
    easy: { name: "Easy", hint: "They play any card that fits." },
    normal: { name: "Normal", hint: "They play low, and save their special cards." },
    hard: { name: "Hard", hint: "They count cards, and think ahead." },
    count: "Number of bots",
    hints: "Hints during the game",
    on: "On",
    off: "Off",
    start: "Start the game",
    lesson: "Take the lesson",
  },
  {
    title: "Gegen Bots spielen",
    about: "Eine ganze Partie bis drei Punkte. Lass dir Zeit, die Bots warten.",
    strength: "Stärke",
    easy: { name: "Leicht", hint: "Sie spielen irgendeine passende Karte." },
    normal: { name: "Normal", hint: "Sie spielen niedrig und sparen ihre Sonderkarten." },
    hard: { name: "Schwer", hint: "Sie zählen Karten und denken voraus." },
    count: "Anzahl der Bots",
    hints: "Tipps während der Partie",
    on: "An",
    off: "Aus",
    start: "Partie starten",
    lesson: "Zur Einführung",
  },
);

/** Every game has a clock. This is the longest, and the table does not show it when only bots are waiting. */
const TURN_SECONDS = 30 * 86_400;

const opponents = stored<{ level: BotLevel; count: number }>("bots", { level: "easy", count: 2 });

export function BotsPage() {
  const t = text();
  const { level, count } = opponents.value;
  const { busy, error, run } = useAction();
  useEffect(() => {
    isLessonBehind.value = true;
  }, []);

  const start = () =>
    run(async () => {
      const client = await asPlayer();
      const bots = Array<BotLevel>(count).fill(level);
      const { id } = await client.createGame({ seats: count + 1, bots, turnSeconds: TURN_SECONDS });
      go(href(`games/${id}`));
    });

  return (
    <Page title={t.title}>
      <p>{t.about}</p>
      <div class="panel">
        <Form onSubmit={start}>
          <NameField />
          <Choice
            legend={t.strength}
            options={LEVELS}
            value={level}
            label={(option) => t[option].name}
            hint={(option) => t[option].hint}
            onChange={(option) => {
              opponents.value = { level: option, count };
            }}
          />
          <Choice
            legend={t.count}
            options={[2, 3, 4]}
            value={count}
            label={String}
            onChange={(option) => {
              opponents.value = { level, count: option };
            }}
          />
          <Choice
            legend={t.hints}
            options={["on", "off"] as const}
            value={wantsHints.value ? "on" : "off"}
            label={(option) => t[option]}
            onChange={(option) => {
              wantsHints.value = option === "on";
            }}
          />
          <Button class="primary" busy={busy}>
            {t.start}
          </Button>
          <Failure error={error} />
        </Form>
      </div>
      <p>
        <a href={href("lesson")}>{t.lesson}</a>
      </p>
    </Page>
  );
}
