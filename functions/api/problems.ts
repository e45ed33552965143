// Every error of the API, as an RFC 9457 problem document.
import * as z from "zod";
import { Move } from "../../domain/terms.ts";

export const PROBLEMS = {
  "invalid-request": { status: 400, title: "The request is not JSON, or does not match the schema" },
  unauthenticated: { status: 401, title: "The token or code is missing, unknown, used up or revoked" },
  "not-a-player": { status: 403, title: "Only a player of the game may do this" },
  "not-the-host": { status: 403, title: "Only the host may do this" },
  "insufficient-scope": { status: 403, title: "The token lacks the scope" },
  "not-found": { status: 404, title: "There is no such thing, or it is private" },
  "version-conflict": { status: 409, title: "The game is not at the version that the move names" },
  "game-not-playing": { status: 409, title: "The game has not started, or is over" },
  "not-your-turn": { status: 409, title: "Another seat must act" },
  "game-full": { status: 409, title: "The game has no free seat" },
  "game-started": { status: 409, title: "The game has already started" },
  "too-few-players": { status: 409, title: "A game needs three players" },
  "game-not-finished": { status: 409, title: "The game is not over yet" },
  "own-clock": { status: 409, title: "Only another player can give you more time" },
  "limit-reached": { status: 409, title: "The player already has as many of these as allowed" },
  "too-large": { status: 413, title: "The request body is too large" },
  "illegal-move": { status: 422, title: "The move breaks a rule" },
  "idempotency-key-reused": { status: 422, title: "The idempotency key was used with another body" },
  "invalid-export": { status: 422, title: "The export does not verify" },
  "rate-limited": { status: 429, title: "Too many requests" },
  "internal-error": { status: 500, title: "The server has a fault" },
  unavailable: { status: 503, title: "The store is down or throttled" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const ProblemDocument = z
  .object({
    type: z.string().describe("A URI for the kind of problem."),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("The cause, for people."),
    code: z
      .enum(Object.keys(PROBLEMS) as [ProblemCode])
      .meta({ id: "ProblemCode", description: "Stable, for programs. Treat an unknown code by its status." }),
    errors: z
      .array(z.object({ pointer: z.string(), detail: z.string() }).meta({ id: "FieldError" }))
      .optional()
      .describe("With `invalid-request`: each fault, at a JSON Pointer into the body or to a parameter."),
    legalMoves: z.array(Move).optional().describe("With `illegal-move`."),
    version: z
      .int()
      .optional()
      .describe("With `version-conflict`, the game's version; with `invalid-export`, the first bad event's."),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem document." });
export type ProblemDocument = z.infer<typeof ProblemDocument>;

type Extras = Pick<ProblemDocument, "errors" | "legalMoves" | "version"> & { retryAfter?: number };

export class Problem extends Error {
  readonly document: ProblemDocument;
  readonly retryAfter: number | undefined;

  constructor(code: ProblemCode, detail: string, { retryAfter, ...extras }: Extras = {}) {
    super(detail);
    this.document = { type: `urn:help-game:problem:${code}`, ...PROBLEMS[code], detail, code, ...extras };
    this.retryAfter = retryAfter;
  }
}

/** A fault in one place of the request. */
export const invalid = (pointer: string, detail: string) =>
  new Problem("invalid-request", detail, { errors: [{ pointer, detail }] });
