// The page's routes stand after a `#`. A chat program may escape that sign or drop it, and the route then reaches the
// server as a path. The local server and CloudFront both send the browser back to the page.

/**
 * Where a browser that asks for this path should go, or undefined if the path is no link of the page's. The address
 * is relative, so it also holds behind a proxy that adds a path. CloudFront runs this function's own text, so it
 * must refer to nothing outside itself.
 */
export function wayBackFrom(path: string, query: string): string | undefined {
  const top = "../".repeat(path.split("/").length - 2) || "./";
  if (/^\/+(%(25)?23|(games|replay|clubs|sign-in)(\/|$))/.test(path)) return `${top}#${path}${query && `?${query}`}`;
  return /^\/([^\w%]|%\w\w)+$/.test(path) ? top : undefined;
}
