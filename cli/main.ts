#!/usr/bin/env node
import { Command } from "commander";
import { BadSetting } from "../functions/settings.ts";
import { rebuild } from "../functions/worker/rebuild.ts";
import { withStore } from "./open-store.ts";
import { serve } from "./serve.ts";
import { stopRequested } from "./stop-requested.ts";
import { UserError } from "./user-error.ts";

const program = new Command("help-game").description("The card game HELP!, as a service.");

program
  .command("serve")
  .description("Run the service on this machine.")
  .action(async () => {
    const server = await serve(process.env);
    console.error(`HELP! is ready at ${server.url}`);
    await stopRequested();
    await server.close();
    process.exit();
  });

program
  .command("rebuild")
  .description("Rebuild every inbox, the lobby and the clocks from the log.")
  .action(async () => {
    console.log(`Rebuilt the lists of ${await withStore(process.env, rebuild)} games.`);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof BadSetting)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
