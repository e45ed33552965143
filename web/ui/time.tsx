import { useEffect, useState } from "preact/hooks";
import { language, words } from "../shell/language.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** In the largest unit that it holds about twice, or exactly: "2 days", "36 hours", "1 day". */
export function duration(seconds: number, unitDisplay: "long" | "short" = "long"): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 1.95 * size || seconds === size) ?? UNITS[3];
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay }).format(Math.round(seconds / size));
}

export const dateOf = (time: string): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });

const text = words({ left: (time: string) => `${time} left` }, { left: (time) => `noch ${time}` });

/** The time until a deadline, ticking. */
export function TimeLeft({ deadline }: { deadline: string }) {
  const [ticks, setTicks] = useState(0);
  const seconds = Math.max(0, (Date.parse(deadline) - Date.now()) / 1000);
  useEffect(() => {
    const timer = setTimeout(() => setTicks(ticks + 1), seconds < 180 ? 1000 : 30_000);
    return () => clearTimeout(timer);
  }, [ticks, deadline]);
  return <time dateTime={deadline}>{text().left(duration(seconds, seconds < 7200 ? "short" : "long"))}</time>;
}
