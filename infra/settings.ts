import type { Construct } from "constructs";
import { z } from "zod";
import { LONGEST_WAIT } from "../functions/settings.ts";

// Context is text on the command line, and may be a number in cdk.json.
const Settings = z.object({
  alarmEmail: z.email().optional(),
  maxWait: z.coerce.number().int().min(0).max(LONGEST_WAIT).default(0),
  throttleRate: z.coerce.number().int().positive().default(200),
  throttleBurst: z.coerce.number().int().positive().default(400),
});

export type Settings = z.infer<typeof Settings>;

/** Reads what the operator chose with `--context name=value`. */
export function readSettings(scope: Construct): Settings {
  const given = Object.keys(Settings.shape).map((name) => [name, scope.node.tryGetContext(name)]);
  const parsed = Settings.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(`Invalid CDK context:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
