import { handler } from "../../functions/api.ts";
import { run } from "./runtime.ts";

run(handler);
