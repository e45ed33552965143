import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { describe, expect, test } from "vitest";
import { readSettings } from "../../functions/platform/settings.ts";
import { outcome, signUp, via } from "../support/api.ts";
import { useMailServer } from "../support/mail-server.ts";
import { WITH_OPERATOR } from "../support/operator.ts";
import { launchServer } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { examplesAt } from "./pages.ts";
import { readerAt } from "./reader.ts";

const mail = useMailServer({ ...WITH_OPERATOR });
const service = useService(mail.env);

const at = (place) => examplesAt(`docs/operators/${place}`);

describe.skipIf(process.platform === "win32")("in a shell", () => {
  test("a backup is taken, tried out, and restored in the site's place", async () => {
    const { folder, addCommand, sh } = readerAt("");
    const here = (script) => sh(script.replaceAll("/var/lib", folder));
    const start = (name) => launchServer({ HELP_DATA_DIR: join(folder, name) });
    const site = await start("help-game");
    const before = await signUp(site.url);
    await here(at("backup.md#backup")[0]);
    const after = await signUp(site.url);
    await site.kill();

    const [tryOut, putBack] = at("backup.md#restoring");
    expect(await here(tryOut)).toContain("Restored");
    const nightly = readdirSync(folder).find((name) => /^help-backup-.*\.jsonl$/.test(name));
    mkdirSync(join(folder, "help-game-backups"));
    renameSync(join(folder, nightly), join(folder, "help-game-backups/FILE"));
    for (const needsRoot of ["systemctl", "chown"]) addCommand(needsRoot, "true");
    await here(putBack);
    const { url } = await start("help-game");
    const outcomes = [before, after].map((player) => outcome(via(player, url).get("/v1/me")));
    expect(await Promise.all(outcomes)).toEqual(["200", "401 unauthenticated"]);
  });

  test("the operator's token finds the players, and passes on a bounce", async () => {
    const player = await signUp(service.url, "Gone");
    await mail.confirm(player, "gone@example.org");
    const { sh } = readerAt(service.url, WITH_OPERATOR);
    expect(await sh(at("admin.md#the-token")[0].replace("…", "$HELP_OPERATOR_TOKEN"))).toContain(player.id);
    await sh(at("mail.md#bounces-and-complaints")[0]);
    expect((await player.get("/v1/me/email")).body.stopped).toBe("bounce");
  });
});

test("the examples of settings are taken", () => {
  const lines = [...at("mail.md#through-an-smtp-server"), ...at("limits.md#changing-a-cap")].join("");
  expect(readSettings({ ...parseEnv(lines), HELP_PUBLIC_URL: service.url })).toMatchObject({
    mail: { from: "The Tuesday club <game@example.org>", smtpUrl: expect.stringMatching(/^smtps:/) },
    limits: { gamesPerDay: 2000, workPerDay: Number.POSITIVE_INFINITY },
  });
});
