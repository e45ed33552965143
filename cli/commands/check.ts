import type { Command } from "commander";
import type { CheckOptions } from "../check/run.ts";
import { jsonOption, upTo } from "../options.ts";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("Try a running site as a player would, with an account that is deleted afterwards.")
    .argument("<url>", "the address that players use")
    .option("--sign-up-code <code>", "for a site whose sign-up is closed")
    .option("--timeout <seconds>", "how long to wait for any one thing", upTo(3600), 20)
    .addOption(jsonOption())
    .addHelpText("after", "\nExit code: 0 all is well, 1 a check failed, 2 bad usage.")
    .action(async (url: string, options: CheckOptions) => {
      const { checkSite } = await import("../check/run.ts");
      process.exitCode = (await checkSite(url, options)) ? 0 : 1;
    });
}
