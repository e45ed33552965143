// The peer is no dependency of the product: it is installed on first use, into a folder that git ignores.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

export const PEER_VERSION = "0.50.2";

/** FlatFile needs node-persist. Its release 3.1.3 queues writes for up to a second, which would cripple the peer. */
const PACKAGES = { "boardgame.io": PEER_VERSION, "node-persist": "3.1.0", "socket.io-client": "4.8.4" };

export const PEER_FOLDER = resolve(".cache", "peer");

export function installPeer(): void {
  const mark = join(PEER_FOLDER, `installed-${Object.values(PACKAGES).join("-")}`);
  if (existsSync(mark)) return;
  mkdirSync(PEER_FOLDER, { recursive: true });
  writeFileSync(join(PEER_FOLDER, "package.json"), JSON.stringify({ private: true, dependencies: PACKAGES }));
  execFileSync("npm", ["install", "--prefix", PEER_FOLDER, "--ignore-scripts", "--no-audit", "--no-fund"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  writeFileSync(mark, "");
}

export const fromPeer = <Module>(name: string): Module => createRequire(join(PEER_FOLDER, "package.json"))(name);
