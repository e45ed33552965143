// What is used, and what it costs in us-east-1, before any free tier.
import { sum } from "../figures.ts";

/** Dollars for one of each. */
export const PRICES = {
  writeUnits: 0.625e-6,
  readUnits: 0.125e-6,
  gatewayCalls: 1e-6,
  invocations: 0.2e-6,
  apiGbSeconds: 0.0000133334,
  workerGbSeconds: 0.0000133334,
  logBytes: 0.5 / 2 ** 30,
  queueRequests: 0.4e-6,
  socketMessages: 1e-6,
  socketMinutes: 0.25e-6,
};

/** Dollars a month. These, and the price of a queue request, are assumptions. Storage includes its backup. */
export const MONTHLY = { alarm: 0.1, secret: 0.4, storedByte: (0.25 + 0.2) / 2 ** 30 };

export type Usage = Record<keyof typeof PRICES, number>;

const KINDS = Object.keys(PRICES) as (keyof Usage)[];

const usageOf = (amount: (kind: keyof Usage) => number) =>
  Object.fromEntries(KINDS.map((kind) => [kind, amount(kind)])) as Usage;

export const total = (parts: Partial<Usage>[]) => usageOf((kind) => sum(parts.map((part) => part[kind] ?? 0)));

export const average = (parts: Usage[]) => usageOf((kind) => sum(parts.map((part) => part[kind])) / parts.length);

export const scaled = (usage: Usage, factor: number) => usageOf((kind) => usage[kind] * factor);

export const dollars = (usage: Partial<Usage>) => sum(KINDS.map((kind) => (usage[kind] ?? 0) * PRICES[kind]));
