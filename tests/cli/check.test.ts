import { execFile } from "node:child_process";
import { expect, test } from "vitest";
import { reservePort } from "../support/loopback.ts";
import { launch, MAIN } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { startFrontProxy } from "./front-proxy.ts";
import { failure, run } from "./run.ts";

const service = useService();

/** Runs the command through a proxy with this fault. Each run waits for a real clock, so the tests run side by side. */
async function checkThrough(fault, ...args) {
  const proxy = await startFrontProxy(fault);
  proxy.target = (await service.another({ HELP_PUBLIC_URL: proxy.url })).url;
  const { code, stdout } = await new Promise((resolve) =>
    execFile(process.execPath, [MAIN, "check", proxy.url, "--json", ...args], (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    ),
  );
  proxy.close();
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const failed = lines.filter(({ result }) => result === "failed");
  return { code, lines, causes: Object.fromEntries(failed.map(({ check, likelyCause }) => [check, likelyCause])) };
}

const without = (name) => (message) => void delete message.headers?.[name];
const refusing = (isRefused, status) => (request) => (isRefused(request) ? { status } : undefined);

function caching() {
  const kept = new Map();
  return {
    request: ({ method, path }) => (method === "GET" ? kept.get(path) : undefined),
    answer(answer, { method, path }) {
      if (method === "GET" && path.startsWith("/v1/games/")) kept.set(path, answer);
    },
  };
}

function rewritingExports(answer, { path }) {
  if (path.endsWith("/export")) answer.body = String(answer.body).replace('"pointsToWin":1', '"pointsToWin":2');
}

function addingCors({ headers }) {
  headers["access-control-allow-origin"] = ["*", "*"];
}

test.concurrent("a sound site passes every check, and the account is gone", async ({ expect }) => {
  const { code, lines } = await checkThrough({});
  const checks = [
    "api",
    "page",
    "cors",
    "sign-up",
    "token",
    "table",
    "304",
    "socket",
    "game",
    "export",
    "clock",
    "delete",
  ];
  expect(lines).toMatchObject(checks.map((check) => ({ check, result: "ok" })));
  expect(code).toBe(0);
});

test.concurrent.for([
  [
    "caches games, and keeps sockets silent",
    { ...caching(), sockets: "mute", timeout: "5" },
    { 304: "If-None-Match", socket: "holds back", game: "caches", clock: "caches" },
  ],
  [
    "loses the assets, If-None-Match, OPTIONS and DELETE, and rewrites bodies",
    {
      request(request) {
        without("if-none-match")(request);
        return refusing(
          ({ method, path }) => /OPTIONS|DELETE/.test(method) || path.startsWith("/assets"),
          403,
        )(request);
      },
      answer: rewritingExports,
    },
    { page: "every path", cors: "OPTIONS", 304: "If-None-Match", export: "rewrites", delete: "DELETE" },
  ],
  [
    "has a page of its own, drops ETag, refuses sockets and doubles the CORS header",
    {
      sockets: "refused",
      request: ({ path }) => (path === "/" ? { status: 200, headers: {}, body: "<h1>It works</h1>" } : undefined),
      answer(answer) {
        without("etag")(answer);
        addingCors(answer);
      },
    },
    { page: "only the API", cors: "adds its own", 304: "drops ETag", socket: "WebSockets" },
  ],
  [
    "drops Authorization, and hides ETag from other origins",
    { request: without("authorization"), answer: without("access-control-expose-headers") },
    { cors: "drops", token: "Authorization", delete: "Authorization" },
  ],
  ["has no service behind it", { request: () => ({ status: 502 }) }, { api: "not running" }],
  ["redirects", { request: () => ({ status: 301, headers: { location: "/new/" } }) }, { api: "that address" }],
])("notices a proxy that %s", async ([, fault, expected], { expect }) => {
  const { code, causes } = await checkThrough(fault, "--timeout", fault.timeout ?? "20");
  const words = Object.entries(expected).map(([check, cause]) => [check, expect.stringContaining(cause)]);
  expect(causes).toEqual(Object.fromEntries(words));
  expect(code).toBe(1);
});

test("a closed site needs its code", async () => {
  const { url } = await service.another({ HELP_SIGN_UP_CODE: "sesame" });
  expect(await run(["check", url])).toMatchObject({ code: 1, stdout: expect.stringContaining("--sign-up-code") });
  expect((await run(["check", url, "--sign-up-code", "barley"])).stdout).toContain("The code is wrong");
});

test("Ctrl-C still deletes the account, and links to another address get a note", async () => {
  const { url } = await service.another({ HELP_PUBLIC_URL: service.url, HELP_SIGN_UP_CODE: "sesame" });
  const check = launch(["check", `${url}/#/games/pasted`, "--sign-up-code", "sesame"]);
  await expect.poll(() => check.stdout).toContain(`Links and the socket lead to ${service.url}/`);
  check.child.kill("SIGINT");
  expect(await check.exited).toMatchObject({ code: 1, stdout: expect.stringMatching(/ok +delete .*\n$/) });
});

test("an address where nothing listens, or that is none, is named as the cause", async () => {
  const { code, stdout } = await run(["check", `http://127.0.0.1:${await reservePort()}`]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringMatching(/^failed +api .*Nothing listens there/) });
  expect(await run(["check", "play.example"])).toEqual(failure(2, "no http or https URL"));
});
