import { expect } from "vitest";
import { verify } from "../../domain/history/verify.ts";
import { apiAt, ok, outcome, signUp, via } from "../support/api.ts";

/** Holds a restored `manualService` to what `populate` made, and plays its running games to their end. */
export async function expectWhole({ url, anyone, wake, settle }, { host, running, waiting, chat, exports }) {
  for (const document of exports) expect(await ok(anyone.get(`/v1/games/${document.id}/export`))).toEqual(document);

  const owner = apiAt(url, host.token);
  expect((await ok(owner.get("/v1/me/games?status=finished"))).items).toMatchObject([{ id: exports[0].id }]);
  const [{ seats, winners }] = exports;
  for (const seat of [1, 2]) {
    const id = seats[seat].playerId;
    const [wins, theirWins] = [0, seat].map((one) => Number(winners.includes(one)));
    expect(await ok(owner.get(`/v1/me/stats?with=${id}`))).toMatchObject({ games: 1, wins, theirWins });
    const { items } = await ok(owner.get(`/v1/me/games?with=${id}&result=${wins ? "won" : "lost"}`));
    expect(items).toMatchObject([{ id: exports[0].id }]);
  }
  expect((await ok(owner.get("/v1/me/webhooks"))).items).toMatchObject([{ id: host.webhook }]);
  expect((await ok(anyone.post("/v1/sign-ins", { code: host.recoveryCode }))).id).toBe(host.id);
  const { items } = await ok(apiAt(url, chat.token).get(`/v1/games/${chat.id}/chat`));
  expect(items.map(({ text }) => text)).toEqual(chat.texts);

  expect(await outcome(anyone.get(`/v1/games/${waiting.id}`))).toBe("404 not-found");
  const guest = await signUp(url);
  expect((await ok(guest.post(`/v1/games/${waiting.id}/join`, { invite: waiting.invite }))).you.seat).toBe(1);

  for (const { id, players } of running) {
    for (const player of players) await ok(via(player, url).patch("/v1/me", { autoplay: "all" }));
    await wake(id);
    await settle();
    const result = verify(await ok(anyone.get(`/v1/games/${id}/export`)));
    expect(result).toMatchObject({ verdict: "sound", document: { status: "finished" } });
  }
}
