import type { SQSClient } from "@aws-sdk/client-sqs";
import * as z from "zod";
import type { Queue } from "./jobs.ts";
import { type Env, parseEnv } from "./settings.ts";
import { answerTo } from "./store/dynamo.ts";

export function createSqsQueue(env: Env): Queue {
  let client: SQSClient | undefined;
  return {
    async send(wakeUp, delayMs = 0) {
      const QueueUrl = parseEnv(z.object({ HELP_QUEUE_URL: z.url() }), env).HELP_QUEUE_URL;
      // Loaded on demand: a move sends no message.
      const sqs = await import("./sqs-client.ts");
      client ??= new sqs.SQSClient({
        requestHandler: { connectionTimeout: 3000, requestTimeout: 5000, throwOnRequestTimeout: true },
      });
      const message = { QueueUrl, MessageBody: JSON.stringify(wakeUp), DelaySeconds: Math.ceil(delayMs / 1000) };
      await answerTo(client.send(new sqs.SendMessageCommand(message)));
    },
    // The log's stream wakes the worker.
    appended() {},
  };
}
