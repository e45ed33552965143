import type { Command } from "commander";
import { BOT_KINDS, moveSecondsOption } from "../bots/options.ts";
import type { BridgeOptions } from "../bridge/bridge.ts";
import { jsonOption } from "../options.ts";

export function addBot(program: Command): void {
  program
    .command("bot")
    .description("Let a bot play all games of the player in HELP_TOKEN on a site, until it is stopped.")
    .argument("<bot>", BOT_KINDS)
    .option("--club <link>", "join this club, and accept only its members' invitations (default: accept all)")
    .option("--url <url>", "the site (default: HELP_URL or http://127.0.0.1:3000)")
    .addOption(moveSecondsOption())
    .addOption(jsonOption())
    .action(async (bot: string, options: BridgeOptions) =>
      (await import("../bridge/bridge.ts")).playOnSite(bot, options),
    );
}
