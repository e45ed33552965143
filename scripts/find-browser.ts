// Finds a Chromium for the tests and the icons, and installs one where there is none.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const INSTALL_TIMEOUT_MS = 600_000;

const LOCK = join(tmpdir(), `help-game-browser-${process.getuid?.() ?? "user"}.lock`);
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** The path of a browser. It throws when there is none to be had: a browser test is never skipped. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.HELP_BROWSER;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`HELP_BROWSER names ${chosen}, which does not exist.`);
    return chosen;
  }
  // Looking is locked too: a browser that another test file is still installing exists before it works.
  await lock();
  try {
    const browser = installed() ?? install();
    if (!browser) throw new Error("The installation left no browser behind");
    return browser;
  } catch (cause) {
    throw new Error("No browser could be found or installed. Install Chromium, or set HELP_BROWSER.", { cause });
  } finally {
    rmSync(LOCK, { recursive: true, force: true });
  }
}

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programs32 } = process.env;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/opt/microsoft/msedge/msedge",
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, programs32, LOCALAPPDATA].flatMap((root) =>
      root ? WINDOWS_APPS.map((app) => join(root, app)) : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install(): string | undefined {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { env, stdio: ["ignore", 2, 2], timeout: INSTALL_TIMEOUT_MS });
  // Ubuntu has a debian_version too, but its package is only a pointer to a snap.
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/dpkg/origins/ubuntu")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core");
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  return installed();
}

/** Making a folder is atomic. One older than any installation was left by a run that was killed. */
async function lock(): Promise<void> {
  for (;;) {
    try {
      mkdirSync(LOCK);
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const since = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - since > INSTALL_TIMEOUT_MS) rmSync(LOCK, { recursive: true, force: true });
    await sleep(100);
  }
}
