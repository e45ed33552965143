import type { Command } from "commander";
import { report } from "../backup/report.ts";
import { counted } from "../io/print.ts";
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
  const result = await withStore(storeEnv(options), (services) =>
    withProgress((progress) => rebuild(services, progress)),
  );
  await report(result, `Rebuilt the lists of ${counted(result.games, "game")}.`, options);
}
