import { allGameIds } from "../functions/games/rebuild.ts";
import type { Services } from "../functions/platform/services.ts";
import type { Progress } from "./io/progress.ts";

/** Has every feature write again what follows from its logs. Returns the number of games, and what was damaged. */
export async function rebuild(services: Services, progress: Progress = () => {}) {
  const damaged = new Map<string, string>();
  for (const feature of services.features) {
    await feature.rebuild?.(services, { progress, damaged: (id, reason) => damaged.set(id, reason) });
  }
  return { games: (await allGameIds(services)).size, damaged };
}
