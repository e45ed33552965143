// The site that is being checked, and the ways to ask it.
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, ConnectionError, createClient } from "../../client/index.ts";

/** What a check saw, and what most likely lies behind it. */
export class Finding extends Error {
  readonly likelyCause: string;

  constructor(seen: string, likelyCause: string) {
    super(seen);
    this.likelyCause = likelyCause;
  }
}

export interface Target {
  url: string;
  /** How long to wait for any one thing. */
  timeoutMs: number;
  /** Aborts when the user presses Ctrl-C. */
  stopped?: AbortSignal;
}

/** The throwaway player. */
export interface Account {
  id: string;
  token: string;
  client: Client;
}

/** Ends one wait: after the timeout, or when the user stops the check. */
export const patience = ({ timeoutMs, stopped }: Target): AbortSignal => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeoutMs).unref();
  if (stopped?.aborted) controller.abort();
  stopped?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller.signal;
};

/** Nothing is retried and no redirect is followed, since either would hide a fault. */
export const clientOf = ({ url, timeoutMs }: Target, token?: string): Client =>
  createClient({
    baseUrl: url,
    token,
    timeoutMs,
    retryForMs: 0,
    fetch: (request) => fetch(request, { redirect: "manual" }),
  });

/** A plain request, for checks that look at headers. `address` is relative to the page. */
export async function ask(target: Target, address: string, init: RequestInit = {}) {
  const url = new URL(address, `${target.url}/`).href;
  try {
    const response = await fetch(url, { ...init, redirect: "manual", signal: patience(target) });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (cause) {
    throw new ConnectionError(url, cause);
  }
}

/** Asks until the answer is true. It gives false when the time is up. */
export async function eventually(target: Target, isSo: () => Promise<boolean>): Promise<boolean> {
  const signal = patience(target);
  while (!(await isSo())) {
    if (signal.aborted) return false;
    await sleep(250);
  }
  return true;
}
