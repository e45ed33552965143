import { expect, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { pageAt } from "../manual/pages.ts";
import { ok, outcome, table } from "../support/api.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { useService } from "../support/service.ts";

const service = useService({ ...WITH_OPERATOR, HELP_LOG_LEVEL: "off" });

/** The value of each series, by its name and labels. */
async function scrape() {
  await service.idle();
  const text = await ok(operatorAt(service.url).get("/metrics"));
  return Object.fromEntries([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, series, value]) => [series, +value]));
}

test("the metrics hold the status, and the requests and jobs by outcome and duration", async () => {
  expect(await scrape()).toMatchObject({ 'help_jobs_total{type="chat",outcome="failed"}': 0 });
  const game = await table(service.url);
  expect(await outcome(game.host.get("/metrics"))).toBe("401 unauthenticated");
  expect(await outcome(service.anyone.get("/metrics"))).toBe("401 unauthenticated");
  for (const path of ["/no/such", "/nor/this"]) await fetch(service.url + path);
  await ok(game.host.post(`${game.path}/chat`, { text: "Hello" }));

  const series = await scrape();
  expect(series).toMatchObject({
    [`help_build_info{version="${manifest.version}"}`]: 1,
    help_players: 3,
    'help_games{status="waiting"}': 0,
    'help_games{status="playing"}': 1,
    'help_games{status="finished"}': 0,
    help_open_reports: 0,
    help_overdue_jobs: 0,
    'help_requests_total{route="signUp",status="201"}': 3,
    'help_requests_total{route="getMetrics",status="401"}': 2,
    'help_requests_total{route="unknown",status="404"}': 2,
    'help_request_duration_seconds_count{route="signUp"}': 3,
  });
  expect(series['help_jobs_total{type="chat",outcome="done"}']).toBeGreaterThan(0);
  expect(series['help_job_duration_seconds_sum{type="chat"}']).toBeGreaterThan(0);
  expect(Object.keys(series).filter((name) => name.includes(game.id) || name.includes("such"))).toEqual([]);
});

test("a job that fails is counted as failed", async () => {
  await service.idle();
  const { store } = service.services;
  const { range } = store;
  // The schedule reads too, whenever it likes.
  const spy = vi.spyOn(store, "range").mockImplementation((table, pk, bounds) => {
    if (pk !== "none") return range(table, pk, bounds);
    spy.mockRestore();
    throw new Error("The disk is gone");
  });
  await service.services.queue.send({ job: { type: "nudge", gameId: "none", moves: 0 } });
  expect(await scrape()).toMatchObject({ 'help_jobs_total{type="nudge",outcome="failed"}': 1 });
});

test("the manual names every metric, and its alert rules use no other", async () => {
  const served = Object.keys(await scrape()).map((series) => series.replace(/(_bucket|_sum|_count)?({.*)?$/, ""));
  const named = pageAt("docs/operators/alarms.md").text.match(/\bhelp_[a-z_]+/g);
  expect(new Set(named)).toEqual(new Set(served));
});
