// Serves the built browser client, as CloudFront does on AWS.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { CACHE_CONTROL, SECURITY_HEADERS } from "../../web/security-headers.ts";
import { wayBackFrom } from "../../web/stray-links.ts";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/** A plain name, at the top or in assets/. Nothing is decoded, so no path can leave the folder. */
const SITE_PATH = /^\/(assets\/)?[\w-][\w.-]*$/;

interface SiteFile {
  modified: number;
  etag: string;
  plain: Uint8Array<ArrayBuffer>;
  gzipped: Uint8Array<ArrayBuffer>;
}

/** The folder is found through the package's own name, which works from the sources, from dist/ and when installed. */
const builtSite = () => join(dirname(createRequire(import.meta.url).resolve("help-game/package.json")), "dist/web");

/** Answers a request for one of the site's files. Any other request gets undefined, and is the API's. */
export function createSite(folder = builtSite()) {
  const files = new Map<string, SiteFile>();

  /** Looks at the disk each time, so that a new build needs no restart. */
  async function load(path: string): Promise<SiteFile | undefined> {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) return undefined;
    const known = files.get(path);
    if (known?.modified === found.mtimeMs) return known;
    const plain = await readFile(path);
    const etag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 22)}"`;
    const file = { modified: found.mtimeMs, etag, plain, gzipped: await promisify(gzip)(plain, { level: 9 }) };
    files.set(path, file);
    return file;
  }

  return async (request: Request): Promise<Response | undefined> => {
    if (request.method !== "GET" && request.method !== "HEAD") return undefined;
    const { pathname, search } = new URL(request.url);
    const location = request.headers.get("accept")?.includes("text/html") && wayBackFrom(pathname, search.slice(1));
    if (location) return new Response(null, { status: 302, headers: { ...SECURITY_HEADERS, location } });

    const path = pathname === "/" ? "/index.html" : pathname;
    const type = TYPES[extname(path)];
    const file = type && SITE_PATH.test(path) && (await load(join(folder, path)));
    if (!file) return undefined;

    const headers = new Headers({
      ...SECURITY_HEADERS,
      "cache-control": path.startsWith("/assets/") ? CACHE_CONTROL.hashed : CACHE_CONTROL.other,
      etag: file.etag,
      vary: "Accept-Encoding",
    });
    if (request.headers.get("if-none-match")?.includes(file.etag)) return new Response(null, { status: 304, headers });
    const compress = acceptsGzip(request) && file.gzipped.length < file.plain.length;
    const body = compress ? file.gzipped : file.plain;
    if (compress) headers.set("content-encoding", "gzip");
    headers.set("content-type", type);
    headers.set("content-length", String(body.length));
    return new Response(request.method === "HEAD" ? null : body, { headers });
  };
}

const acceptsGzip = ({ headers }: Request) =>
  /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers.get("accept-encoding") ?? "");
