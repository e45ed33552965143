// Signing in to another author's app: OAuth 2 with PKCE, for public clients that need no registration.
import type { Feature } from "../platform/feature.ts";
import { AUTHORIZATION_PATH, METADATA_PATH, TOKEN_PATH } from "./terms.ts";

// Loaded on demand, so that no move's cold start pays for them.
const standard = () => import("./standard-routes.ts");

export const oauthFeature: Feature = {
  loadRoutes: () => import("./consent-route.ts"),
  endpoints: [
    { method: "get", path: METADATA_PATH, load: async () => (await standard()).describeServer },
    // For a site under a path, RFC 8414 puts that path after the well-known name.
    { method: "get", path: `${METADATA_PATH}/:sitePath{.+}`, load: async () => (await standard()).describeServer },
    { method: "get", path: AUTHORIZATION_PATH, load: async () => (await standard()).leadToConsent },
    { method: "post", path: TOKEN_PATH, load: async () => (await standard()).answerTokenRequest },
  ],
};
