/** A hint that something should be read again. It holds nothing of the thing itself. */
export interface Change {
  /** `lobby`, or a kind and an id, such as `game#<id>`, `chat#<game id>` and `inbox#<player id>`. */
  topic: string;
  gameId?: string;
  version?: number;
}

/** Tells waiting requests in this process that something they watch has changed. */
export function createChanges() {
  const watchers = new Map<string, Set<(change: Change) => void>>();
  return {
    /** Call it only once a read would show the change. */
    announce(change: Change): void {
      for (const wake of watchers.get(change.topic) ?? []) wake(change);
    },
    /** Returns the function that ends the watch. */
    watch(topic: string, wake: (change: Change) => void): () => void {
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
