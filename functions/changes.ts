/** Tells waiting requests in this process that something they watch has changed. */
export function createChanges() {
  const watchers = new Map<string, Set<() => void>>();
  return {
    announce(topic: string): void {
      for (const wake of watchers.get(topic) ?? []) wake();
    },
    /** Returns the function that ends the watch. */
    watch(topic: string, wake: () => void): () => void {
      const group = watchers.get(topic) ?? new Set();
      watchers.set(topic, group.add(wake));
      return () => {
        group.delete(wake);
        if (group.size === 0) watchers.delete(topic);
      };
    },
  };
}

export type Changes = ReturnType<typeof createChanges>;
