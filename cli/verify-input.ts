import { type Verification, type VerifyOptions, verifyFile } from "../domain/history/verify.ts";
import { inputName, readInput } from "./io/read-input.ts";
import { BadInput } from "./user-error.ts";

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
