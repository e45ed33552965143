// A process: dynalite on disk, and nothing else. Tells its parent its address.
import { startDynalite } from "../../cli/embedded-store.ts";
import { TABLES } from "../../functions/platform/store/tables.ts";

const store = await startDynalite({ log: TABLES.log.defaultName, state: TABLES.state.defaultName }, process.argv[2]);
process.send?.(store.endpoint);
process.on("disconnect", () => process.exit());
