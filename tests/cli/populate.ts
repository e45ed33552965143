// One of everything that a store can hold, made through the API of a `manualService`.
import { ok, playMoves, signUp, table } from "../support/api.ts";

export async function populate({ url, settle }) {
  const finished = await table(url, { seed: "finished", rules: { pointsToWin: 2 } });
  const { host } = finished;
  await ok(host.patch("/v1/me", { name: "Zoë 北" }));
  // Nobody asks for a rematch, so this is never called.
  const webhook = await ok(
    host.post("/v1/me/webhooks", { url: "https://hooks.example/help", events: ["game.rematch"] }),
  );
  await playMoves(finished);
  const running = await table(url, { seed: "running", rules: { pointsToWin: 1 } });
  await playMoves(running, 2);
  await ok(running.host.post(`${running.path}/chat`, { text: "Good luck! 🍀" }));
  const waiting = await table(url, { visibility: "private" }, 1);
  const original = await ok(host.get(`${finished.path}/export`));
  const imported = await ok((await signUp(url, "Reader")).post("/v1/replays", original));
  const fork = await ok(host.post(`${finished.path}/forks`, { at: 30, bots: ["easy", "easy"] }));
  await settle();

  const seated = ({ id, players }) => ({ id, players: players.map(({ id, token }) => ({ id, token })) });
  return {
    madeAt: new Date().toISOString(),
    host: { id: host.id, token: host.token, recoveryCode: host.recoveryCode, webhook: webhook.id },
    running: [seated(running), seated({ id: fork.id, players: [host] })],
    waiting: { id: waiting.id, invite: waiting.invite },
    chat: { id: running.id, token: running.host.token, texts: ["Good luck! 🍀"] },
    exports: [original, await ok(host.get(`/v1/games/${imported.id}/export`))],
  };
}
