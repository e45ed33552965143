// Stands in for Lambda's runtime: loads the handler by its configured name, and answers one message with one result.
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [file, name] = process.argv[2].split(".");
const loading = import(pathToFileURL(resolve(`${file}.mjs`)).href);

const { now } = Date;

process.on("message", async ({ event, stoppedAt }) => {
  // A test that has stopped its date has stopped the function's too.
  Date.now = () => stoppedAt ?? now();
  const context = { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => 29_000 };
  const handler = (await loading)[name];
  process.send(await handler(event, context).catch((error) => ({ errorMessage: error.message })));
});
