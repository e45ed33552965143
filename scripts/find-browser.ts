// Finds the browsers for the tests and the icons, and installs them where they are missing.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const INSTALL_TIMEOUT_MS = 600_000;

const LOCK = join(tmpdir(), `help-game-browser-${process.getuid?.() ?? "user"}.lock`);
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const HEADLESS_SHELL = "chromium-headless-shell";
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

export const findBrowser = () => find("Chromium", "HELP_BROWSER", () => installedChromium() ?? installChromium());

/** Chromium without its windows and menus, where that is to be had. A page costs it less than half the time. */
export const findHeadlessBrowser = () =>
  find("Chromium", "HELP_BROWSER", () => headlessShell() ?? installedChromium() ?? installChromium());

export const findFirefox = () => find("Firefox", "HELP_FIREFOX", () => installedFirefox() ?? installFirefox());

/** The path of a browser. It throws when there is none to be had: a browser test is never skipped. */
async function find(name: string, setting: string, provide: () => Promise<string | undefined> | string | undefined) {
  const chosen = process.env[setting];
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`${setting} names ${chosen}, which does not exist.`);
    return chosen;
  }
  // Looking is locked too: a browser that another test file is still installing exists before it works.
  await lock();
  try {
    const browser = await provide();
    if (!browser) throw new Error("The installation left no browser behind");
    return browser;
  } catch (cause) {
    throw new Error(`No browser could be found or installed. Install ${name}, or set ${setting}.`, { cause });
  } finally {
    rmSync(LOCK, { recursive: true, force: true });
  }
}

const onPath = (commands: string[]) =>
  commands.flatMap((command) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command)));

function installedChromium(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programs32 } = process.env;
  return [
    ...onPath(COMMANDS),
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

function headlessShell(): string | undefined {
  const installed = () => onPath([HEADLESS_SHELL]).find((path) => existsSync(path));
  try {
    if (!installed()) installFromDebian(HEADLESS_SHELL);
  } catch {
    // Older releases of Debian do not have it, and the whole Chromium does as well.
  }
  return installed();
}

function installChromium(): string | undefined {
  if (!installFromDebian("chromium")) {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  return installedChromium();
}

function installedFirefox(): string | undefined {
  return [
    ...onPath(["firefox-esr", "firefox"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(process.env.PROGRAMFILES ?? "", "Mozilla Firefox/firefox.exe"),
  ].find((path) => existsSync(path));
}

async function installFirefox(): Promise<string | undefined> {
  if (installFromDebian("firefox-esr")) return installedFirefox();
  const { Browser, BrowserPlatform, detectBrowserPlatform, install, resolveBuildId } = await import(
    "@puppeteer/browsers"
  );
  const buildId = await resolveBuildId(Browser.FIREFOX, detectBrowserPlatform() ?? BrowserPlatform.LINUX, "esr");
  const cacheDir = join(homedir(), ".cache/puppeteer");
  return (await install({ browser: Browser.FIREFOX, buildId, cacheDir })).executablePath;
}

/** False unless this is Debian, and we may install on it. */
function installFromDebian(name: string): boolean {
  // Ubuntu has a debian_version too, but its packages are only pointers to snaps.
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/dpkg/origins/ubuntu")) {
    return false;
  }
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", name, "fonts-dejavu-core");
  return true;
}

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  execFileSync(command, args, { env, stdio: ["ignore", 2, 2], timeout: INSTALL_TIMEOUT_MS });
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
