import type { Command } from "commander";
import { countsInWords, report } from "../backup/report.ts";
import { counted } from "../io/print.ts";
import { withProgress } from "../io/progress.ts";
import { inputName, withRereadable } from "../io/read-input.ts";
import { dataDirOption, jsonOption, type StoreOptions, storeEnv } from "../options.ts";

export function addRestore(program: Command): void {
  program
    .command("restore")
    .description("Check a backup, and load it into an empty store. If interrupted, run it again.")
    .argument("<file>", "a backup; - is standard input")
    .addOption(dataDirOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(file: string, options: StoreOptions): Promise<void> {
  const { withStore } = await import("../open-store.ts");
  const { checkBackup } = await import("../backup/read-backup.ts");
  const { restoreBackup } = await import("../backup/restore-backup.ts");
  const result = await withRereadable(file, (read) =>
    withProgress(async (progress) => {
      const backup = await checkBackup(inputName(file), read, progress);
      const restored = await withStore(
        storeEnv(options),
        (services) => restoreBackup(services, backup, progress),
        "create",
      );
      return { ...restored, ...backup.footer };
    }),
  );
  await report(result, `Restored ${counted(result.games, "game")}: ${countsInWords(result.counts)}.`, options);
}
