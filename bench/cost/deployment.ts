// Bundles both functions, and reads from the stack's template whatever the bill depends on.
import { mkdirSync } from "node:fs";
import { join } from "node:path";

interface Properties {
  MemorySize?: number;
  Environment?: { Variables: Record<string, unknown> };
  LoggingConfig?: { SystemLogLevel?: string };
  AccessLogSettings?: { Format: string };
  ScheduleExpression?: string;
}

export async function deploy(folder: string) {
  // Loaded on demand: the CDK is large, and no other benchmark should carry it.
  const { App, assertions } = await import("aws-cdk-lib");
  const { bundle } = await import("../../infra/bundle.ts");
  const { readSettings } = await import("../../infra/settings.ts");
  const { HelpStack } = await import("../../infra/stack.ts");

  const codeOf = (name: string) => bundle(join(import.meta.dirname, `${name}-entry.ts`), join(folder, name));
  const app = new App({ outdir: join(folder, "cdk") });
  const siteFolder = join(folder, "site");
  mkdirSync(siteFolder);
  const [apiCode, workerCode] = await Promise.all([codeOf("api"), codeOf("worker")]);
  const props = { settings: readSettings(app), apiCode, workerCode, siteFolder };
  const template = assertions.Template.fromStack(new HelpStack(app, "HelpGame", props));
  const all = (type: string, prefix = ""): Properties[] =>
    Object.entries(template.findResources(`AWS::${type}`))
      .filter(([id]) => id.startsWith(prefix))
      .map(([, resource]) => resource.Properties);

  function functionOf(name: string, id: string) {
    const [found] = all("Lambda::Function", id);
    if (!found?.MemorySize) throw new Error(`The stack has no ${id}`);
    const variables = Object.entries(found.Environment?.Variables ?? {});
    return {
      file: join(folder, name, "index.mjs"),
      megabytes: found.MemorySize,
      // The others refer to resources.
      env: Object.fromEntries(variables.filter((entry): entry is [string, string] => typeof entry[1] === "string")),
      hasPlatformLogs: found.LoggingConfig?.SystemLogLevel !== "WARN",
    };
  }

  return {
    api: functionOf("api", "ApiFunction"),
    worker: functionOf("worker", "WorkerFunction"),
    accessLogFormat: all("ApiGatewayV2::Stage", "Api")[0]?.AccessLogSettings?.Format,
    sweepMinutes: Number(/^rate\((\d+) minutes?\)$/.exec(all("Events::Rule")[0]?.ScheduleExpression ?? "")?.[1]),
    alarms: all("CloudWatch::Alarm").length,
    secrets: all("SecretsManager::Secret").length,
  };
}

export type Deployment = Awaited<ReturnType<typeof deploy>>;
