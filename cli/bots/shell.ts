// Runs a command in a shell, so that nothing which it starts outlives the thread that started it.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { Socket } from "node:net";

/**
 * The command gets a process group of its own, with a watcher that kills the group once descriptor 3 closes. The
 * system closes it however we end. No handler could do that for a thread that is terminated, or after SIGKILL.
 */
const WITH_LIFELINE = `( (trap '' HUP INT TERM; read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec sh -c "$1" 3<&-`;

export interface Shell {
  /** It keeps no thread alive, so whoever waits for it needs a timer. */
  child: ChildProcessWithoutNullStreams;
  killAll(): void;
}

/** It returns undefined if the system has no more processes or file descriptors to give. */
export function startShell(command: string): Shell | undefined {
  // HELP_TOKEN and the operator's token are among these.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^HELP_/i.test(name)));
  const hasGroups = process.platform !== "win32";
  const child = hasGroups
    ? spawn("/bin/sh", ["-c", WITH_LIFELINE, "sh", command], { env, detached: true, stdio: Array(4).fill("pipe") })
    : spawn(command, { env, shell: true });
  child.on("error", () => {}).unref();
  if (child.pid === undefined) return undefined;
  for (const pipe of child.stdio) {
    // A pipe breaks when the command ends, which its exit tells better.
    if (pipe instanceof Socket) pipe.unref().on("error", () => {});
  }
  const killAll = () => void (hasGroups ? child.stdio[3]?.destroy() : child.kill());
  child.on("exit", killAll);
  return { child, killAll };
}
