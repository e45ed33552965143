import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clubNamed } from "../../cli/links.ts";
import { abandonTables, club, playTables, startSeason } from "../clubs/clubs.ts";
import { ok } from "../support/api.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { scratchFolder } from "../support/process.ts";
import { startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";
import { failure, run } from "./run.ts";

const service = useService(WITH_OPERATOR);

test("a club's link gives the finished games of its latest season, or of the one that is named", async () => {
  const group = await club(service.url, 9);
  const first = await startSeason(group, { rounds: 1 });
  const [hidden, kept, abandoned] = first.first.rounds[0].tables;
  await Promise.all([playTables(group, [hidden, kept]), abandonTables(group, [abandoned])]);
  await service.idle();
  const exportOf = ({ gameId }) => ok(group.organiser.get(`/v1/games/${gameId}/export`));
  const gamesIn = (text) => text.trimEnd().split("\n").map(JSON.parse);
  const link = `${service.url}/#/clubs/${group.id}`;
  const member = { HELP_URL: service.url, HELP_TOKEN: group.members[1].token };

  const latest = await run(["export", link], member);
  expect(gamesIn(latest.stdout)).toEqual([await exportOf(hidden), await exportOf(kept)]);
  expect(latest).toMatchObject({ code: 0, stderr: expect.stringContaining('Left out 1 game of "Winter"') });

  await startSeason(group, { name: "Spring" });
  await ok(operatorAt(service.url).delete(`/v1/operator/games/${hidden.gameId}`));
  const out = join(scratchFolder(), "season.jsonl");
  const [newer, unknown, byName, byAddress, stranger] = await Promise.all([
    run(["export", link], member),
    run(["export", link, "--season", "Summer"], member),
    run(["export", `${link}?invite=${group.invite}`, "--season", "Winter", "--out", out]),
    run(["export", service.url + first.path], member),
    run(["export", `${link}?invite=stale`]),
  ]);
  expect(newer).toEqual(failure(1, '"Spring" has no finished game'));
  expect(unknown).toEqual(failure(1, `has no season Summer. It has ${first.id} \\("Winter"\\)`));
  expect(byName).toMatchObject({ code: 1, stderr: expect.stringContaining(`Left out the game ${hidden.gameId}`) });
  for (const text of [readFileSync(out, "utf8"), byAddress.stdout])
    expect(gamesIn(text)).toEqual([await exportOf(kept)]);
  expect(stranger).toEqual(failure(1, "has no club .* The invite is not valid"));

  const earlier = readFileSync(out, "utf8");
  await ok(operatorAt(service.url).delete(`/v1/operator/games/${kept.gameId}`));
  const none = await run(["export", link, "--season", "Winter", "--out", out], member);
  expect(none).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No game of the season") });
  expect(readFileSync(out, "utf8")).toBe(earlier);
});

test("a club's link to another site does not get the token, and the way to send it is named", async () => {
  const { port, requests } = await startReceiver((_, response) => void response.writeHead(404).end());
  const [site, env] = [`http://127.0.0.1:${port}`, { HELP_URL: service.url, HELP_TOKEN: "mine" }];
  const [plain, invited] = await Promise.all(
    ["", "?invite=xyz"].map((query) => run(["export", `${site}/#/clubs/abc${query}`], env)),
  );
  expect(plain).toEqual(failure(2, `add --url ${site}`));
  expect(invited.code).toBe(1);
  expect(requests.map(({ headers }) => [headers.authorization, headers["help-invite"]])).toEqual([[undefined, "xyz"]]);
});

test.each([
  ["https://help.example/clubs/#/clubs/abc", {}],
  ["Join us (https://help.example/clubs/#/clubs/abc?invite=xyz).", { invite: "xyz" }],
  ["https://help.example/clubs/%23%2Fclubs%2Fabc%3Finvite%3Dxyz", { invite: "xyz" }],
  [" <https://help.example/clubs/clubs/abc?invite=xyz>\r\n", { invite: "xyz" }],
  ["https://help.example/clubs/v1/clubs/abc/seasons/s1/standings?separator=comma", { seasonId: "s1" }],
])("the link %j names its site and its club", (link, rest) => {
  expect(clubNamed(link)).toEqual({ site: "https://help.example/clubs", id: "abc", ...rest });
});

test.each(["abc", "https://help.example/#/clubs", "https://help.example/clubs/games/abc"])(
  "%s names no club",
  (text) => {
    expect(clubNamed(text)).toBeUndefined();
  },
);
