import { expect, test } from "vitest";
import { appNameOf } from "../../functions/accounts/oauth/app-name.ts";
import { ok, outcome, signUp, tally, via } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_RATE_LIMIT: "off" });

// The example of RFC 7636, appendix B.
const VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CONSENT = {
  clientId: "An app",
  redirectUri: "https://app.example/back?tab=1",
  scope: "play",
  codeChallenge: "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
};

const consent = (player, changes = {}) => player.post("/v1/oauth/codes", { ...CONSENT, ...changes });
const codeFor = async (player, changes?) => (await ok(consent(player, changes))).code;

const formFor = (code, changes = {}) =>
  new URLSearchParams({
    ...{ grant_type: "authorization_code", code, code_verifier: VERIFIER },
    ...{ client_id: CONSENT.clientId, redirect_uri: CONSENT.redirectUri, ...changes },
  });

async function send(url, body) {
  const response = await fetch(`${url}/oauth/token`, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}
const trade = (url, code, changes?) => send(url, formFor(code, changes));

const refused = (error, reason) => ({ status: 400, error, error_description: expect.stringContaining(reason) });

test.each([
  ["https://app.example:8443/back?a=b", "https://app.example:8443"],
  ["https://bücher.example/", "https://xn--bcher-kva.example"],
  ["http://127.0.0.1:8080/", "http://127.0.0.1:8080"],
  ["http://[::1]/", "http://[::1]"],
  ["http://localhost:5173/", "http://localhost:5173"],
  ["org.example.app:/back", "org.example.app"],
  ["http://app.example/", undefined],
  ["http://127.0.0.1.app.example/", undefined],
  ["http://localhost@app.example/", undefined],
  ["https://club.example@app.example/", undefined],
  ["https://app.example\\.club.example/", undefined],
  ["https://app.example/#", undefined],
  ["java\nscript:alert(1.5)", undefined],
  ["javascript:alert(1.5)", undefined],
  ["data:text/html,a.b", undefined],
  ["myapp://back.example", undefined],
  ["/back", undefined],
])("the app at %j is called %s", (redirectUri, name) => {
  expect(appNameOf(redirectUri)).toBe(name);
});

test("the authorization endpoint leads to the consent page, and sends no fault to the app", async () => {
  const ask = (changes) => {
    const query = new URLSearchParams({
      ...{ response_type: "code", client_id: "An app", redirect_uri: CONSENT.redirectUri },
      ...{ code_challenge: CONSENT.codeChallenge, code_challenge_method: "S256", ...changes },
    });
    return fetch(`${service.url}/oauth/authorize?${query}`, { redirect: "manual" });
  };
  expect((await ask({})).headers.get("location")).toMatch(/^\.\.\/#\/authorize\?.*scope=read&/);
  for (const [name, value] of [
    ["response_type", "token"],
    ["client_id", ""],
    ["redirect_uri", "http://app.example/"],
    ["scope", "read manage"],
    ["code_challenge", `${CONSENT.codeChallenge}=`],
    ["code_challenge_method", "plain"],
    ["code_challenge_method", ""],
  ]) {
    const answer = await ask({ [name]: value });
    expect([answer.status, (await answer.json()).errors]).toMatchObject([400, [{ pointer: `/${name}` }]]);
  }
});

test.each([
  ["An app", "An+app:", 200],
  ["An app", "An%20app:unused", 200],
  ["https://app.example/a+b", "https%3A%2F%2Fapp.example%2Fa%2Bb:", 200],
  ["https://app.example/a+b", "https://app.example/a+b:", 200],
  ["An app", "Another%:", 400],
])("the client %j with only the Basic header %j gets %i", async (clientId, credentials, status) => {
  const body = formFor(await codeFor(await signUp(service.url), { clientId }));
  body.delete("client_id");
  const headers = { authorization: `Basic ${btoa(credentials)}` };
  expect((await fetch(`${service.url}/oauth/token`, { method: "POST", body, headers })).status).toBe(status);
});

test("only a manage token consents, and never to manage", async () => {
  const player = await signUp(service.url);
  expect(await outcome(consent(player, { scope: "manage" }))).toBe("400 invalid-request");
  expect(await outcome(consent(player, { redirectUri: "http://app.example/" }))).toBe("400 invalid-request");
  const app = via(player, service.url, (await trade(service.url, await codeFor(player))).access_token);
  expect(await outcome(consent(app))).toBe("403 insufficient-scope");
  const granted = await trade(service.url, await codeFor(player, { scope: "read" }));
  expect(granted).toMatchObject({ status: 200, token_type: "Bearer", scope: "read" });
  const reader = via(player, service.url, granted.access_token);
  expect(await outcome(reader.post("/v1/games", { seats: 3 }))).toBe("403 insufficient-scope");
});

test("faulty token requests are refused in the standard's shapes, and of racing ones a single one wins", async () => {
  const { url } = service;
  const player = await signUp(url);
  const code = await codeFor(player);
  expect(await trade(url, code, { grant_type: "password" })).toEqual(refused("unsupported_grant_type", "grant_type"));
  expect(await trade(url, code, { code_verifier: "" })).toEqual(refused("invalid_request", "code_verifier"));
  expect(await trade(url, code, { client_id: "Another" })).toEqual(refused("invalid_grant", "client_id"));
  expect(await trade(url, "made-up")).toEqual(refused("invalid_grant", "unknown"));
  expect(await send(url, `${formFor(code)}&code=again`)).toEqual(refused("invalid_request", "twice"));
  expect(await send(url, JSON.stringify({ code }))).toEqual(refused("invalid_request", "send a form"));
  expect(await send(url, "a".repeat(70_000))).toEqual(refused("invalid_request", "64 KB"));
  const answers = await Promise.all(Array.from({ length: 6 }, () => trade(url, code)));
  expect(tally(answers.map(({ status }) => status))).toEqual({ 200: 1, 400: 5 });
  expect((await ok(player.get("/v1/me/tokens"))).items).toMatchObject([{ name: "Sign-up" }]);
});

test("a second use of a code ends the token of the first, but only with the right verifier", async () => {
  const player = await signUp(service.url);
  const code = await codeFor(player);
  const app = via(player, service.url, (await trade(service.url, code)).access_token);
  await trade(service.url, code, { code_verifier: "w".repeat(43) });
  expect(await outcome(app.get("/v1/me"))).toBe("200");
  expect(await trade(service.url, code)).toEqual(refused("invalid_grant", "has been used"));
  expect(await outcome(app.get("/v1/me"))).toBe("401 unauthenticated");
});

test("a code ends after a minute, with its token and with its account; an address's tries are capped", async () => {
  const { url } = await manualService({ env: { HELP_LIMITS: "signInsPerMinute=3" } });
  const [slow, signedOut, deleted] = await Promise.all([signUp(url), signUp(url), signUp(url)]);
  const late = await codeFor(slow);
  travelTo(Date.now() + 61_000);
  expect(await trade(url, late)).toEqual(refused("invalid_grant", "a minute"));

  const codes = [await codeFor(signedOut), await codeFor(deleted)];
  await ok(signedOut.delete(`/v1/me/tokens/${(await ok(signedOut.get("/v1/me"))).tokenId}`));
  await ok(deleted.delete("/v1/me"));
  for (const code of codes) expect(await trade(url, code)).toEqual(refused("invalid_grant", "signed out"));
  expect(await trade(url, late)).toMatchObject({ status: 429, error: "temporarily_unavailable" });
});

test("apps count against the cap on tokens", async () => {
  const player = await signUp(service.url);
  const early = await codeFor(player);
  for (let count = 1; count < 200; count++) await ok(player.post("/v1/me/tokens", { name: "Bot", scopes: ["read"] }));
  expect(await outcome(consent(player))).toBe("409 limit-reached");
  expect(await trade(service.url, early)).toEqual(refused("invalid_grant", "200 tokens"));
});

test("a site under a path is described at both well-known addresses, and in its spec", async () => {
  const { url } = await service.another({ HELP_PUBLIC_URL: "https://club.example/games/help" });
  const known = "/.well-known/oauth-authorization-server";
  for (const path of [`${known}/games/help`, `/games/help${known}`]) {
    expect(await (await fetch(url + path)).json()).toMatchObject({
      issuer: "https://club.example/games/help",
      token_endpoint: "https://club.example/games/help/oauth/token",
    });
  }
  expect((await fetch(`${url}${known}/other`)).status).toBe(404);
  const { components } = await (await fetch(`${url}/games/help/openapi.json`)).json();
  expect(components.securitySchemes.oauth.flows.authorizationCode).toMatchObject({
    authorizationUrl: "/games/help/oauth/authorize",
    tokenUrl: "/games/help/oauth/token",
  });
});
