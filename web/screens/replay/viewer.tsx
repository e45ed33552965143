import { useMemo } from "preact/hooks";
import { namesOf } from "../../../domain/history/export.ts";
import { view } from "../../../domain/views/view.ts";
import { t } from "../../base/language.ts";
import { Board } from "../../parts/board/board.tsx";
import { Cards } from "../../parts/board/card.tsx";
import { sorted } from "../../parts/board/table.ts";
import { session } from "../../state/session.ts";
import { Page, useTitle } from "../../ui/page.tsx";
import { dateOf } from "../../ui/time.tsx";
import { Controls } from "./controls.tsx";
import { Downloads } from "./downloads.tsx";
import { EyesChoice } from "./eyes-choice.tsx";
import { FileButton } from "./file-button.tsx";
import { PlayOn } from "./play-on.tsx";
import { AnalysisPanel } from "./review/analysis-panel.tsx";
import { ReviewPanel } from "./review/review-panel.tsx";
import { StepLink } from "./step-link.tsx";
import { endOfRound, stepsOf, type VerifiedGame } from "./steps.ts";
import { Story } from "./story.tsx";
import { type Source, useViewpoint } from "./use-viewpoint.ts";
import { NamesUnproven, Verified } from "./verified.tsx";

interface Props {
  history: VerifiedGame;
  source?: Source;
  /** Read from a file, here or by an import: the server does not vouch for it. */
  isCopy: boolean;
}

export function Viewer({ history: { document, positions }, source, isCopy }: Props) {
  const steps = useMemo(() => stepsOf(positions), [positions]);
  const viewpoint = useViewpoint(source, steps.length - 1, document.seats.length);
  useTitle(t("replay-viewer-title"));
  const step = steps[viewpoint.move];
  if (!step) {
    return (
      <Page title={t("replay-viewer-title")}>
        <div class="panel">
          <p>{t("replay-viewer-undealt")}</p>
          <Downloads document={document} />
          <FileButton />
        </div>
      </Page>
    );
  }

  const { game } = step;
  const table = view(game, viewpoint.eyes, namesOf(document));
  const isOwn = !isCopy && document.seats.some(({ playerId }) => playerId === session.value?.id);
  const ending = endOfRound(step.events);
  return (
    <div class="replay">
      <header class="replay-heading">
        <h1>{t("replay-viewer-title")}</h1>
        <span class="muted">{dateOf(game.createdAt)}</span>
        {isCopy && <NamesUnproven />}
      </header>
      <Board game={table} ending={ending} hands={table.you ? undefined : game.seats.map(({ hand }) => hand)}>
        {table.you && <Cards cards={sorted(table.you.hand)} />}
      </Board>
      <div class="panel replay-player">
        <Controls steps={steps} viewpoint={viewpoint} />
        <Story step={step} eyes={viewpoint.eyes} seats={table.seats} ownGameId={isOwn ? source?.id : undefined} />
      </div>
      <AnalysisPanel document={document} game={game} />
      <ReviewPanel document={document} steps={steps} viewpoint={viewpoint} source={source} />
      <div class="panel replay-choices">
        <EyesChoice seats={table.seats} eyes={viewpoint.eyes} onChoose={viewpoint.lookAs} />
        <PlayOn table={table} document={document} source={source} link={viewpoint.link} />
      </div>
      <div class="panel replay-sharing">
        <Verified isCopy={isCopy} />
        {source && <StepLink source={source} viewpoint={viewpoint} />}
        <Downloads document={document} />
        <FileButton />
      </div>
    </div>
  );
}
