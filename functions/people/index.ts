// Whom a player can invite, and whom they have blocked. The blocks and the listed bots are kept by accounts/.
import type { Feature } from "../platform/feature.ts";

export const peopleFeature: Feature = { loadRoutes: () => import("./routes.ts") };
