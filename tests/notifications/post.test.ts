import { expect, test } from "vitest";
import { post } from "../../functions/notifications/post.ts";
import { startReceiver } from "../support/receiver.ts";

const outgoing = { headers: {}, body: Buffer.from("{}") };

test("without the setting, loopback is not called", async () => {
  const { url, requests } = await startReceiver();
  expect(await post(url, outgoing, false)).toEqual({ status: null, error: "address-refused" });
  expect(requests).toEqual([]);
});

test("the socket goes to the pinned address, under the URL's name", async () => {
  const { port, requests } = await startReceiver();
  expect(await post(`http://pinned.localhost:${port}/`, outgoing, true)).toEqual({ status: 204, error: null });
  expect(requests[0].headers.host).toBe(`pinned.localhost:${port}`);
});

test("a redirect is not followed", async () => {
  const target = await startReceiver();
  const { url } = await startReceiver((_, response) => response.setHeader("location", target.url) && 307);
  expect(await post(url, outgoing, true)).toEqual({ status: 307, error: null });
  expect(target.requests).toEqual([]);
});

test("an endless body is not waited for", async () => {
  const { url, requests } = await startReceiver((_, response) => void response.writeHead(200).write("more"));
  expect(await post(url, outgoing, true)).toEqual({ status: 200, error: null });
  await expect.poll(() => requests[0].open).toBe(false);
});

test("a name without an address, a dropped connection and a switch of protocols are unreachable", async () => {
  const unreachable = { status: null, error: "unreachable" };
  expect(await post("https://hook.example/", outgoing, true, async () => [])).toEqual(unreachable);
  const dropping = await startReceiver((_, response) => void response.destroy());
  expect(await post(dropping.url, outgoing, true)).toEqual(unreachable);
  const switching = await startReceiver(
    (_, response) => response.setHeader("connection", "upgrade").setHeader("upgrade", "x") && 101,
  );
  expect(await post(switching.url, outgoing, true)).toEqual(unreachable);
});
