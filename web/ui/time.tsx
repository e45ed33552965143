import { useEffect, useState } from "preact/hooks";
import { now } from "../base/api.ts";
import { locale, t } from "../base/language.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A time that is this close below a whole unit is said as that: a fresh turn of 7 days does not read "6 days". */
const NEARLY = 0.99;

/** The largest unit that the time holds twice, or exactly. */
const unitOf = (seconds: number) => UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS[3];

function nearlyWhole(seconds: number): number {
  const [, size] = unitOf(seconds);
  const whole = Math.ceil(seconds / size) * size;
  return seconds >= whole * NEARLY ? whole : seconds;
}

/** "2 days", "36 hours", "1 day". It rounds down. */
export function duration(seconds: number, unitDisplay: "long" | "short" = "long"): string {
  const [unit, size] = unitOf(seconds);
  return new Intl.NumberFormat(locale.value, { style: "unit", unit, unitDisplay }).format(Math.floor(seconds / size));
}

export const dateOf = (time: string): string =>
  new Date(time).toLocaleDateString(locale.value, { dateStyle: "medium" });

export const dateAndTimeOf = (time: string): string =>
  new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });

/** When something happened: the time of day, with the date unless it was today. */
export function Moment({ at }: { at: string }) {
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date(now()).toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  return (
    <time dateTime={at}>{moment.toLocaleString(locale.value, { ...day, hour: "numeric", minute: "2-digit" })}</time>
  );
}

/** The seconds until a deadline by the server's clock, ticking. */
export function useSecondsLeft(deadline: string): number {
  const [ticks, setTicks] = useState(0);
  const seconds = Math.max(0, (Date.parse(deadline) - now()) / 1000);
  useEffect(() => {
    const timer = setTimeout(() => setTicks(ticks + 1), seconds < 180 ? 1000 : 30_000);
    return () => clearTimeout(timer);
  }, [ticks, deadline]);
  return seconds;
}

export function TimeLeft({ deadline }: { deadline: string }) {
  const seconds = nearlyWhole(useSecondsLeft(deadline));
  return (
    <time dateTime={deadline}>
      {seconds > 0
        ? t("ui-time-left", { time: duration(seconds, seconds < 7200 ? "short" : "long") })
        : t("ui-time-up")}
    </time>
  );
}
