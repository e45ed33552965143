import { printable } from "../../domain/printable.ts";
import type { Damaged } from "./damaged-games.ts";

/** Its own exit code tells a script that the work is done all the same. */
const DONE_WITH_DAMAGE = 3;

export async function reportDamage(damaged: Damaged): Promise<void> {
  for (const fault of damaged.values()) console.error(printable(`${fault}. An earlier backup may hold it whole.`));
  if (damaged.size > 0) process.exitCode = DONE_WITH_DAMAGE;
}

/** For the JSON report, which gains a field only when there is damage. */
export const damagedIds = (damaged: Damaged) => (damaged.size > 0 ? { damaged: [...damaged.keys()] } : {});
