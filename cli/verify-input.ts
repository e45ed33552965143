import type { GameExport } from "../domain/history/export.ts";
import { type Verification, type VerifyOptions, verifyFile } from "../domain/history/verify.ts";
import { inputName, readInput } from "./io/read-input.ts";
import { BadInput, UserError } from "./user-error.ts";

/** Far above any game, even indented and in UTF-16. */
const MAX_MEGABYTES = 64;

/** The verdict on a file. A reason names the file. */
export async function verifyInput(path: string, options?: VerifyOptions): Promise<Verification> {
  try {
    const content = await readInput(path, MAX_MEGABYTES);
    const result = verifyFile(content, options);
    if (result.verdict === "sound") return result;
    const isBackup = result.verdict === "unreadable" && content.subarray(0, 200).includes('"help-game-backup"');
    const reason = isBackup ? "This is a backup, not a game export: see help-game restore" : result.reason;
    return { ...result, reason: `${inputName(path)} is ${result.verdict}. ${reason}.` };
  } catch (error) {
    if (error instanceof BadInput) return { verdict: "unreadable", reason: error.message };
    throw error;
  }
}

/** The game in a file, for a command that can work only with a sound one. */
export async function soundInput(path: string) {
  const result = await verifyInput(path);
  if (result.verdict !== "sound") throw new (result.verdict === "unsound" ? UserError : BadInput)(result.reason);
  return result;
}

export function checkSeat({ seats }: GameExport, seat: number): void {
  if (seat >= seats.length) throw new BadInput(`There is no seat ${seat}: choose 0 to ${seats.length - 1}.`);
}
