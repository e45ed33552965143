// What the service says about itself: its health, its spec, and the page that shows the spec.
import type { Feature } from "../platform/feature.ts";
import type { Services } from "../platform/services.ts";
import { checkHealth } from "./health-route.ts";

const PATHS = ["/openapi.yaml", "/openapi.json", "/export.schema.json", "/docs"] as const;

export const referenceFeature: Feature = {
  routes: [checkHealth],
  // Loaded on demand, so that no move's cold start pays for them.
  documents: Object.fromEntries(
    PATHS.map((path) => [
      path,
      async ({ settings }: Services) => (await import("./documents.ts")).documentAt(path, settings.publicUrl),
    ]),
  ),
};
