import { execSync } from "node:child_process";

execSync("redocly lint openapi.yaml", {
  stdio: "inherit",
  env: { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" },
});
