import { type ApiGatewayRequestContextV2, handle } from "hono/aws-lambda";
import { Hono } from "hono/tiny";
import { createServices } from "../services.ts";
import { readSettings } from "../settings.ts";
import { createApp } from "./app.ts";

const app = createApp(createServices(readSettings(process.env)));

const gateway = new Hono<{ Bindings: { requestContext: ApiGatewayRequestContextV2 } }>().all("*", ({ req, env }) =>
  app.fetch(req.raw, { requestId: env.requestContext.requestId }),
);

export const handler = handle(gateway);
