import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/**
 * `npm run test:slow` runs the folders and files that are slow by nature: most of their tests start another program,
 * or they take many seconds. `npm test` runs all others.
 */
const SLOW = [
  // They start a browser, the command, the Lambda bundles, npm or Python.
  "browser/",
  "cli/",
  "infra/",
  "api/chance",
  "clubs/backup",
  "mail/backup",
  "manual/authors",
  "manual/operators",
  "package/install",
  "release/folder-of-0.2",
  "third-party/examples",
  "third-party/generated-client",
  "third-party/oauth",
  "worker/restart",
  // They spoil call after call, and sit through the pauses between the retries.
  "faults/",
  "client/play",
  "clubs/faults",
  "store/game-log",
  "worker/lists",
  "worker/outages",
  // They need thousands of requests or cases, or searches of the hard bot.
  "api/long-histories",
  "api/revocation",
  "history/tampering",
  "operator/every-row",
  "review/review",
  "worker/hard-bot",
];

/** These stay with `npm test`, so that it tries the page, the command and the AWS stack too. */
const SAMPLES = [
  "browser/site",
  "browser/table",
  "cli/export",
  "cli/settings",
  "cli/site",
  "cli/trusted-proxies",
  "infra/caller-address",
  "infra/ses",
  "infra/site",
  "infra/stack",
  "infra/synth",
];

const isSlow = (name: string) =>
  SLOW.some((entry) => (entry.endsWith("/") ? name.startsWith(entry) : name === entry)) && !SAMPLES.includes(name);

const slowFiles = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .flatMap((path) => /(.+)\.test\.ts$/.exec(path.replaceAll("\\", "/"))?.[1] ?? [])
  .filter(isSlow)
  .map((name) => `tests/${name}.test.ts`);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: slowFiles } },
      { extends: true, test: { name: "slow", include: slowFiles } },
    ],
    globalSetup: ["tests/support/run-folder.ts", "tests/support/catalogues.ts"],
    setupFiles: ["tests/support/seed-each-test.ts"],
    // A test often waits for the disk or another process, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // Loading the service and the spec takes seconds, so each process does it once for all its files.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Generous on purpose: tests wait for conditions, and only the benchmark judges speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_REGION: "us-east-1",
      AWS_ENDPOINT_URL: "http://127.0.0.1:1",
      CDK_DISABLE_CLI_TELEMETRY: "true",
    },
  },
});
