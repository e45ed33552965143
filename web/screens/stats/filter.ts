// What the page is narrowed to. It lives in the address, so that going back, reloading and passing it on all work.
import { go, href, route } from "../../base/router.ts";
import { session } from "../../state/session.ts";

export const RESULTS = ["won", "lost"] as const;

export interface Filter {
  with?: string;
  result?: (typeof RESULTS)[number];
}

export function currentFilter(): Filter {
  const { query } = route.value;
  const playerId = query.get("with");
  return {
    with: playerId && playerId !== session.value?.id ? playerId : undefined,
    result: RESULTS.find((result) => result === query.get("result")),
  };
}

export const changeFilter = (change: Filter): void => go(href("stats", { ...currentFilter(), ...change }));
