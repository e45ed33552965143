// The page at /docs. Swagger UI fills it, from files that web/reference/ adds to the site.

export const DOCS_PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>The HELP! API</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="swagger-ui.css" />
    <link rel="stylesheet" href="reference.css" />
    <script defer src="swagger-ui-bundle.js"></script>
    <script defer src="reference.js"></script>
  </head>
  <body>
    <header>
      <a href="./">The game</a>
      <a href="openapi.yaml">openapi.yaml</a>
      <a href="openapi.json">openapi.json</a>
      <span>To try a request, get a token from <code>signUp</code>, and enter it under “Authorize”.</span>
    </header>
    <main id="reference">This page shows openapi.yaml, and needs JavaScript for that.</main>
  </body>
</html>
`;

/**
 * A sandbox without `allow-same-origin` gives the page an opaque origin. So the library's code cannot reach the token
 * that the game's page stores, and it can talk to this site alone.
 */
export function docsPolicy(publicUrl: string): string {
  // Not every browser lets 'self' stand for the site once the origin is opaque.
  const site = `'self' ${new URL(publicUrl).origin}`;
  return [
    "sandbox allow-scripts allow-forms allow-downloads allow-popups",
    "default-src 'none'",
    `script-src ${site}`,
    `style-src ${site}`,
    `img-src ${site} data:`,
    `connect-src ${site}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}
