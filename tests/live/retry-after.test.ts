import { expect, onTestFinished, test, vi } from "vitest";
import { table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_MAX_WAIT: "0" });

test.each([
  [5, ["1", "1", "1"]],
  [15, ["1", "1", "1"]],
  [39, ["3", "3", "3"]],
  [3600, ["30", "5", "5"]],
])("after five minutes in a waiting room with a clock of %i s, polls pause for %j", async (turnSeconds, pauses) => {
  const { host, path } = await table(service.url, { turnSeconds }, 1);
  await service.idle();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 300_000 });
  onTestFinished(() => vi.useRealTimers());
  const polls = [`${path}?wait=25`, `${path}/chat?wait=25`, "/v1/me/games?turn=mine&wait=25"].map(async (target) => {
    const tag = (await host.get(target)).headers.get("etag");
    return (await host.get(target, { "if-none-match": tag })).headers.get("retry-after");
  });
  expect(await Promise.all(polls)).toEqual(pauses);
});
