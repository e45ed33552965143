import { handler } from "../../functions/worker.ts";
import { run } from "./runtime.ts";

run(handler);
