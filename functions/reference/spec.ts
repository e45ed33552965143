import type { FeatureSpec } from "../../scripts/spec/feature-spec.ts";

export const SPEC: FeatureSpec = {
  examples: {
    Health: { status: "ok" },
  },
};
