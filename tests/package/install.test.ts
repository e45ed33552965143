// Packs and installs for real, from a copy of the work tree, so that the checkout's own dist/ is left alone.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { hasPython, launchServer, scratchFolder } from "../support/process.ts";

const TSC = resolve("node_modules/typescript/bin/tsc");
const TIMEOUT_MS = 600_000;

async function run(cwd, command, ...args) {
  // As variables, these also reach the installs that npm starts by itself.
  const env = { ...process.env, npm_config_prefer_offline: "true", npm_config_audit: "false" };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

async function copyOfWorkTree() {
  const folder = scratchFolder();
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(folder, file));
  return folder;
}

const SOURCES = {
  async "a tarball"(folder) {
    // Borrows the checkout's tools. The install from git shows that a bare clone builds too.
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    await run(folder, "npm", "run", "prepare");
    return join(folder, (await run(folder, "npm", "pack", "--silent", "--ignore-scripts")).split("\n").at(-1));
  },
  async "a git URL"(folder) {
    await run(folder, "git", "init");
    await run(folder, "git", "add", ".");
    const settings = ["user.name=Test", "user.email=test@help.example", "commit.gpgsign=false"];
    await run(folder, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Copy");
    return `git+${pathToFileURL(folder)}`;
  },
};

function packagesImportedIn(folder) {
  const names = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), "utf8").matchAll(
        /(?:^import |\bimport\(|^(?:import|}).* from )"((?:@[^/"]+\/)?[^./"][^/"]*)/gm,
      ),
    ])
    .map(([, name]) => name);
  return [...new Set(names)].filter((name) => !isBuiltin(name)).sort();
}

test.each(Object.keys(SOURCES))(
  "installed from %s, it serves the page and a game, verifies its export, and runs the Python example in the arena",
  async (source) => {
    const project = join(scratchFolder(), "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    await run(project, "npm", "install", await SOURCES[source](await copyOfWorkTree()));

    const installed = join(project, "node_modules/help-game");
    const { dependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((path) => /cdk|constructs|esbuild|swagger|scarf/.test(path))).toEqual([]);
    expect(packagesImportedIn(join(installed, "dist"))).toEqual(Object.keys(dependencies).sort());
    expect(readdirSync(installed)).toEqual(expect.arrayContaining(["docs", "export.schema.json", "openapi.yaml"]));

    cpSync("tests/package/consumer.ts", join(project, "consumer.ts"));
    const [{ url }] = await Promise.all([
      launchServer({ HELP_DATA_DIR: join(project, "data") }, join(project, "node_modules/.bin/help-game")),
      run(
        project,
        "node",
        TSC,
        "--strict",
        "--declaration",
        "--skipDefaultLibCheck",
        "--module",
        "nodenext",
        "consumer.ts",
      ),
    ]);
    const script = /src="\.(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    for (const path of [script, "/sw.js", "/manifest.webmanifest", "/icon-512.png", "/docs", "/swagger-ui-bundle.js"]) {
      expect((await fetch(url + path, { method: "HEAD" })).status, path).toBe(200);
    }
    const evaluate = (code) => run(project, "node", "--input-type=module", "--eval", code);
    const played = await evaluate(`import { play } from "./consumer.js"; console.log(...await play("${url}"))`);
    const [id, verdict] = played.split(" ");
    expect(verdict).toBe("sound");
    await expect(evaluate('import "help-game/dist/cli/main.js"')).rejects.toThrow("ERR_PACKAGE_PATH_NOT_EXPORTED");

    const command = (...args) => run(project, "node", "node_modules/.bin/help-game", ...args);
    expect(await command("--version")).toBe(manifest.version);
    await command("export", id, "--url", url, "--out", "game.json");
    expect(await command("verify", "game.json")).toContain("game.json is sound");

    if (!hasPython) return;
    const entrants = ["python=run:python3 node_modules/help-game/examples/strategy.py", "easy", "normal"];
    await command("arena", ...entrants, "--games", "3", "--seed", "installed", "--out", "arena.jsonl");
    const rows = (await command("moves", "arena.jsonl", "--json")).split("\n").map(JSON.parse);
    const ownRows = rows.filter(({ player, by }) => player === "python" && by === "player");
    expect(new Set(ownRows.map(({ game }) => game)).size).toBe(3);
  },
  TIMEOUT_MS,
);

test("the lockfile names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
