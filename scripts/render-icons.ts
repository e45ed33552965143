// Renders the PNG icons from icon.svg. Run it after changing that: `npx tsx scripts/render-icons.ts`.
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

const browser = await chromium.launch({
  executablePath: await findBrowser(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
});
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A maskable icon fills its corners: the device cuts its own shape.
  await page.setContent(`<body style="margin: 0; background: #0f4c5c">${readFileSync("web/public/icon.svg", "utf8")}`);
  await page.screenshot({ path: `web/public/icon-${size}.png` });
}
await browser.close();
