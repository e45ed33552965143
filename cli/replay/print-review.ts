import type { Game } from "../../domain/game.ts";
import { rowText } from "../../domain/history/transcript.ts";
import type { Reason } from "../../domain/review/reason.ts";
import { type Finding, findingsOf, ownMovesOf } from "../../domain/review/review.ts";
import { nameOf } from "../../domain/rules/cards.ts";
import { valueAt } from "../../domain/rules/plays.ts";
import { seatAt } from "../../domain/table/seats.ts";
import type { Move, Row } from "../../domain/terms.ts";
import { counted, jsonLine, print } from "../io/print.ts";
import { withProgress } from "../io/progress.ts";
import type { JsonOption } from "../options.ts";
import { checkSeat, soundInput } from "../verify-input.ts";

export interface PrintReviewOptions extends JsonOption {
  seat: number;
  game?: number;
}

export async function printReview(file: string, { seat, game: number, json }: PrintReviewOptions): Promise<void> {
  const { document, positions } = await soundInput(file, number);
  checkSeat(document, seat);
  const findings = await withProgress((progress) =>
    findingsOf(document, seat, { onProgress: (done, total) => progress("Moves judged", done, total) }),
  );
  if (json) {
    await print(findings.map(({ mistake }) => jsonLine(mistake)).join(""));
    return;
  }
  const paragraphs = findings.flatMap((finding) => {
    const before = positions.findLast(({ game }) => game.moves === finding.mistake.move);
    return before ? [describe(finding, before.game, seat)] : [];
  });
  const without =
    ownMovesOf(document.events, seat).length > 0
      ? `Seat ${seat} made no clear mistake.`
      : `Seat ${seat} made no move of its own, so there is nothing to review.`;
  await print(`${paragraphs.join("\n\n") || without}\n`);
}

const points = (share: number) => (share * 100).toFixed(1);

const describe = ({ mistake: { move, played, better, loss, margin }, reason }: Finding, game: Game, seat: number) =>
  [
    `After ${counted(move, "move")}, in round ${game.round}: ${points(loss)} ± ${points(margin)} points of the win lost`,
    `  Row:    ${rowText(game.row)}`,
    `  Hand:   ${seatAt(game, seat).hand.map(nameOf).join(" ")}`,
    `  Played: ${moveText(played, game.row)}`,
    `  Better: ${moveText(better, game.row)}`,
    `  Why:    ${reasonText(reason)}`,
  ].join("\n");

const ENDINGS = { stuck: "leaves you stuck", cannotHelp: "leaves you unable to help", scores: "gets you a point" };

function reasonText(reason: Reason | null): string {
  if (!reason) return "It wins more games, but there is no simple reason why.";
  const { ending, better, worse, outOf, kept } = reason;
  const saves = kept ? `saves your ${nameOf(kept)}, and ` : "";
  return `It ${saves}${ENDINGS[ending]} in about ${better} of ${outOf} rounds instead of ${worse}.`;
}

function moveText(move: Move, row: Row): string {
  switch (move.type) {
    case "number":
      return move.card;
    case "x":
      return `X as ${valueAt(row, move.position, "x")}`;
    case "switch":
      return `Switch ${nameOf(move.card)} in for ${rowText(row.slice(move.position, move.position + 1))}`;
    case "give":
      return `give ${nameOf(move.card)}`;
    case "giveBack":
      return `give back ${nameOf(move.card)}`;
    default:
      return nameOf(move.type);
  }
}
