// Days of the device's calendar, written as "2027-01-31", which sorts as text.
import { secondsAfter } from "../../../domain/time.ts";

/** A date has no time zone, so it is counted in UTC, where every day has the same length. */
export const daysAfter = (date: string, days: number): string => secondsAfter(date, days * 86_400).slice(0, 10);

export function today(): string {
  const now = new Date();
  return secondsAfter(now.toISOString(), -60 * now.getTimezoneOffset()).slice(0, 10);
}

/** The days in a row that were solved, up to `day`. That one does not break the run until it has been answered. */
export function streakOn(day: string, answers: Record<string, { counts: boolean }>): number {
  const last = answers[day] ? day : daysAfter(day, -1);
  let streak = 0;
  while (answers[daysAfter(last, -streak)]?.counts) streak++;
  return streak;
}
