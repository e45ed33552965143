import * as z from "zod";
import { players } from "../accounts/index.ts";
import { gameLog } from "../games/index.ts";
import { operation } from "../platform/http/operation.ts";

export const checkHealth = operation({
  id: "checkHealth",
  method: "get",
  path: "/healthz",
  tag: "Players",
  summary: "Check the service",
  description: "Answers 200 once the store is ready.",
  access: "watch",
  answer: {
    status: 200,
    description: "The service works.",
    schema: z.object({ status: z.literal("ok") }).meta({ id: "Health" }),
  },
  problems: [],
  async handle({ services }) {
    await Promise.all([gameLog(services).load("health"), players(services).get("health")]);
    return { status: "ok" as const };
  },
});
