// Checks of what a proxy or a CDN in front of the service most often breaks.
import { type Account, ask, Finding, type Target } from "./target.ts";

export async function checkHealth(target: Target): Promise<string> {
  const { status, headers, text } = await ask(target, "healthz");
  const location = headers.get("location");
  if (location) throw new Finding(`/healthz redirects to ${location}`, "The site lives there: check that address");
  if (status === 200 && /"status":\s*"ok"/.test(text)) return "The API answers, and reaches its store";
  const seen = `/healthz answers ${status}, and not that all is well`;
  if (status < 500) throw new Finding(seen, "The address or its path is wrong, or the proxy does not pass on /healthz");
  throw new Finding(seen, "The service is not running behind the proxy, or cannot reach its store. Read its log");
}

export async function checkPage(target: Target): Promise<string> {
  const page = await ask(target, "./");
  const files = [...page.text.matchAll(/(?:src|href)="([^":]*assets\/[^"]+)"/g)].flatMap(([, file]) => file ?? []);
  if (page.status !== 200 || !files.some((file) => file.endsWith(".js"))) {
    throw new Finding(
      `${target.url}/ answers ${page.status}, and not with the game's page`,
      "The proxy passes on only the API, or the page was not built or uploaded",
    );
  }
  for (const file of [...files, "sw.js"]) {
    const { status, headers } = await ask(target, file);
    const type = headers.get("content-type") ?? "no type";
    if (status !== 200 || !type.includes(file.endsWith(".css") ? "text/css" : "javascript")) {
      throw new Finding(
        `The page's file ${file} answers ${status}, with ${type}`,
        "The proxy does not pass on every path below the site's, or serves a page from another release",
      );
    }
  }
  return "The page, its scripts and its styles load";
}

export async function checkNotModified(target: Target, { token }: Account, gameId: string): Promise<string> {
  const path = `v1/games/${gameId}`;
  const authorization = `Bearer ${token}`;
  const tag = (await ask(target, path, { headers: { authorization } })).headers.get("etag");
  if (!tag) throw new Finding("A game comes without an ETag", "The proxy drops ETag, as some do when they compress");
  const { status } = await ask(target, path, { headers: { authorization, "if-none-match": tag } });
  if (status === 304) return "An unchanged game answers 304";
  throw new Finding(`An unchanged game answers ${status}, not 304`, "The proxy drops If-None-Match, or alters ETag");
}

const OTHER_ORIGIN = "https://client.example";

/** Asks as a browser would for a page on another origin: first whether it may send a move, then for an answer. */
export async function checkCors(target: Target): Promise<string> {
  const wanted = ["authorization", "content-type", "idempotency-key"];
  const preflight = await ask(target, "v1/games", {
    method: "OPTIONS",
    headers: {
      origin: OTHER_ORIGIN,
      "access-control-request-method": "POST",
      "access-control-request-headers": wanted.join(","),
    },
  });
  if (preflight.status >= 300) {
    throw new Finding(`A preflight answers ${preflight.status}`, "The proxy does not pass on OPTIONS requests");
  }
  const answer = await ask(target, "v1/games", { headers: { origin: OTHER_ORIGIN } });
  const cause = "The proxy drops the service's Access-Control headers, or adds its own";
  for (const { headers } of [preflight, answer]) {
    const allowed = headers.get("access-control-allow-origin");
    if (allowed !== "*" && allowed !== OTHER_ORIGIN) {
      throw new Finding(`Access-Control-Allow-Origin is ${allowed ?? "missing"}`, cause);
    }
  }
  const lacking = [
    ...wanted.filter((name) => !lists(preflight.headers, "access-control-allow-headers", name)),
    ...["etag", "retry-after"].filter((name) => !lists(answer.headers, "access-control-expose-headers", name)),
  ];
  if (lacking.length > 0) throw new Finding(`A page on another origin may not use ${lacking.join(", ")}`, cause);
  return "A page on another origin may call the API";
}

const lists = (headers: Headers, header: string, name: string) => headers.get(header)?.toLowerCase().includes(name);
