// Dumps that earlier releases wrote. Never change one: add another, with HELP_RECORD_DUMP=<name>.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { manualService, travelTo } from "../support/manual-service.ts";
import { expectWhole } from "./expect-whole.ts";
import { populate } from "./populate.ts";
import { run } from "./run.ts";

const FOLDER = "tests/fixtures/store";
const dumps = readdirSync(FOLDER).flatMap((file) => /^(.*)\.jsonl$/.exec(file)?.[1] ?? []);

test.runIf(process.env.HELP_RECORD_DUMP)("a new dump is recorded", async () => {
  const name = `${FOLDER}/${process.env.HELP_RECORD_DUMP}`;
  const service = await manualService({ dynamo: true });
  writeFileSync(`${name}.expected.json`, `${JSON.stringify(await populate(service))}\n`, { flag: "wx" });
  expect((await run(["backup", `${name}.jsonl`], service.store.env)).code).toBe(0);
});

test.each(dumps)("the dump %s opens whole", async (name) => {
  const expected = JSON.parse(readFileSync(`${FOLDER}/${name}.expected.json`, "utf8"));
  const service = await manualService({ dynamo: true });
  expect(await run(["restore", `${FOLDER}/${name}.jsonl`], service.store.env)).toMatchObject({ code: 0, stderr: "" });
  // On the day of the dump, none of its clocks has run out.
  travelTo(expected.madeAt);
  await expectWhole(service, expected);
});
