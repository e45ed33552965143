import type { Command } from "commander";
import { damagedIds, reportDamage } from "../backup/report-damage.ts";
import { counted, jsonLine, print } from "../io/print.ts";
import { withProgress } from "../io/progress.ts";
import { writeOutput } from "../io/write-output.ts";
import { dataDirOption, jsonOption, type StoreOptions, storeEnv } from "../options.ts";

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
  const { withStore } = await import("../open-store.ts");
  const { writeBackup } = await import("../backup/write-backup.ts");
  const { counts, checksum, damaged } = await withStore(
    storeEnv(options),
    (services) =>
      withProgress((progress) => writeBackup(services, (lines) => writeOutput(file, lines, 0o600), progress)),
    "read",
  );
  await reportDamage(damaged);
  const items = `${counted(counts.log, "log item")} and ${counted(counts.state, "state row")}`;
  const report = options.json
    ? jsonLine({ file, counts, checksum, ...damagedIds(damaged) })
    : `Backed up ${items}${file === "-" ? "" : ` to ${file}`}.\n`;
  if (file === "-") process.stderr.write(report);
  else await print(report);
}
