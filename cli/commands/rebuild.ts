import type { Command } from "commander";
import { damagedIds, reportDamage } from "../backup/report-damage.ts";
import { counted, jsonLine, print } from "../io/print.ts";
import { withProgress } from "../io/progress.ts";
import { dataDirOption, jsonOption, type StoreOptions, storeEnv } from "../options.ts";

export function addRebuild(program: Command): void {
  program
    .command("rebuild")
    .description("Rebuild every inbox, the lobby and the clocks from the log.")
    .addOption(dataDirOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(options: StoreOptions): Promise<void> {
  const { withStore } = await import("../open-store.ts");
  const { rebuild } = await import("../rebuild.ts");
  const { games, damaged } = await withStore(storeEnv(options), (services) =>
    withProgress((progress) => rebuild(services, progress)),
  );
  await reportDamage(damaged);
  await print(
    options.json ? jsonLine({ games, ...damagedIds(damaged) }) : `Rebuilt the lists of ${counted(games, "game")}.\n`,
  );
}
