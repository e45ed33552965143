// Records a data folder and its backup with a built release. Never change a recorded one: add another.
// npx tsx tests/release/record-data-folder.ts PATH/TO/dist/cli/main.js NAME
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { populate } from "../cli/populate.ts";
import { apiAt, ok, signUp } from "../support/api.ts";

const [main, name] = process.argv.slice(2);
if (!main || !name) throw new Error("Name the release's main.js, and the fixture.");
const fixture = `tests/fixtures/store/${name}`;
const folder = mkdtempSync(join(tmpdir(), "help-game-"));

/** The server is killed, not stopped, so that the folder is as untidy as a real one can be. */
async function withServer(use) {
  const args = [main, "serve", "--json", "--port", "0", "--data-dir", folder];
  const env = { ...process.env, HELP_LOG_LEVEL: "off", HELP_PUBLIC_URL: "https://help.example" };
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    return await use(JSON.parse(await once(server.stdout, "data")).url);
  } finally {
    server.kill("SIGKILL");
    await once(server, "close");
  }
}

const made = await withServer((url) => populate({ url, settle: () => sleep(3000) }));
// After a restart the earlier writes lie in a table file, and the later ones only in the store's journal.
const late = await withServer(async (url) => {
  const { id, token } = await signUp(url, "West");
  const reader = await ok(apiAt(url, token).post("/v1/me/tokens", { name: "Reader", scopes: ["read"] }));
  await ok(apiAt(url, token).post("/v1/me/device-codes"));
  const pushKey = await ok(apiAt(url).get("/v1/push-key"));
  await sleep(1000);
  return { id, token, readToken: reader.token, pushKey };
});

writeFileSync(`${fixture}.expected.json`, `${JSON.stringify({ ...made, late })}\n`, { flag: "wx" });
cpSync(folder, `${fixture}.data`, { recursive: true, filter: (path) => !basename(path).startsWith("LOG") });
execFileSync(process.execPath, [main, "backup", `${fixture}.jsonl`, "--data-dir", folder], { stdio: "inherit" });
rmSync(folder, { recursive: true });
