import { rmSync } from "node:fs";
import { scratchFolder } from "../server.ts";
import { type Cloud, startCloud } from "./cloud.ts";
import { type Deployment, deploy } from "./deployment.ts";

/** Runs `measure` on freshly bundled functions and an empty store. */
export async function withCloud(measure: (cloud: Cloud, deployment: Deployment) => Promise<void>): Promise<void> {
  const folder = scratchFolder();
  try {
    const deployment = await deploy(folder);
    const cloud = await startCloud(deployment);
    await measure(cloud, deployment).finally(cloud.close);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
