import type { Command } from "commander";
import { countsInWords, report } from "../backup/report.ts";
import { dataFolderIn, isStoreFile, layoutOf } from "../data-folder/layout.ts";
import { withProgress } from "../io/progress.ts";
import { writeOutput } from "../io/write-output.ts";
import { dataDirOption, jsonOption, type StoreOptions, storeEnv } from "../options.ts";
import { BadInput } from "../user-error.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("Write the whole store to one file. Keep it secret: it holds every hand.")
    .argument("[file]", "- is standard output (default: help-backup-<time>.jsonl)")
    .addOption(dataDirOption())
    .addOption(jsonOption())
    .action(run);
}

const datedName = () => `help-backup-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.jsonl`;

async function run(given: string | undefined, options: StoreOptions): Promise<void> {
  const file = given ?? datedName();
  const env = storeEnv(options);
  if (isStoreFile(layoutOf(dataFolderIn(env)), file)) {
    throw new BadInput(`${file} is a part of the store itself: name a new file for the backup.`);
  }
  const { withStore } = await import("../open-store.ts");
  const { writeBackup } = await import("../backup/write-backup.ts");
  const written = await withStore(
    env,
    (services) =>
      withProgress((progress) => writeBackup(services, (lines) => writeOutput(file, lines, 0o600), progress)),
    "read",
  );
  const result = { file, ...written };
  const done = `Backed up ${countsInWords(written.counts)}`;
  if (file === "-") await report(result, `${done}.`, options, (text) => process.stderr.write(text));
  else await report(result, `${done} to ${file}.`, options);
}
