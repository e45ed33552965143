#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAdmin } from "./commands/admin.ts";
import { addArena } from "./commands/arena.ts";
import { addBackup } from "./commands/backup.ts";
import { addBot } from "./commands/bot.ts";
import { addCheck } from "./commands/check.ts";
import { addExport } from "./commands/export.ts";
import { addMoves } from "./commands/moves.ts";
import { addRebuild } from "./commands/rebuild.ts";
import { addReplay } from "./commands/replay.ts";
import { addRestore } from "./commands/restore.ts";
import { addReview } from "./commands/review.ts";
import { addServe } from "./commands/serve.ts";
import { addVerify } from "./commands/verify.ts";
import { reportFailure } from "./report-failure.ts";

// A closed pipe must not end a server or change an exit code. `print` tells its callers when that has happened.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const program = new Command("help-game")
  .description("The card game HELP!, as a service.")
  .version(manifest.version)
  .exitOverride();

// Each command imports what is heavy only when it runs.
const commands = [
  addServe,
  addVerify,
  addReplay,
  addReview,
  addMoves,
  addExport,
  addArena,
  addBot,
  addBackup,
  addRestore,
  addRebuild,
  addCheck,
  addAdmin,
];
for (const add of commands) add(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = await reportFailure(error);
}
