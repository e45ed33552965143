/** Resolves on Ctrl-C or SIGTERM. Under npm also when our parent is gone: its shell dies without passing a signal on. */
export function stopRequested(): Promise<unknown> {
  return new Promise((stop) => {
    process.once("SIGINT", stop).once("SIGTERM", stop);
    if (!process.env.npm_lifecycle_event) return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop(undefined), 200).unref();
  });
}
