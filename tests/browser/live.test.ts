import { expect, test } from "vitest";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { setHidden, sitDown } from "./at-the-table.ts";

const browser = useBrowser();
// No request waits, as on AWS.
const service = useService({ HELP_MAX_WAIT: "0", HELP_PUBLIC_URL: "" });

test("one socket carries the start, the moves and the chat, also after a lost network and from the background", async () => {
  // With this deal the seats move in the order 0, 1, 2.
  const game = await table(service.url, { seed: "try" }, 2);
  const [sockets, subscribed, requests] = [[], [], []];
  async function beforeLoad(page) {
    page.on("request", (request) => request.url().includes("/v1/") && requests.push(request.url()));
    page.on("websocket", (socket) => {
      sockets.push(socket);
      socket.on("framereceived", ({ payload }) => {
        const { type, topic } = JSON.parse(payload);
        if (type === "subscribed") subscribed.push(topic);
      });
    });
    await page.clock.install();
  }
  const page = await sitDown(browser, game.players[1], game.id, { beforeLoad });
  await expect.poll(() => subscribed).toEqual(expect.arrayContaining([`game:${game.id}`, `chat:${game.id}`]));
  await settled(page);
  const [opening, socketsAtFirst] = [requests.length, sockets.length];
  await page.clock.runFor(5000);
  await settled(page);
  expect(requests.slice(opening)).toEqual([]);

  const third = await signUp(service.url, "South");
  await ok(third.post(`${game.path}/join`, { invite: game.invite }));
  game.players.push(third);
  await page.locator(".hand").waitFor();
  await ok(third.post(`${game.path}/chat`, { text: "Good evening" }));
  await page.getByText("Good evening").first().waitFor({ state: "attached" });
  expect(requests.slice(opening).filter((url) => url.includes("wait="))).toEqual([]);
  expect([sockets.length, sockets.filter((socket) => !socket.isClosed()).length]).toEqual([socketsAtFirst, 1]);

  await page.context().setOffline(true);
  await ok(third.post(`${game.path}/chat`, { text: "Still there?" }));
  await page.context().setOffline(false);
  await page.getByText("Still there?").first().waitFor({ state: "attached" });
  await expect.poll(() => page.getByText("No connection").count()).toBe(0);

  await setHidden(page, true);
  await expect.poll(() => subscribed).toContain("inbox");
  expect(await page.title()).not.toContain("Your turn");
  await playMoves(game, 1);
  await expect.poll(() => page.title()).toContain("Your turn");
});

test("an idle table asks only for what no hint announces, until its socket is lost", async () => {
  const game = await table(service.url, { seed: "try" });
  const [sockets, subscribed, paths] = [[], [], []];
  async function beforeLoad(page) {
    await page.clock.install();
    await page.routeWebSocket(/\/live$/, (socket) => {
      sockets.push(socket);
      socket.connectToServer().onMessage((message) => {
        socket.send(message);
        if (JSON.parse(message).type === "subscribed") subscribed.push(message);
      });
    });
  }
  const page = await sitDown(browser, game.host, game.id, { beforeLoad });
  await expect.poll(() => subscribed.length).toBe(2);
  await settled(page);

  page.on("request", (request) => paths.push(request.url().replace(service.url, "").replace(/\d+$/, "")));
  async function passAMinute() {
    await Promise.all([page.waitForResponse("**/orders?*"), page.clock.fastForward(60_000)]);
    await settled(page);
  }
  await passAMinute();
  // The line's hint is answered after all that the minute has set off.
  await ok(game.players[1].post(`${game.path}/chat`, { text: "Good evening" }));
  await page.getByText("Good evening").first().waitFor({ state: "attached" });
  const forTheLine = `${game.path}/chat?after=`;
  const forTheMinute = paths.filter((path) => path.startsWith("/v1/") && path !== forTheLine);
  expect(forTheMinute.sort()).toEqual([`${game.path}/orders?after=`, "/v1/me", "/v1/site"]);

  await sockets.at(-1).close();
  await expect.poll(() => subscribed.length).toBe(4);
  await settled(page);
  await passAMinute();
  await expect.poll(() => paths).toContain(`${game.path}/chat?limit=`);
});
