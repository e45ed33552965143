import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These are slow by nature. `npm run test:slow` runs them, and `npm test` runs all others. */
const SLOW = [
  // They install the package, or compile a program against it.
  "package/install",
  "third-party/generated-client",
  // They need thousands of requests, or many starts of the service, to find what they look for.
  "faults/*",
  "clubs/faults",
  "api/long-histories",
  // They start the command, or the Lambda bundles, dozens of times.
  "browser/restore",
  "cli/backup",
  "cli/restore-replace",
  "cli/serve",
  "cli/store-dumps",
  "infra/roles",
  // They play whole games in a browser.
  "browser/whole-games",
  "browser/whole-local-games",
  "browser/firefox",
  // They wait for a game's clock in another process.
  "cli/check",
  "cli/nginx",
  "cli/real-faults",
  "worker/restart",
].map((name) => `tests/${name}.test.ts`);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW } },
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
