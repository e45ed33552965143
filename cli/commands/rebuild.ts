import type { Command } from "commander";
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
  const { rebuild } = await import("../../functions/worker/rebuild.ts");
  const games = await withStore(storeEnv(options), (services) =>
    withProgress((progress) => rebuild(services, (done, total) => progress("Rebuilding games", done, total))),
  );
  await print(options.json ? jsonLine({ games }) : `Rebuilt the lists of ${counted(games, "game")}.\n`);
}
