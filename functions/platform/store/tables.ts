/** The two tables, defined once for the CDK stack and for the local server. */
export const TABLES = {
  /** The truth: one item per command, never changed. */
  log: {
    defaultName: "help-log",
    partitionKey: { name: "game", type: "S" },
    sortKey: { name: "version", type: "N" },
  },
  /** Accounts, chat, and the lists that can be rebuilt from the log. */
  state: {
    defaultName: "help-state",
    partitionKey: { name: "pk", type: "S" },
    sortKey: { name: "sk", type: "S" },
    timeToLive: "ttl",
  },
} as const;

export type TableId = keyof typeof TABLES;

export type TableNames = Record<TableId, string>;
