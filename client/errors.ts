import type { Problem, ProblemCode } from "./types.ts";

const isProblem = (body: unknown): body is Problem =>
  typeof body === "object" && body !== null && "code" in body && "detail" in body && "status" in body;

function codeFor(status: number) {
  if (status === 429) return "rate-limited";
  return status >= 500 ? "unavailable" : "unexpected-answer";
}

/** The server, or a gateway in front of it, answered with an error. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  /** The problem's code. Without a problem: `rate-limited` for 429, `unavailable` for 5xx, else `unexpected-answer`. */
  readonly code: ProblemCode | "unexpected-answer";
  /** Undefined when the body is not the service's own, as from a gateway. */
  readonly problem: Problem | undefined;
  /** The pause that `Retry-After` asked for. */
  readonly retryAfterMs: number | undefined;

  constructor(status: number, body?: unknown, retryAfterMs?: number) {
    const problem = isProblem(body) ? body : undefined;
    super(problem?.detail ?? `The server answered with status ${status}`);
    this.status = status;
    this.code = problem?.code ?? codeFor(status);
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }
}

/** No whole answer arrived in time. The request may still have taken effect. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";

  constructor(url: string, cause: unknown) {
    super(`No answer from ${url}`, { cause });
  }
}
