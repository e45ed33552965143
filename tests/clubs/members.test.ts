import { expect, test } from "vitest";
import { changeClub, findClub } from "../../functions/clubs/club.ts";
import { allItems, keyed, ok, outcome, playMoves, signUp, tally, via } from "../support/api.ts";
import { useService } from "../support/service.ts";
import { openSocket } from "../support/socket.ts";
import { club, gameAt, startSeason } from "./clubs.ts";

const service = useService({ HELP_RATE_LIMIT: "off", HELP_MAX_WAIT: "25" });

const withScope = async (player, scope) =>
  via(player, service.url, (await ok(player.post("/v1/me/tokens", { name: "App", scopes: [scope] }))).token);

const organisersOf = async (reader, path) =>
  (await ok(reader.get(path))).members.filter(({ organiser }) => organiser).map(({ name }) => name);

test("members and holders of the invite see a club, and only an organiser's manage token sees the invite", async () => {
  const { id, path, invite, organiser, members } = await club(service.url, 2);
  const stranger = await signUp(service.url);
  expect(await ok(organiser.get(path))).toEqual({
    ...{ id, name: "Harbour Club", invite, url: `https://help.example/#/clubs/${id}?invite=${invite}`, seasons: [] },
    members: [
      { id: organiser.id, name: "North", bot: false, organiser: true },
      { id: members[1].id, name: "East", bot: false, organiser: false },
    ],
  });
  const app = await withScope(organiser, "play");
  const seen = [
    members[1].get(path),
    app.get(path),
    app.get("/v1/me/clubs"),
    service.anyone.get(path, { "help-invite": invite }),
  ];
  for (const answer of seen) expect(JSON.stringify(await ok(answer))).toMatch(new RegExp(`^(?!.*${invite}).*Harbour`));

  const refused = [
    ...[stranger.get(path), service.anyone.get(path, { "help-invite": "wrong" }), stranger.post(`${path}/join`)],
    ...[stranger.post(`${path}/invite`), stranger.delete(`${path}/members/${organiser.id}`)],
    stranger.delete(`${path}/members/${stranger.id}`),
  ];
  expect(tally(await Promise.all(refused.map(outcome)))).toEqual({ "404 not-found": 6 });
  expect(await outcome(app.delete(`${path}/members/${members[1].id}`))).toBe("403 insufficient-scope");
  expect(await allItems(stranger, "/v1/me/clubs")).toEqual([]);
});

test("what only an organiser may do is refused to other members", async () => {
  const { path, organiser, members } = await club(service.url, 3);
  const [, member] = members;
  const asked = [
    member.post(`${path}/invite`),
    member.patch(`${path}/members/${member.id}`, { organiser: true }),
    member.delete(`${path}/members/${organiser.id}`),
    member.post(`${path}/seasons`, { name: "Mine", rounds: 1, seats: 3 }),
    member.delete(`${path}/seasons/any`),
  ];
  expect(tally(await Promise.all(asked.map(outcome)))).toEqual({ "403 not-an-organiser": 5 });
});

test("a retry makes no second club and no second invite, and a new invite ends the old one", async () => {
  const maker = await signUp(service.url);
  const make = (name) => maker.post("/v1/clubs", { name }, keyed("one"));
  const [first, twin] = await Promise.all([ok(make("A")), ok(make("A"))]);
  expect(twin).toEqual(first);
  expect(await outcome(make("B"))).toBe("422 idempotency-key-reused");
  const second = await ok(maker.post("/v1/clubs", { name: "B" }));
  expect((await allItems(maker, "/v1/me/clubs?limit=1")).map(({ id }) => id)).toEqual([first.id, second.id].sort());

  const path = `/v1/clubs/${first.id}`;
  const renew = async () => (await ok(maker.post(`${path}/invite`, undefined, keyed("new")))).invite;
  const invite = await renew();
  expect(await renew()).toBe(invite);
  const bot = await withScope(await signUp(service.url, "Robot", { bot: true }), "play");
  expect(await outcome(bot.post(`${path}/join`, { invite: first.invite }))).toBe("404 not-found");
  await ok(bot.post(`${path}/join`, { invite }));
  expect((await ok(bot.post(`${path}/join`, { invite }))).members).toMatchObject([{}, { name: "Robot", bot: true }]);
});

test("whoever left may come back, and whoever was removed may not", async () => {
  const { path, invite, organiser, members } = await club(service.url, 3);
  const [, leaver, removed] = members;
  await ok((await withScope(leaver, "play")).delete(`${path}/members/${leaver.id}`));
  await ok(organiser.delete(`${path}/members/${removed.id}`));
  for (const player of [leaver, removed]) {
    expect(await outcome(player.get(path))).toBe("404 not-found");
    expect(await allItems(player, "/v1/me/clubs")).toEqual([]);
  }
  expect(await outcome(removed.post(`${path}/join`, { invite }))).toBe("403 removed");
  expect(await outcome(leaver.post(`${path}/join`, { invite }))).toBe("200");
});

test("a club always keeps an organiser, and goes with its last member", async () => {
  const { id, path, members } = await club(service.url, 3);
  const [north, east, south] = members;
  const setOrganiser = (by, player, organiser) => outcome(by.patch(`${path}/members/${player.id}`, { organiser }));
  expect(await setOrganiser(north, north, false)).toBe("409 last-organiser");
  await setOrganiser(north, east, true);
  const stepDown = await Promise.all([north, east].map((player) => setOrganiser(player, player, false)));
  expect(stepDown.sort()).toEqual(["200", "409 last-organiser"]);

  await ok(north.delete(`${path}/members/${north.id}`));
  expect(await organisersOf(south, path)).toEqual(["East"]);
  await ok(east.delete("/v1/me"));
  await expect.poll(() => organisersOf(south, path)).toEqual(["South"]);
  await ok(south.delete("/v1/me"));
  await expect.poll(() => findClub(service.services, id)).toBeUndefined();
});

test("racing newcomers fill a club to 200 and no further", async () => {
  const { id, path, invite } = await club(service.url, 1);
  const others = Array.from({ length: 122 }, (_, number) => ({
    id: `p${number}`,
    bot: false,
    organiser: false,
    since: "",
  }));
  await changeClub(service.services, id, (stored) => ({ ...stored, members: [...stored.members, ...others] }));
  const newcomers = await Promise.all(Array.from({ length: 80 }, () => signUp(service.url)));
  const answers = await Promise.all(newcomers.map((player) => outcome(player.post(`${path}/join`, { invite }))));
  expect(tally(answers)).toEqual({ 200: 77, "409 limit-reached": 3 });
});

test("a poll waits until somebody joins", async () => {
  const { path, invite, organiser } = await club(service.url, 1);
  const held = { "if-none-match": (await organiser.get(path)).headers.get("etag") };
  expect(await outcome(organiser.get(path, held))).toBe("304");
  const waiting = organiser.get(`${path}?wait=25`, held);
  await ok((await signUp(service.url)).post(`${path}/join`, { invite }));
  expect((await ok(waiting)).members).toHaveLength(2);
});

test("the club's topic announces a season and its moves, and ends for whoever loses access", async () => {
  const group = await club(service.url, 3);
  const { path, invite, organiser, members } = group;
  const topic = `club:${group.id}`;
  const [member, visitor] = [await openSocket(service.url), await openSocket(service.url)];
  expect(await visitor.subscribe(topic)).toBe("not-found");
  expect(await visitor.subscribe(topic, { invite })).toBe("subscribed");
  expect(await member.subscribe(topic, members[1])).toBe("subscribed");

  const [table] = (await startSeason(group)).first.rounds[0].tables;
  await member.next({ type: "changed", topic });
  await service.idle();
  await member.drain();
  await playMoves(gameAt(group, table), 1);
  await member.next({ type: "changed", topic });

  await ok(organiser.delete(`${path}/members/${members[1].id}`));
  expect(await member.next({ type: "refused" })).toMatchObject({ topic, code: "not-found" });
  await ok(organiser.post(`${path}/invite`));
  expect(await visitor.next({ type: "refused" })).toMatchObject({ topic, code: "not-found" });
});
