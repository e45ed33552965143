// Live updates: hints over a WebSocket. Each feature brings its own `topics`; cli/server/sockets/ holds the sockets on
// one machine, and gateway-sockets.ts on AWS.
import type { Feature } from "../platform/feature.ts";
import { getLive } from "./route.ts";

export const liveFeature: Feature = { routes: [getLive] };
