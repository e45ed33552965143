import { namesOf } from "../../domain/history/export.ts";
import { transcript } from "../../domain/history/transcript.ts";
import { jsonLine, print } from "../io/print.ts";
import type { JsonOption } from "../options.ts";
import { BadInput } from "../user-error.ts";
import { checkSeat, soundInput } from "../verify-input.ts";
import { browse } from "./browse.ts";
import { drawFrame } from "./draw-frame.ts";
import { framesOf } from "./frames.ts";

export interface ReplayOptions extends JsonOption {
  game?: number;
  move?: number;
  seat?: number;
  transcript?: boolean;
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  const { move, seat, json } = options;
  const { document, positions } = await soundInput(file, options.game);
  if (options.transcript) {
    await print(json ? jsonLine({ transcript: transcript(document) }) : transcript(document));
    return;
  }

  if (seat !== undefined) checkSeat(document, seat);
  const frames = framesOf(positions, namesOf(document), seat ?? null);
  const lastMove = frames.length - 1;
  if (move !== undefined && move > lastMove) throw new BadInput(`There is no move ${move}: choose 0 to ${lastMove}.`);

  const hasKeys = file !== "-" && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  if (hasKeys && move === undefined && !json) return browse(frames);
  for (const frame of move === undefined ? frames : frames.slice(move, move + 1)) {
    if (!(await print(json ? jsonLine(frame) : `${drawFrame(frame, lastMove).join("\n")}\n\n`))) return;
  }
}
