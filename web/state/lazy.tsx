// Code that is fetched, with its texts, when it is first needed. After an upgrade it is gone, and the page loads anew.
import { effect, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { actionsUnderWay, unseenFailure } from "../base/action.ts";
import { loadAllTexts } from "../base/language.ts";
import { isKept } from "../base/stored.ts";
import { LoadFailure } from "../ui/loaded.tsx";
import { Loading } from "../ui/page.tsx";
import { localIds } from "./local-ids.ts";

const isUpgrading = signal(false);

/** The page's script is named by its content, and so by that of every file that it imports. */
async function hasNewRelease(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const page = await fetch(location.pathname, { cache: "no-store" });
  return page.ok && !(await page.text()).includes(script);
}

async function followRelease(): Promise<void> {
  // A reload would lose an account or a game that the browser does not keep.
  if (isUpgrading.peek() || !["session", ...localIds()].every(isKept)) return;
  isUpgrading.value = true;
  if (await hasNewRelease().catch(() => false)) {
    effect(() => {
      if (actionsUnderWay.value === 0 && !unseenFailure.value) location.reload();
    });
  } else {
    isUpgrading.value = false;
  }
}

// Vite sends this for every dynamic import that fails.
addEventListener("vite:preloadError", followRelease);

export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const outcome = signal<{ Part?: FunctionComponent<Props>; error?: unknown }>({});
  async function fetchCode(): Promise<void> {
    try {
      const [Part] = await Promise.all([load(), loadAllTexts()]);
      outcome.value = { Part };
    } catch (error) {
      void followRelease();
      outcome.value = { error };
    }
  }
  return function Lazy(props) {
    const { Part, error } = outcome.value;
    useEffect(() => {
      if (!Part) void fetchCode();
    }, []);
    if (Part) return <Part {...props} />;
    // A browser may remember a failed import for as long as the page is open, so only a reload tries it again.
    return error && !isUpgrading.value ? <LoadFailure error={error} onRetry={() => location.reload()} /> : <Loading />;
  };
}
