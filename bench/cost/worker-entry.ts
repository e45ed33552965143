import { handler } from "../../functions/worker/lambda.ts";
import { run } from "./runtime.ts";

run(handler);
