// One day's puzzle at the table. The position stays as it is after the answer, so that the reason can be seen in it.
import { useMemo, useState } from "preact/hooks";
import { puzzleGameOf } from "../../../domain/puzzle/puzzle.ts";
import { SOLVER, spelled } from "../../../domain/puzzle/stored-game.ts";
import { legalMoves } from "../../../domain/rules/legal-moves.ts";
import type { Move } from "../../../domain/terms.ts";
import { seenBy } from "../../../domain/views/sight.ts";
import { t } from "../../base/language.ts";
import { go, href } from "../../base/router.ts";
import { typedName } from "../../parts/account/account.ts";
import { GameTable } from "../../parts/table/game-table.tsx";
import { sightOf } from "../../parts/table/sight-of.ts";
import { useTable } from "../../parts/table/use-table.ts";
import { playOnLocally } from "../../state/local-games.ts";
import { session } from "../../state/session.ts";
import { Button } from "../../ui/button.tsx";
import { useTitle } from "../../ui/page.tsx";
import { answers, keepAnswer } from "./answers.ts";
import { Heading, OtherDays } from "./calendar.tsx";
import { Verdict } from "./verdict.tsx";

export function PuzzleTable({ date, today }: { date: string; today: string }) {
  const [{ position, best }] = useState(() => puzzleGameOf(date));
  const { game } = position;
  const sight = useMemo(() => seenBy(SOLVER.seat, position), []);
  const answer = legalMoves(game).find((move) => spelled(move) === answers.value[date]?.move);
  const isBest = (move: Move) => spelled(move) === spelled(best);
  const name = session.value?.name ?? (typedName.value.trim() || t("lesson-you"));

  const shown = answer ? { ...game, turn: null, help: null } : game;
  const table = useTable({
    watch: () => ({
      ...sightOf({ ...position, game: shown }, SOLVER.seat, new Map([[SOLVER.playerId, name]]), shown),
      hasNoClock: true,
    }),
    makeMove: (move) => keepAnswer(date, spelled(move), isBest(move) && date === today),
  });
  useTitle(t("puzzle-title"));

  const coach = (
    <section class="panel puzzle-coach">
      <Heading date={date} today={today} />
      {answer ? <Verdict sight={sight} answer={answer} best={best} /> : <p>{t("puzzle-task")}</p>}
    </section>
  );
  const playOn = answer && (
    <Button onClick={() => go(href(`local/${playOnLocally(position, answer, name)}`))}>{t("puzzle-play-on")}</Button>
  );
  // The hints give rules of thumb, which a puzzle is chosen to defeat.
  return (
    <GameTable
      withoutHints
      table={table}
      offer={coach}
      action={playOn}
      footer={<OtherDays date={date} today={today} />}
    />
  );
}
