import type { Services } from "../../functions/services.ts";
import { queryItems } from "../../functions/store/dynamo.ts";
import { scanItems } from "../../functions/store/scan.ts";
import type { Progress } from "../io/progress.ts";
import { createTally, type Entry, entryOf, FORMAT, FORMAT_VERSION, type Footer } from "./format.ts";

export async function writeBackup(
  services: Services,
  write: (lines: AsyncIterable<string>) => Promise<void>,
  progress: Progress,
): Promise<Footer> {
  const tally = createTally();
  async function* lines() {
    const header = { format: FORMAT, formatVersion: FORMAT_VERSION, createdAt: new Date().toISOString() };
    tally.add(header);
    yield asciiLine(header);
    let done = 0;
    for await (const entry of entriesIn(services)) {
      tally.add(entry, entry.table);
      yield asciiLine(entry);
      progress("Backing up items", ++done);
    }
    yield asciiLine(tally.footer());
  }
  await write(lines());
  return tally.footer();
}

/** ASCII passes unharmed through a shell that takes it for another code page. */
const asciiLine = (value: unknown) =>
  `${JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** The state comes first, so that beside a live service no row is ahead of the log. */
async function* entriesIn({ dynamo, settings: { tables } }: Services): AsyncGenerator<Entry> {
  for await (const item of scanItems(dynamo, { TableName: tables.state })) {
    yield entryOf("state", item);
  }
  // A scan promises no order, and could miss an item yet see its successor. A query reads a growing game without gaps.
  const seen = new Set<string>();
  for await (const { game } of scanItems(dynamo, { TableName: tables.log, ProjectionExpression: "game" })) {
    if (!game?.S || seen.has(game.S)) continue;
    seen.add(game.S);
    const items = queryItems(dynamo, {
      TableName: tables.log,
      KeyConditionExpression: "game = :game",
      ExpressionAttributeValues: { ":game": game },
    });
    for await (const item of items) yield entryOf("log", item);
  }
}
