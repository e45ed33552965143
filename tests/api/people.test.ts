import { expect, test } from "vitest";
import { allItems, keyed, ok, onTurn, outcome, playMoves, signUp, table } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { hook } from "../support/receiver.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_ALLOW_LOOPBACK: "on" });

const people = (...names) => Promise.all(names.map((name) => signUp(service.url, name)));
const idsOf = (players) => players.map(({ id }) => id);
const block = (player, other) => player.send("PUT", `/v1/me/blocks/${other.id}`);
const inbox = async (player) => {
  await service.idle();
  return allItems(player, "/v1/me/games");
};

test("guests get a held seat, an invitation and a row in their inbox, and the host sees their answers", async () => {
  const [host, east, south, west] = await people("North", "East", "South", "West");
  const webhook = await hook(east, { events: ["game.invited"] });
  const title = "<b>Sunday</b> 花";
  const request = { seats: 5, visibility: "private", guests: idsOf([east, south, west]), title };
  const game = await ok(host.post("/v1/games", request, keyed("once")));
  const path = `/v1/games/${game.id}`;
  expect(await ok(host.post("/v1/games", request, keyed("once")))).toEqual(game);
  expect(game).toMatchObject({
    title,
    seats: [{}, { heldFor: east.id }, { heldFor: south.id }, {}, { heldFor: null }],
  });
  expect(await inbox(east)).toMatchObject([{ id: game.id, title, invited: true }]);
  await expect
    .poll(webhook.received)
    .toMatchObject([{ type: "game.invited", data: { gameId: game.id, gameTitle: title } }]);
  expect(webhook.received()[0].data.body).toContain(title);

  await ok(east.post(`${path}/join`));
  await ok(south.post(`${path}/resign`));
  expect((await ok(host.get(path))).guests).toEqual([
    { playerId: east.id, name: "East", answer: "accepted" },
    { playerId: south.id, name: "South", answer: "declined" },
    { playerId: west.id, name: "West", answer: "pending" },
  ]);
  expect(await inbox(south)).toEqual([]);
  expect(await ok(service.anyone.get(path, { "help-invite": game.invite }))).not.toHaveProperty("guests");
});

test("a title shows in views and lists, stays out of the log and the export, and goes with its host", async () => {
  const game = await table(service.url, { title: "Kitchen table", rules: { pointsToWin: 1 } });
  const answers = await playMoves(game);
  expect(new Set(answers.map(({ title }) => title))).toEqual(new Set(["Kitchen table"]));
  const open = await ok(game.host.post("/v1/games", { seats: 3, visibility: "public", title: "Kitchen stool" }));
  await service.idle();
  expect(await allItems(service.anyone, "/v1/games")).toContainEqual(
    expect.objectContaining({ id: open.id, title: "Kitchen stool" }),
  );
  const cold = await service.another();
  expect((await (await fetch(cold.url + game.path)).json()).title).toBe("Kitchen table");
  expect(JSON.stringify(await ok(game.host.get(`${game.path}/export`)))).not.toContain("Kitchen");

  await ok(game.host.delete("/v1/me"));
  expect(await ok(game.players[1].get(game.path))).not.toHaveProperty("title");
  expect((await inbox(game.players[1]))[0]).not.toHaveProperty("title");
  for (const name of ["log", "state"]) {
    for await (const item of service.services.store.scan(name)) expect(JSON.stringify(item)).not.toContain("Kitchen");
  }
});

test("bad guests and titles are refused, and an unknown guest looks like one who has blocked the host", async () => {
  const [host, east, south] = await people("North", "East", "South");
  await ok(block(south, host));
  const create = (changes) => outcome(host.post("/v1/games", { seats: 3, ...changes }));
  for (const guests of [["nobody"], [east.id, south.id]]) expect(await create({ guests })).toBe("422 cannot-invite");
  const bad = [
    { guests: [host.id] },
    { guests: [east.id, east.id] },
    { guests: [east.id], bots: ["easy", "easy"] },
    { title: "x".repeat(61) },
    { title: " " },
    { title: "two\nlines" },
  ];
  for (const changes of bad) expect(await create(changes), JSON.stringify(changes)).toBe("400 invalid-request");
  const tooMany = await host.post("/v1/games", { seats: 3, guests: [east.id, south.id, "nobody"] });
  expect(tooMany.body.errors).toEqual([{ pointer: "/guests", detail: "3 seats have room for 2 guests" }]);
  expect([await inbox(host), await inbox(east)]).toEqual([[], []]);
});

test("invitations to one person are bounded, and those to a bot are not", async () => {
  // The day must not end during the test.
  travelTo(Date.now());
  const [host, friend] = await people("North", "East");
  const bot = await signUp(service.url, "Program", { bot: true });
  const invite = (guest) => outcome(host.post("/v1/games", { seats: 3, guests: [guest.id] }));
  for (let count = 0; count < 20; count++) expect([await invite(friend), await invite(bot)]).toEqual(["201", "201"]);
  expect([await invite(friend), await invite(bot)]).toEqual(["429 rate-limited", "201"]);
});

test("contacts are those of shared tables, latest first, without the deleted, the blocked and mere inviters", async () => {
  const [me, first, second, gone, blocked, inviter] = await people(
    "Me",
    "First",
    "Second",
    "Gone",
    "Blocked",
    "Inviter",
  );
  const bot = await signUp(service.url, "Program", { bot: true });
  for (const others of [[first, gone], [bot, blocked], [second]]) {
    const { id } = await ok(me.post("/v1/games", { seats: 4, bots: ["easy"] }));
    for (const other of others) await ok(other.post(`/v1/games/${id}/join`));
  }
  await ok(inviter.post("/v1/games", { seats: 3, guests: [me.id] }));
  await ok(gone.delete("/v1/me"));
  await ok(block(me, blocked));
  await service.idle();
  expect(await allItems(me, "/v1/me/contacts?limit=1")).toEqual([
    { id: second.id, name: "Second", bot: false },
    { id: bot.id, name: "Program", bot: true },
    { id: first.id, name: "First", bot: false },
  ]);
});

test("a bot is listed when it asks, until it says otherwise or is deleted; a person cannot be", async () => {
  const bots = await Promise.all(["One", "Two", "Three"].map((name) => signUp(service.url, name, { bot: true })));
  for (const bot of bots) expect(await ok(bot.patch("/v1/me", { listed: true }))).toMatchObject({ listed: true });
  expect(idsOf(await allItems(service.anyone, "/v1/bots?limit=2"))).toEqual(idsOf(bots).sort());
  await ok(bots[0].patch("/v1/me", { listed: false }));
  await ok(bots[1].delete("/v1/me"));
  expect(await allItems(service.anyone, "/v1/bots")).toEqual([{ id: bots[2].id, name: "Three" }]);
  expect(await outcome((await signUp(service.url)).patch("/v1/me", { listed: true }))).toBe("400 invalid-request");
});

test("a block hides chat and its notifications, closes my tables and leaves me out of a rematch", async () => {
  const game = await table(service.url, { rules: { pointsToWin: 1 } });
  const [me, pest, third] = game.players;
  const webhook = await hook(me, { events: ["game.chat", "game.invited", "game.rematch"] });
  await ok(block(me, pest));
  await ok(block(me, pest));
  expect(await allItems(me, "/v1/me/blocks")).toEqual([{ id: pest.id, name: "East" }]);
  for (const speaker of [pest, third]) await ok(speaker.post(`${game.path}/chat`, { text: speaker.name }));
  const chatOf = async (reader) => (await allItems(reader, `${game.path}/chat`)).map(({ text }) => text);
  expect([await chatOf(me), await chatOf(third)]).toEqual([["South"], ["East", "South"]]);

  await playMoves(game);
  const rematch = await ok(pest.post(`${game.path}/rematch`));
  expect(rematch.seats.map(({ heldFor }) => heldFor)).toEqual([null, third.id, null]);
  await service.idle();
  expect(webhook.received().map(({ data }) => data.chat?.text)).toEqual(["South"]);

  const { id } = await ok(me.post("/v1/games", { seats: 3 }));
  expect(await outcome(pest.post(`/v1/games/${id}/join`))).toBe("403 removed");
  await ok(me.delete(`/v1/me/blocks/${pest.id}`));
  expect(await outcome(pest.post(`/v1/games/${id}/join`))).toBe("200");
  expect(await chatOf(me)).toEqual(["East", "South"]);
  expect([await outcome(block(me, me)), await outcome(block(me, { id: "nobody" }))]).toEqual([
    "400 invalid-request",
    "404 not-found",
  ]);
});

test("a block ends the invitations between the two, also one that is not listed yet", async () => {
  const site = await manualService();
  const [me, pest, friend] = await Promise.all(["North", "East", "South"].map((name) => signUp(site.url, name)));
  const invite = (host, guests) => ok(host.post("/v1/games", { seats: 3, guests: idsOf(guests), title: "Rude" }));
  const inviteBothWays = async () => [await invite(pest, [me, friend]), await invite(me, [pest, friend])];
  const listed = await inviteBothWays();
  const kept = await invite(friend, [me, pest]);
  await site.settle();
  const unlisted = await inviteBothWays();
  await ok(block(me, pest));
  await site.settle();

  for (const { id } of [...listed, ...unlisted]) {
    const { seats } = await ok(friend.get(`/v1/games/${id}`));
    expect(seats.map(({ heldFor }) => heldFor)).toEqual([null, null, friend.id]);
  }
  for (const player of [me, pest]) {
    expect(idsOf((await allItems(player, "/v1/me/games")).filter(({ invited }) => invited))).toEqual([kept.id]);
  }
});

test("a blocked player's nudge is not sent, also if it was waiting, and does not use up that of another", async () => {
  const site = await manualService({ env: { HELP_ALLOW_LOOPBACK: "on" } });
  async function remindersAfter(act) {
    const game = await table(site.url, { seed: "nudge" });
    const { player: me } = await onTurn(game);
    const [pest, friend] = game.players.filter((other) => other !== me);
    const webhook = await hook(me, { events: ["game.reminder"] });
    await act({ blockPest: () => ok(block(me, pest)), nudge: (by) => ok(by.post(`${game.path}/nudge`)), pest, friend });
    await site.settle();
    return webhook.received().length;
  }
  const counts = [
    await remindersAfter(({ blockPest, nudge, pest }) => blockPest().then(() => nudge(pest))),
    await remindersAfter(({ blockPest, nudge, pest }) => nudge(pest).then(blockPest)),
    await remindersAfter(({ blockPest, nudge, pest, friend }) =>
      blockPest()
        .then(() => nudge(pest))
        .then(() => nudge(friend)),
    ),
  ];
  expect(counts).toEqual([0, 0, 1]);
});

test("blocks are capped, and blocking somebody again takes no room", async () => {
  const { url } = await manualService({ env: { HELP_LIMITS: "blocks=1" } });
  const [north, east, south] = (await table(url)).players;
  const outcomes = [];
  for (const { id } of [east, east, south]) outcomes.push(await outcome(north.send("PUT", `/v1/me/blocks/${id}`)));
  expect(outcomes).toEqual(["204", "204", "409 limit-reached"]);
  expect((await ok(north.get("/v1/me/blocks"))).items).toMatchObject([{ id: east.id }]);
});

test("with keepOut a freed player stays out, also of a rematch; without it they may come back", async () => {
  const game = await table(service.url, { rules: { pointsToWin: 1 } });
  const [host, east, south] = game.players;
  await playMoves(game);
  const path = `/v1/games/${(await ok(host.post(`${game.path}/rematch`))).id}`;
  await ok(east.post(`${path}/join`));
  expect(await outcome(east.delete(`${path}/seats/2?keepOut=true`))).toBe("403 not-the-host");
  await ok(host.delete(`${path}/seats/2`));
  await ok(host.delete(`${path}/seats/1?keepOut=true`));
  for (const door of [`${path}/join`, `${game.path}/rematch`])
    expect(await outcome(east.post(door))).toBe("403 removed");
  const offeredTo = async (player) => (await ok(player.get(game.path))).rematchId;
  expect([await offeredTo(east), `/v1/games/${await offeredTo(south)}`]).toEqual([null, path]);
  expect(await outcome(south.post(`${path}/join`))).toBe("200");
});
