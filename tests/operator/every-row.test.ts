// Calls every route, and looks at each row that is written. One that is about a player must be of a kind that their
// document holds, or of one that it withholds for a stated reason. So a new kind fails here until it is one of the two.

import { expect, test } from "vitest";
import { socketRows } from "../../functions/live/socket-rows.ts";
import { addressIdOf } from "../../functions/notifications/mail/address.ts";
import { ownerOf } from "../../functions/notifications/mail/mailboxes.ts";
import { stopMail } from "../../functions/notifications/mail/stops.ts";
import { createWorld } from "../faults/fuzz-world.ts";
import { apiAt, ok, onTurn, signUp, table, via } from "../support/api.ts";
import { operations } from "../support/contract.ts";
import { useMailServer } from "../support/mail-server.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { hook, startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";

const mail = useMailServer({ ...WITH_OPERATOR, HELP_ALLOW_LOOPBACK: "on" });
const service = useService(mail.env);

const some = (fields) => expect.arrayContaining([expect.objectContaining(fields)]);
const including = (value) => expect.arrayContaining([value]);
const lastOf = (key) => key.split("#").at(-1);

/** By the pattern of a row's key: what its owner's document must then hold. */
const HELD = {
  "player#* profile": ({ name, bot, createdAt, autoplay }) => ({ profile: { name, bot, createdAt, autoplay } }),
  "player#* token#*": ({ id, name, scopes }) => ({ tokens: some({ id, name, scopes }) }),
  "player#* ended-token#*": (token) => ({ endedTokens: including(token) }),
  "player#* block#*": ({ playerId }) => ({ blocks: including(playerId) }),
  "player#* channel#*": ({ kind, id, events, address }) =>
    ({
      webhook: { webhooks: some({ id, events }) },
      push: { pushSubscriptions: some({ id, events }) },
      mail: { email: { address, events } },
    })[kind],
  "player#* mail-wish": ({ address }) => ({ unconfirmedEmail: { address } }),
  "player#* title#*": ({ gameId, text }) => ({ titles: including({ gameId, text }) }),
  "player#* orders#*": ({ routine, newRows }, { sk }) => ({
    orders: including({ gameId: lastOf(sk), routine, newRows }),
  }),
  "player#* import#*": (_, { sk }) => ({ imports: including(lastOf(sk)) }),
  "player#* club#*": (id) => ({ clubs: some({ id }) }),
  "player#* report#by#*": ({ id }) => ({ reports: some({ id }) }),
  "player#* chat#*": (gameId) => ({ chat: { messages: some({ gameId }) } }),
  "chat#* *": ({ number, text, at }, { pk }) => ({
    chat: { messages: including({ gameId: lastOf(pk), number, text, at }) },
  }),
  "inbox#* *#*": ({ id, status }) => ({ games: { [status]: including(id) } }),
  "deliveries#* delivery#*": ({ id, type, status }) => ({ notifications: { deliveries: some({ id, type, status }) } }),
  "address#* stop": ({ reason }) => ({ email: { stopped: reason } }),
  "bots *": () => ({ profile: { listed: true } }),
};

const WITHHELD = {
  "a secret": ["code#* code", "oauth#* code"],
  "what somebody else has decided or said about the player": ["player#* report#about#*", "game#* kept-out#*"],
  "shared with others, and named by its id": [
    "reports *",
    "club#* club",
    "season#* step#*",
    "game#* names",
    "game#* origin",
  ],
  "a copy of what the document holds, for finding or counting it": [
    ...["directory *", "tally#players *", "lobby *", "address#* owner", "deliveries#* log#*"],
    ...["inbox#* ~statistics", "records#* *", "player#* openings"],
  ],
  "work under way": ["timers#* *", "letters#* *", "live#* *", "player#* mailed-turns"],
  "there only once the account is gone": ["player#* deleted"],
};

const KINDS = [...Object.keys(HELD), ...Object.values(WITHHELD).flat()];

const kindOf = ({ pk, sk }) => KINDS.find((kind) => new RegExp(`^${kind.replaceAll("*", ".+")}$`).test(`${pk} ${sk}`));

function recordWrites(store) {
  const written = [];
  const { put, writeMany } = store;
  store.put = (table, item, expected) => {
    if (table === "state") written.push(item);
    return put(table, item, expected);
  };
  store.writeMany = (table, puts, deletes) => {
    written.push(...puts);
    return writeMany(table, puts, deletes);
  };
  return written;
}

async function callEveryRoute(url) {
  const world = await createWorld(url, (await startReceiver()).url, mail);
  for (const { operationId, method, path, requestBody } of operations) {
    const { player, body, ...parameters } = await world.needsOf(operationId);
    const target = path.replace(/{(\w+)}/g, (_, name) => parameters[name]);
    const example = requestBody?.content["application/json"].example;
    await ok(apiAt(url, player?.token).send(method, target, { body: body ?? example }));
  }
  return world;
}

/** What the routes' examples leave out, and what only time brings about. */
async function doTheRest(url, world) {
  const closed = await table(url, { title: "Tuesday", visibility: "public" }, 2);
  await ok(closed.host.delete(`${closed.path}/seats/1?keepOut=true`));
  await ok((await signUp(url, "Bot", { bot: true })).patch("/v1/me", { listed: true }));
  const { id, token } = await ok(closed.host.post("/v1/me/tokens", { name: "Laptop", scopes: ["manage"] }));
  await ok(via(closed.host, url, token).delete(`/v1/me/tokens/${id}`));

  const game = await table(url, { seed: "rows" });
  const { player } = await onTurn(game);
  await hook(player);
  await mail.confirm(closed.host, "bounces@example.org");
  await stopMail(service.services, addressIdOf("bounces@example.org"), "bounce");
  // Only on AWS is a subscription a row.
  const subscription = { socketId: "s", network: "n", topic: "inbox", source: `inbox#${player.id}` };
  await socketRows(service.services.state).add({ ...subscription, token: { playerId: player.id, tokenId: "t" } });
  const { request } = await onTurn(game);
  for (const other of game.players.filter((seated) => seated !== player))
    await mail.confirm(other, `${other.id}@example.org`);
  await ok(player.post(`${game.path}/moves`, request));
  await service.skipAhead(700);
  await ok((await world.needsOf("getMyStats")).player.get("/v1/me/stats"));
  await service.idle();
}

test("every kind of row about a player is in their document, or is withheld on purpose", {
  timeout: 300_000,
}, async () => {
  const { url, services } = service;
  const written = recordWrites(services.store);
  await doTheRest(url, await callEveryRoute(url));

  const dataOf = ({ data }) => JSON.parse(data);
  const profiles = written.filter(({ sk }) => sk === "profile").map(dataOf);
  const addresses = written.flatMap((row) => dataOf(row)?.address ?? []);
  const marks = [...profiles.map(({ id }) => id), ...addresses, ...addresses.map(addressIdOf)];
  const isAboutPlayer = ({ pk, sk, data }) => marks.some((mark) => `${pk} ${sk} ${data}`.includes(mark));
  const kinds = new Set(written.filter(isAboutPlayer).map((row) => kindOf(row) ?? `${row.pk} ${row.sk}`));
  expect([...kinds].sort()).toEqual(KINDS.toSorted());

  const documents = new Map();
  for (const { id } of profiles) {
    const { status, body } = await operatorAt(url).get(`/v1/operator/players/${id}/data`);
    if (status !== 404) documents.set(id, body);
  }
  const checked = new Set();
  for await (const row of services.store.scan("state")) {
    const kind = kindOf(row);
    if (!HELD[kind] || !isAboutPlayer(row)) continue;
    const byAddress = await ownerOf(services, lastOf(row.pk));
    const owner = [lastOf(row.pk), row.sk, dataOf(row).playerId, byAddress?.playerId].find((id) => documents.has(id));
    expect(documents.get(owner), kind).toMatchObject(HELD[kind](dataOf(row), row));
    checked.add(kind);
  }
  expect([...checked].sort()).toEqual(Object.keys(HELD).sort());

  const secretsOf = ({ secret, recovery, hash, invite, url, keys, codes = [] }) =>
    [secret, recovery, hash, invite, url, keys?.auth, ...codes].filter(Boolean);
  const secrets = new Set(written.flatMap((row) => secretsOf(dataOf(row) ?? {})));
  const all = JSON.stringify([...documents.values()]);
  expect(secrets.size).toBeGreaterThan(documents.size);
  expect([...secrets].filter((secret) => all.includes(secret))).toEqual([]);
});
