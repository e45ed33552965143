// Requests generated from openapi.yaml, valid and broken. HELP_LONG=1 sends 20 times as many; HELP_SEED, others.
import fc from "fast-check";
import { expect, test } from "vitest";
import { tally } from "../support/api.ts";
import { operations } from "../support/contract.ts";
import { useMailServer } from "../support/mail-server.ts";
import { WITH_OPERATOR } from "../support/operator.ts";
import { startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";
import { plansFor, requestOf } from "./fuzz-requests.ts";
import { createWorld } from "./fuzz-world.ts";

const LONG = process.env.HELP_LONG === "1";
const RUNS = LONG ? 300 : 15;
const SEED = Number(process.env.HELP_SEED ?? 1);

const mail = useMailServer({ ...WITH_OPERATOR, HELP_ALLOW_LOOPBACK: "on", HELP_RATE_LIMIT: "off" });
const service = useService(mail.env);

test("every operation succeeds at times, never fails, and answers within the spec", {
  timeout: 1_800_000,
}, async () => {
  const { url: receiverUrl } = await startReceiver();
  const world = await createWorld(service.url, receiverUrl, mail);
  // Shared by all lists, so that each also gets the cursors of the others.
  const cursors = [undefined];
  const context = { url: service.url, receiverUrl, world, cursors };
  const statuses = [];
  const succeeded = new Set();

  // It may hide a game that the others need.
  const comesLast = ([, { operationId }]) => Number(operationId === "hideGame");
  for (const [index, operation] of [...operations.entries()].sort((a, b) => comesLast(a) - comesLast(b))) {
    const plans = plansFor(operation);
    const property = fc.asyncProperty(plans, async (plan) => {
      const { target, ...request } = await requestOf(operation, plan, context);
      // `send` throws on an answer outside the spec.
      const { status, body } = await service.anyone.send(operation.method, target, request);
      expect(status, `${operation.method} ${target}`).toBeLessThan(500);
      statuses.push(status);
      if (status < 300) {
        succeeded.add(operation);
        world.usedUp(operation.operationId);
      }
      if (typeof body?.next === "string") cursors.push(body.next);
    });
    const seed = SEED * 1000 + index;
    const examples = fc.sample(plans, { seed, numRuns: 1 }).map((plan) => [{ ...plan, spoiler: "plain" }]);
    // No shrinking: each try changes the service, so a smaller plan would not meet the same state.
    await fc.assert(property, { seed, examples, numRuns: RUNS, endOnFailure: true });
  }

  if (LONG) console.info(`${statuses.length} requests to ${operations.length} operations`, tally(statuses));
  expect(operations.filter((known) => !succeeded.has(known)).map(({ operationId }) => operationId)).toEqual([]);
});
