// A site that its operator takes back to a backup, with the real commands.
import { join } from "node:path";
import { expect } from "vitest";
import { reservePort } from "./loopback.ts";
import { launch, launchServer, scratchFolder } from "./process.ts";

export async function restorableSite() {
  const env = { HELP_DATA_DIR: scratchFolder(), HELP_RATE_LIMIT: "off" };
  const file = join(scratchFolder(), "help.jsonl");
  const run = async (...args) => expect(await launch(args, env).exited).toMatchObject({ code: 0 });
  const PORT = await reservePort();
  let server = await launchServer({ ...env, PORT });
  const { url } = server;
  return {
    url,
    backUp: () => run("backup", file),
    /** `unnoticed` gets an address of the restored site, before the usual one answers again. */
    async restore(unnoticed = undefined) {
      await server.kill();
      await run("restore", file, "--replace");
      if (unnoticed) {
        const aside = await launchServer(env);
        await unnoticed(aside.url);
        await aside.kill();
      }
      server = await launchServer({ ...env, PORT });
    },
  };
}
