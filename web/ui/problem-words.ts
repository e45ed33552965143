// The API's problems in a player's words. The server's own `detail` is English, and written for programmers.
import { ApiError } from "../../client/index.ts";
import { isTextKey, locale, t } from "../base/language.ts";

/** The most exact sentence that `problem.ftl` has: for the field that the server objects to, the code, or the status. */
function keyFor({ code, status, problem }: ApiError) {
  const field = problem?.errors?.[0]?.pointer.split("/")[1] ?? "";
  return [`problem-field-${field}`, `problem-code-${code}`, `problem-status-${status}`].find(isTextKey);
}

/** Such as "in 5 minutes". It is rounded up, so that whoever waits this long is not refused again. */
function afterWaiting(ms: number): string {
  const format = new Intl.RelativeTimeFormat(locale.value);
  if (ms <= 60_000) return format.format(Math.ceil(ms / 1000), "second");
  if (ms <= 7_200_000) return format.format(Math.ceil(ms / 60_000), "minute");
  return format.format(Math.ceil(ms / 3_600_000), "hour");
}

export function problemInWords(error: unknown): string {
  if (!(error instanceof ApiError)) return t("problem-other");
  // A gateway that throttles names no time. It counts by the second.
  if (error.status === 429) return t("problem-too-often", { when: afterWaiting(error.retryAfterMs ?? 1000) });
  return t(keyFor(error) ?? "problem-other");
}
