// Loaded into the command by `runUntilKilled`. It looks at a folder between the steps that change one.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import Database from "libsql";
import Connection from "libsql/promise";

const { folder, pattern, bytes = 0, afterMs } = JSON.parse(process.env.TEST_KILL_AT);

const sizeOf = (name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size;
const isThere = () => fs.readdirSync(folder).some((name) => RegExp(pattern).test(name) && sizeOf(name) >= bytes);

function standStill() {
  fs.writeSync(2, "Waiting to be killed\n");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

// What an earlier run has left does not count.
let wasThere = isThere();

function look() {
  const isNew = !wasThere;
  wasThere = isThere();
  if (!wasThere || !isNew) return;
  if (afterMs) setTimeout(standStill, afterMs);
  else standStill();
}

for (const [owner, name] of [
  [fs, "mkdirSync"],
  [fs, "renameSync"],
  [fs, "rmSync"],
  [Database.prototype, "exec"],
  [Connection.prototype, "exec"],
]) {
  const step = owner[name];
  owner[name] = function (...args) {
    look();
    const result = step.apply(this, args);
    look();
    return result;
  };
}
syncBuiltinESMExports();
