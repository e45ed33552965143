// From an operation of openapi.yaml to requests: a plan is drawn first, then filled in with real values.
import fc from "fast-check";
import { signUp } from "../support/api.ts";
import { damage, damaged, valid } from "./fuzz-values.ts";

const SPOILERS = ["body", "body", "body", "parameter", "parameter", "drawn", "other-game", "token", "bytes", "type"];

export function plansFor({ parameters = [], requestBody }) {
  const drawn = (place) => {
    const entries = parameters.filter((parameter) => parameter.in === place);
    const field = ({ schema }) =>
      place === "path" ? valid(schema) : fc.option(valid(schema), { nil: undefined, freq: 2 });
    return fc.record(Object.fromEntries(entries.map((parameter) => [parameter.name, field(parameter)])));
  };
  return fc.record({
    path: drawn("path"),
    query: drawn("query"),
    header: drawn("header"),
    body: requestBody ? valid(requestBody.content["application/json"].schema) : fc.constant(undefined),
    spoiler: fc.oneof(fc.constant("none"), fc.constant("plain"), {
      weight: 4,
      arbitrary: fc.constantFrom(...SPOILERS),
    }),
    damage,
    pick: fc.nat(),
    bytes: fc.uint8Array(),
  });
}

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const present = (values) => Object.entries(values).filter(([, value]) => value !== undefined);
const encoded = (value) => encodeURIComponent(asText(value ?? null).toWellFormed());
const among = (choices, pick) => choices[pick % choices.length];

/** The service would call these fields. Without a colon, text is no URL. */
function confined(body, receiverUrl) {
  const safe = (value) => (typeof value === "string" && value !== receiverUrl ? value.replaceAll(":", "") : value);
  const fields = ["url", "endpoint"].filter((field) => body?.[field] !== undefined);
  if (fields.length === 0) return body;
  return { ...body, ...Object.fromEntries(fields.map((field) => [field, safe(body[field])])) };
}

export async function requestOf(operation, plan, { url, receiverUrl, world, cursors }) {
  const { spoiler, pick } = plan;
  const real = await world.needsOf(operation.operationId, pick);
  let { body } = plan;
  let token = real.player?.token;
  const parts = { path: { ...plan.path }, query: { ...plan.query }, header: { ...plan.header } };

  if (spoiler !== "drawn") {
    if (real.body) body = { ...body, ...real.body };
    for (const name of Object.keys(parts.path)) parts.path[name] = real[name];
    if (parts.query.cursor !== undefined) parts.query.cursor = among(cursors, pick);
    if (parts.header["Help-Invite"] !== undefined) parts.header["Help-Invite"] = real.invite;
  } else if (real.id && pick % 2) parts.path.id = real.id;

  if (spoiler === "plain") {
    Object.assign(parts, { query: { limit: "limit" in parts.query ? 1 : undefined }, header: {} });
    body = real.body ?? operation.requestBody?.content["application/json"].example ?? body;
  }
  if (spoiler === "body") body = damaged(body, plan.damage);
  if (spoiler === "other-game") parts.path.id = among(world.otherIds, pick);
  if (spoiler === "token") token = among([undefined, "x", `${token}x`, world.readToken], pick);
  if (spoiler === "token" && pick % 3 === 0) token = (await signUp(url)).token;
  if (spoiler === "parameter" && operation.parameters) {
    const { in: place, name } = among(operation.parameters, pick);
    parts[place][name] = damaged(parts[place][name], plan.damage);
  }
  // A long wait is valid, but only passes time.
  if (parts.query.wait > 0.02 && parts.query.wait <= 25) parts.query.wait = 0.02;

  // `fetch` would fold an empty or dotted segment into another path, and refuses headers that are not Latin-1.
  const segment = (_, name) => encoded(parts.path[name]).replace(/^\.{0,2}$/, "-");
  const query = present(parts.query).map(([name, value]) => `${name}=${encoded(value)}`);
  const headers = Object.fromEntries(
    present(parts.header).map(([name, value]) => [name, asText(value).replace(/[^ -~\xa0-\xff]/g, "\xff")]),
  );
  if (token) headers.authorization = `Bearer ${token}`;
  if (spoiler === "type") headers["content-type"] = among(["text/plain", "", "application/json; charset=x"], pick);

  let raw = JSON.stringify(confined(body, receiverUrl));
  if (spoiler === "bytes") raw = among([plan.bytes, raw?.slice(0, -1), "[".repeat(5000), "null"], pick);
  return {
    target: operation.path.replace(/{(\w+)}/g, segment) + (query.length > 0 ? `?${query.join("&")}` : ""),
    headers,
    raw: operation.method === "GET" ? undefined : raw,
  };
}
