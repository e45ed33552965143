// The screens that the test of long words walks. To add one, add an entry: it sets the scene through the API, and
// `open`s a link. `look` checks and photographs what is there, once a selector matches. `press` clicks the button that
// has a message's words, and `dialog` does so, looks at the dialog, and closes it.
import { createClient } from "../../../client/index.ts";
import { exportGame } from "../../../domain/index.ts";
import { club, playTables, startSeason } from "../../clubs/clubs.ts";
import { ok, onTurn, playMoves, signUp, table } from "../../support/api.ts";
import { playGame } from "../../support/games.ts";
import { moveByClicking, pickByClicking, playUntil, skipUntil } from "../at-the-table.ts";
import { chooseFile } from "../visit.ts";

const HOUSE_RULES = { helperScores: true, losersOpen: true };

export const SCREENS = {
  async newcomer({ url, open, look }) {
    await table(url, { visibility: "public", rules: HOUSE_RULES }, 1);
    await open("");
    await look("home", ".link-list li");
    for (const link of ["sign-in", "sign-up", "bots", "new", "local", "clubs", "settings", "rules", "replay"]) {
      await open(link);
      await look(link);
    }
    for (const link of ["games/none", "mail/confirm", "mail/unsubscribe", "authorize", "nowhere"]) {
      await open(link);
      await look(link.replace("/", "-"));
    }
  },

  async lesson({ open, look }) {
    for (let step = 1; step <= 8; step++) {
      const page = await open(`lesson/${step}`);
      await skipUntil(page, ".hand .lit");
      await look(step, ".lesson");
    }
  },

  async settings({ url, mail, open, look, press, dialog }) {
    const player = await signUp(url, "North");
    await mail.confirm(player, `${player.id}@example.org`);
    const quietHours = { from: "22:00", to: "08:00", timeZone: "UTC" };
    await ok(player.patch("/v1/me", { quietHours, autoplay: "all", awayUntil: "2098-01-15T12:00:00Z" }));
    await ok(player.post("/v1/me/webhooks", { url: "http://127.0.0.1:1/", format: "discord", events: ["game.chat"] }));
    await ok(player.post("/v1/me/tokens", { name: "East", scopes: ["read", "play"] }));
    await open("settings", player);
    await look("all");
    for (const key of [
      "mail-settings-remove",
      "notify-webhooks-log",
      "notify-webhooks-remove",
      "notify-webhooks-add",
      "devices-add",
      "devices-tokens-revoke",
      "devices-tokens-add",
      "devices-sign-out-others-action",
      "settings-leaving-sign-out",
      "settings-leaving-remove",
    ])
      await dialog(key);
    await press("mail-settings-change");
    await look("new-address");
    await open("authorize?redirect_uri=http://127.0.0.1:1/&client_id=1&code_challenge=1&scope=read+play", player);
    await look("consent");
  },

  async waiting({ url, open, look, dialog }) {
    const game = await table(url, { seats: 5, bots: ["normal"], visibility: "private", rules: HOUSE_RULES }, 2);
    await open(`games/${game.id}?invite=${game.invite}`);
    await look("guest");
    await open(`games/${game.id}`, game.host);
    await look("host");
    for (const key of ["waiting-room-renew", "waiting-room-seat-free", "waiting-room-host-cancel"]) await dialog(key);
    await open("new", game.host);
    await look("new-game");
  },

  async table({ url, open, look, press, dialog }) {
    const game = await table(url, { seats: 5, seed: "try", rules: HOUSE_RULES });
    await playMoves(game, 3);
    const { player } = await onTurn(game);
    const other = game.players.find((one) => one !== player);
    await ok(other.post(`${game.path}/chat`, { text: "👍 1 2 3" }));
    const page = await open(`games/${game.id}`, player);
    await skipUntil(page, ".hand .lit");
    await look("on-turn");
    await pickByClicking(page);
    await press("table-side-chat");
    await look("picked");
    for (const key of ["table-actions-resign", "people-blocks-open", "site-report-open"]) await dialog(key);
    await open("", player);
    await look("home", ".link-list li");

    await playUntil(game, ({ turn }) => turn.step === "give");
    await open(`games/${game.id}`);
    await look("call", ".call");
    const { player: asker } = await playUntil(game, ({ turn }) => turn.step === "giveBack");
    await ok(game.players.find((one) => one !== asker).post(`${game.path}/resign`));
    await skipUntil(await open(`games/${game.id}`, asker), ".hand .lit");
    await look("rescued");
  },

  async afterwards({ url, open, look, press }) {
    const game = await table(url, { seats: 4, seed: "try", rules: { pointsToWin: 1 } });
    await playMoves(game);
    await skipUntil(await open(`games/${game.id}`, game.host), ".result");
    await look("result");
    await open(`replay/${game.id}`, game.host);
    await look("replay", ".replay");
    await press("review-analysis-start");
    await look("analysis", ".analysis-groups");
    const page = await open("replay");
    await chooseFile(page, "{}");
    await look("refused-file", "[role=alert]");
  },

  async review({ url, open, look }) {
    const player = await signUp(url, "North");
    const names = new Map(["North", "East", "South", "West"].map((name, seat) => [`p${seat}`, name]));
    // The first seat makes clear mistakes in this game.
    const exported = exportGame("sample", playGame(8, { seats: 4 }).events, names);
    const { id } = await createClient({ baseUrl: url, token: player.token }).importReplay(exported);
    const page = await open(`replay/${id}?review=0`, player);
    await page.locator(".review-mistake").first().waitFor({ timeout: 100_000 });
    await look("mistakes");
  },

  async puzzle({ open, look }) {
    const page = await open("puzzle/2026-01-01");
    await look("task", ".hand .lit");
    await moveByClicking(page);
    await look("verdict", ".why");
  },

  async local({ open, look, press, dialog }) {
    const page = await open("local");
    await page.getByRole("radio").nth(1).check();
    await press("local-start");
    await look("cover", ".cover");
    await page.locator(".logo").click();
    await dialog("local-delete");
  },

  async club({ url, open, look, press, dialog }) {
    const group = await club(url, 4);
    const [organiser] = group.members;
    await open(`clubs/${group.id}?invite=${group.invite}`);
    await look("invited");
    await open(`clubs/${group.id}`, organiser);
    await press("club-members-manage");
    await look("new");
    for (const key of ["club-invite-renew", "club-members-remove", "club-members-leave"]) await dialog(key);
    const { first } = await startSeason(group, { seats: 4, rounds: 2, rules: { pointsToWin: 1 } });
    await playTables(group, first.rounds[0].tables);
    await open(`clubs/${group.id}`, organiser);
    await look("season", "tbody tr");
    await dialog("season-call-off");
    await open("stats", organiser);
    await look("stats");
    await open(`stats?with=${group.members[1].id}`, organiser);
    await look("record");
  },
};
