import { expect, test } from "vitest";
import { allItems, keyed, ok, outcome, signUp, table } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";

async function start(env = {}) {
  const service = await manualService({ env: { ...WITH_OPERATOR, ...env } });
  const operator = operatorAt(service.url);
  return { ...service, operator, reports: () => allItems(operator, "/v1/operator/reports?limit=7") };
}

test("a report keeps that player's last 20 lines, is stored once under a key, and can be closed", async () => {
  const { url, operator, reports } = await start({ HELP_RATE_LIMIT: "off" });
  const { id: gameId, path, players } = await table(url);
  const [north, east] = players;
  for (let line = 1; line <= 22; line++) await ok(east.post(`${path}/chat`, { text: `Line ${line}` }));
  await ok(north.post(`${path}/chat`, { text: "Stop it" }));

  const send = () => ok(north.post("/v1/reports", { playerId: east.id, gameId, text: "Spam" }, keyed("k")));
  const { id } = await send();
  expect((await send()).id).toBe(id);
  const chat = Array.from({ length: 20 }, (_, index) => ({ text: `Line ${index + 3}` }));
  expect(await reports()).toMatchObject([{ id, name: "East", reporterName: "North", gameId, text: "Spam", chat }]);

  const close = () => outcome(operator.delete(`/v1/operator/reports/${id}`));
  expect([await close(), await close(), await reports()]).toEqual(["204", "404 not-found", []]);
});

test("a report needs another player, a game that one may see, and room among 20 open ones", async () => {
  const { url, operator, reports } = await start();
  const secret = await table(url, { visibility: "private" }, 1);
  const player = await signUp(url);
  const report = (fields) => outcome(player.post("/v1/reports", { playerId: secret.host.id, text: "Rude", ...fields }));
  expect(await report({ playerId: player.id })).toBe("400 invalid-request");
  expect(await report({ text: " " })).toBe("400 invalid-request");
  expect(await report({ playerId: "nobody" })).toBe("404 not-found");
  expect(await report({ gameId: secret.id })).toBe("404 not-found");

  for (let count = 0; count < 20; count++) expect(await report({})).toBe("201");
  expect(await report({})).toBe("409 limit-reached");
  const open = await reports();
  expect(open).toHaveLength(20);
  await ok(operator.delete(`/v1/operator/reports/${open[0].id}`));
  expect(await report({})).toBe("201");
});

test("deleting an account erases its name, and the reports by it and about it", async () => {
  const { url, reports, settle, services } = await start();
  const [leaver, other] = [await signUp(url, "Leaver"), await signUp(url, "Other")];
  await ok(leaver.post("/v1/reports", { playerId: other.id, text: "By the Leaver" }));
  await ok(other.post("/v1/reports", { playerId: leaver.id, text: "About the Leaver" }));
  await ok(leaver.delete("/v1/me"));
  expect(await reports()).toEqual([]);

  travelTo(Date.now() + 61_000);
  await settle();
  const rows = [];
  for await (const { pk, sk, data } of services.store.scan("state")) rows.push(`${pk} ${sk} ${data}`);
  expect(rows.join()).toContain("Other");
  expect(rows.filter((row) => /Leaver|report/.test(row))).toEqual([]);
});
