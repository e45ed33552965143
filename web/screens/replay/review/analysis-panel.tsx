// Every move of the position on the table. It takes a verified export, which only a game that is over has, so it can
// never advise anybody in a game that runs.
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../../domain/game.ts";
import { moveIn } from "../../../../domain/history/commands.ts";
import { type GameExport, namesOf } from "../../../../domain/history/export.ts";
import { equalsIn, type JudgedMove, judgementOf } from "../../../../domain/review/analyse.ts";
import { reasonFor } from "../../../../domain/review/reason.ts";
import { seatAt } from "../../../../domain/table/seats.ts";
import { seenBy } from "../../../../domain/views/sight.ts";
import { t } from "../../../base/language.ts";
import { named } from "../../../base/rich.tsx";
import { MovePicture } from "../../../parts/analysis/move-picture.tsx";
import { useAnalysis } from "../../../parts/analysis/use-analysis.ts";
import { Why } from "../../../parts/analysis/why.tsx";
import { WorkStatus } from "../../../parts/analysis/work-status.tsx";
import { nameAt } from "../../../parts/board/names.ts";

interface Props {
  document: GameExport;
  game: Game;
}

/** Once it is on, it follows the replay from step to step. */
export function AnalysisPanel({ document, game }: Props) {
  const [isOn, setOn] = useState(false);
  return (
    <section class="panel analysis">
      <button type="button" aria-expanded={isOn} onClick={() => setOn(!isOn)}>
        {t(isOn ? "review-analysis-stop" : "review-analysis-start")}
      </button>
      {isOn &&
        (game.turn ? (
          <Analysis document={document} game={game} seat={game.turn.seat} />
        ) : (
          <p role="status">{t("review-analysis-no-turn")}</p>
        ))}
    </section>
  );
}

function Analysis({ document, game, seat }: Props & { seat: number }) {
  const sight = useMemo(
    () => seenBy(seat, { game, events: document.events }, namesOf(document)),
    [document, game, seat],
  );
  const work = useAnalysis(sight);
  return (
    <>
      <h2>{named("review-analysis-title", { who: nameAt(sight.view.seats, seat) })}</h2>
      <WorkStatus work={work} failed={t("review-analysis-failed")} summaryOf={summaryOf} />
      {work.status === "done" && <Ranking document={document} game={game} seat={seat} analysis={work.result} />}
    </>
  );
}

function summaryOf(analysis: JudgedMove[]): string {
  const [best] = equalsIn(analysis);
  if (!best) return t("review-analysis-unjudged");
  if (analysis.length === 1) return t("review-analysis-forced");
  if (best.moves.length === analysis.length) return t("review-analysis-all-equal");
  return t(best.moves.length === 1 ? "review-analysis-one-best" : "review-analysis-several-best");
}

function Ranking({ document, game, seat, analysis }: Props & { seat: number; analysis: JudgedMove[] }) {
  const groups = equalsIn(analysis);
  const next = document.events.slice(game.version).map(moveIn).find(Boolean);
  const [best, played] = [analysis[0], next && judgementOf(next, analysis)];
  if (!best) return null;
  return (
    <>
      <ol class="analysis-groups plain">
        {groups.map(({ share, moves }) => (
          <li key={share}>
            <h3>{t("review-analysis-share", { percent: Math.round(share * 100) })}</h3>
            <ul class="plain">
              {moves.map((judged) => (
                <li key={judged}>
                  <MovePicture move={judged.move} row={game.row} />
                  {judged === played && <b>{t("review-why-played")}</b>}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
      {played && !groups[0]?.moves.includes(played) && (
        <Why
          row={game.row}
          hand={seatAt(game, seat).hand}
          played={played.move}
          better={best.move}
          reason={reasonFor(best, played, game.rules)}
        />
      )}
    </>
  );
}
