import { handler } from "../../functions/api/lambda.ts";
import { run } from "./runtime.ts";

run(handler);
