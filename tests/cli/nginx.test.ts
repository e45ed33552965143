// deploy/nginx.conf in a real nginx, with only its ports, files and path changed.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { reservePort } from "../support/loopback.ts";
import { WITH_OPERATOR } from "../support/operator.ts";
import { scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { run } from "./run.ts";

const service = useService();
const isInstalled = (command, flag) => spawnSync(command, [flag]).status === 0;
const canRun = process.platform !== "win32" && isInstalled("nginx", "-v") && isInstalled("openssl", "version");

function makeCertificate(folder) {
  const subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  const command = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem ${subject}`;
  execFileSync("openssl", command.split(" "), { cwd: folder, stdio: "ignore" });
  return join(folder, "fullchain.pem");
}

async function startNginx(folder, port, upstream) {
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("server 127.0.0.1:3000", `server ${new URL(upstream).host}`)
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80", `listen 127.0.0.1:${await reservePort()}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/letsencrypt\/live\/play.example.org|\/var\/log\/nginx/g, folder)
    .replace(/location \/ (?={\s+proxy_pass)/, "location /help/ ");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid pid; error_log error.log info; events {} http { access_log off; ${temporary.join(" ")}\n${site}}`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const closed = once(nginx, "close");
  onTestFinished(() => nginx.kill() && closed);
}

test.skipIf(!canRun)("a site under a path passes the check through nginx with TLS, and takes 2 MB", async () => {
  const folder = scratchFolder();
  const certificate = makeCertificate(folder);
  const port = await reservePort();
  const url = `https://127.0.0.1:${port}/help`;
  const instance = await service.another({ ...WITH_OPERATOR, HELP_PUBLIC_URL: url, HELP_TRUSTED_PROXIES: "127.0.0.1" });
  await startNginx(folder, port, instance.url);

  async function post(path, body, headers = {}) {
    const options = { method: "POST", headers, ca: readFileSync(certificate) };
    return json((await once(request(url + path, options).end(body), "response"))[0]);
  }
  const { token } = await vi.waitFor(() => post("/v1/players?secret", '{"name":"North"}'), { timeout: 30_000 });
  const largeImport = JSON.stringify({ padding: "x".repeat(1_900_000) });
  expect(await post("/v1/replays", largeImport, { authorization: `Bearer ${token}` })).toMatchObject({
    code: "invalid-export",
  });

  async function scrape(bearer) {
    const options = { headers: { authorization: `Bearer ${bearer}` }, ca: readFileSync(certificate) };
    return (await once(request(`${url}/metrics`, options).end(), "response"))[0].resume().statusCode;
  }
  expect([await scrape(WITH_OPERATOR.HELP_OPERATOR_TOKEN), await scrape(token)]).toEqual([200, 401]);

  const { code, stdout } = await run(["check", url], { NODE_EXTRA_CA_CERTS: certificate });
  expect(stdout).toMatch(/^(ok .*\n)+$/);
  expect(code).toBe(0);
  expect((await run(["check", url])).stdout).toContain("The TLS certificate or its chain is not right");
  expect(readFileSync(join(folder, "help-game.log"), "utf8")).toContain("POST /help/v1/players 201");
});

test.skipIf(!canRun)("nginx logs why the service does not answer, and no key or code", async () => {
  const folder = scratchFolder();
  const ca = readFileSync(makeCertificate(folder));
  const port = await reservePort();
  await startNginx(folder, port, `http://127.0.0.1:${await reservePort()}`);
  const paths = {
    "/help/v1/unsubscribe/north-SECRET": "/help/v1/unsubscribe",
    "/help/v1/%75nsubscribe//north-SECRET": "/help/v1/unsubscribe",
    "/help/sign-in?code=SECRET": "/help/sign-in",
    "/help/games/abc%3Finvite=SECRET": "/help/games/abc",
    "/help/%23/mail/unsubscribe%3Fcode%3DSECRET": "/help/",
    "/help/v1/players": "/help/v1/players",
  };
  for (const path of Object.keys(paths)) {
    const send = () => once(request({ host: "127.0.0.1", port, path, method: "POST", ca }).end(), "response");
    (await vi.waitFor(send, { timeout: 30_000 }))[0].resume();
  }
  const read = (name) => readFileSync(join(folder, name), "utf8");
  await expect.poll(() => read("help-game.log").match(/(?<=POST )\S+(?= 502 )/g)).toEqual(Object.values(paths));
  expect(read("help-game-error.log")).toMatch(/Connection refused.*POST \/help\/v1\/players /);
  expect(["help-game.log", "help-game-error.log", "error.log"].map(read).join("")).not.toContain("SECRET");
});

test.skipIf(!canRun || process.platform !== "linux")("the manual's step lifts Debian's limit on connections", () => {
  const file = join(scratchFolder(), "nginx.conf");
  writeFileSync(file, `pid ${file}.pid;\n\nevents {\n\tworker_connections 768;\n\t# multi_accept on;\n}\n`);
  const [step] = /^sed -zi .*?nginx\.conf$/ms.exec(readFileSync("docs/operators/one-machine.md", "utf8"));
  // An operator may well take it twice.
  execFileSync("sh", ["-c", `${step}\n${step}`.replaceAll("/etc/nginx/nginx.conf", file)]);
  const { stdout, status } = spawnSync("nginx", ["-T", "-c", file, "-e", "stderr"], { encoding: "utf8" });
  expect([status, stdout.match(/worker_\w+ \d+/g)]).toEqual([
    0,
    ["worker_rlimit_nofile 32768", "worker_connections 16384"],
  ]);
});
