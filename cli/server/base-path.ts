// Serves the site under the path that HELP_PUBLIC_URL ends with, such as /help.
import type { RequestListener } from "node:http";

/** It is empty for a site at the top of its host. */
export const basePathOf = (publicUrl: string): string => new URL(publicUrl).pathname.replace(/\/+$/, "");

/** Some proxies strip the path and some keep it, so a request may come with or without it. */
const withoutBasePath = (target: string, basePath: string): string =>
  target.startsWith(`${basePath}/`) ? target.slice(basePath.length) : target;

export function underBasePath(basePath: string, listener: RequestListener): RequestListener {
  if (!basePath) return listener;
  return (request, response) => {
    const target = request.url ?? "/";
    if (target.split("?")[0] === basePath) {
      // The page finds its files relative to its own address, which must therefore end with a slash.
      response.writeHead(308, { location: `${basePath}/` }).end();
      return;
    }
    request.url = withoutBasePath(target, basePath);
    listener(request, response);
  };
}
