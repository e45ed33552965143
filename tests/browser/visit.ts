import { readFile } from "node:fs/promises";

/** A screen, in a browser that holds the session as the first release stored it. */
export function visitAs(browser, { url, id, name, token, unsavedCode = undefined }, link = "", options = {}) {
  const session = { id, name, token, recoveryCode: unsavedCode };
  return browser.newPage(`${url}/#/${link}`, { stored: { session }, ...options });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The content of the file that a button offers. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

export const chooseFile = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(content) });
