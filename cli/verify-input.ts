import type { GameExport } from "../domain/history/export.ts";
import { gamesInFile } from "../domain/history/game-file.ts";
import type { Verification, VerifyOptions } from "../domain/history/verify.ts";
import { inputName, readChunks } from "./io/read-input.ts";
import { BadInput, UserError } from "./user-error.ts";

/** No game comes near this size, even when it is indented. */
const MAX_MEGABYTES = 64;

const IS_BACKUP = "This is a backup, not a game export: see help-game restore";

/** Among many games, the highest counts. */
export const EXIT_CODES = { sound: 0, unsound: 1, unreadable: 2 };

interface Verdict {
  /** The file's name, or "Game 2 of" that. A reason begins with it. */
  label: string;
  number: number | null;
  result: Verification;
}

/** Moves are numbered as in the transcript. */
function reasonOf(result: Exclude<Verification, { verdict: "sound" }>): string {
  const at = result.verdict === "unsound" && result.at;
  return at ? `${result.reason}. That is in round ${at.round}, at move ${at.move + 1}.` : `${result.reason}.`;
}

/** Verifies each game in a file. A file that cannot be read gets a verdict too. */
export async function* verdictsOn(path: string, options?: VerifyOptions): AsyncGenerator<Verdict> {
  const name = inputName(path);
  try {
    for await (const { number, text, result } of gamesInFile(readChunks(path), MAX_MEGABYTES, options)) {
      if (result.verdict === "unreadable" && text.slice(0, 200).includes('"help-game-backup"')) {
        throw new BadInput(`${name} is unreadable. ${IS_BACKUP}.`);
      }
      const label = number === null ? name : `Game ${number} of ${name}`;
      if (result.verdict === "sound") yield { label, number, result };
      else yield { label, number, result: { ...result, reason: `${label} is ${result.verdict}. ${reasonOf(result)}` } };
    }
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    yield { label: name, number: null, result: { verdict: "unreadable", code: "other", reason: error.message } };
  }
}

/** The game in a file, for a command that can work only with a sound one. `game` picks one of many, from 1. */
export async function soundInput(path: string, game?: number) {
  for await (const { number, result } of verdictsOn(path)) {
    if (number !== null && game === undefined) {
      throw new BadInput(
        `${inputName(path)} holds several games: choose one with --game. help-game verify lists them.`,
      );
    }
    if (number !== null && number !== game) continue;
    if (result.verdict !== "sound") throw new (result.verdict === "unsound" ? UserError : BadInput)(result.reason);
    if ((game ?? 1) === (number ?? 1)) return result;
  }
  throw new BadInput(`${inputName(path)} has no game ${game}.`);
}

export function checkSeat({ seats }: GameExport, seat: number): void {
  if (seat >= seats.length) throw new BadInput(`There is no seat ${seat}: choose 0 to ${seats.length - 1}.`);
}
