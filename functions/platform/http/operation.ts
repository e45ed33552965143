// One route, described once: app.ts serves it, and scripts/spec documents it.
import type * as z from "zod";
import type { Caller, Scope } from "../caller.ts";
import type { ProblemKind } from "../problems.ts";
import type { Services } from "../services.ts";

/**
 * The scope that a token needs; or `watch`, where a token is optional; or one of the two ways to get a token; or
 * `operator`, which only the operator's token opens.
 */
export type Access = Scope | "watch" | "sign-up" | "sign-in" | "operator";

/** What pays for a request once the day's work points are used up, so that a player can still play, and revoke. */
export type Reserve = "playing" | "revoking";

export const NOT_MODIFIED = Symbol("not modified");

export const NO_CONTENT = Symbol("no content");

/** An answer in JSON that many callers are sent, and that is therefore written only once. */
export class SharedAnswer<Answer> {
  readonly json: Uint8Array<ArrayBuffer>;

  constructor(answer: Answer) {
    this.json = Buffer.from(JSON.stringify(answer));
  }
}

export interface Input<Params, Query, Body> {
  services: Services;
  params: Params;
  query: Query;
  body: Body;
}

export interface Call<Who = Caller | null, Params = unknown, Query = unknown, Body = unknown>
  extends Input<Params, Query, Body> {
  caller: Who;
  path: string;
  header(name: string): string | undefined;
  setHeader(name: string, value: string): void;
  /** Charges more work points than the operation states. If it states none, this can throw `rate-limited`. */
  addWork(points: number, reserve?: Reserve): void;
  /** Aborts when the client has gone. */
  signal(): AbortSignal;
  /** Checks the token again, for a request that has been waiting. */
  reauthenticate(): Promise<unknown>;
}

export interface Operation<
  Needs extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Answer = unknown,
  Early = unknown,
> {
  id: string;
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  /** The section of the spec that it stands in. */
  tag: string;
  summary: string;
  description: string;
  access: Needs;
  /** A banned player may call it too. */
  evenIfBanned?: boolean;
  params?: z.ZodType<Params> & z.ZodObject;
  query?: z.ZodType<Query> & z.ZodObject;
  headers?: ("Idempotency-Key" | "If-None-Match" | "Help-Invite")[];
  body?: {
    schema: z.ZodType<Body>;
    example?: unknown;
    optional?: boolean;
    maxBytes?: number;
    /** For a body that the handler checks itself. */
    documentedAs?: z.ZodType;
  };
  answer: {
    status: 200 | 201 | 202 | 204;
    description: string;
    schema?: z.ZodType<Answer>;
    isText?: boolean;
    textType?: "text/csv";
    /** For a handler that can also return `NO_CONTENT`: what that 204 means. */
    noContent?: string;
  };
  /** Beyond those that any request can meet. */
  problems: ProblemKind[];
  /** The work points that a request costs its caller at worst. By default 2 for a GET, and 10 for any other. */
  work?: number;
  reserve?: Reserve;
  /** A read that runs beside the token's, and so costs no round trip of its own. */
  readEarly?(input: Input<Params, Query, Body>): Promise<Early>;
  handle(
    call: Call<Needs extends Scope ? Caller : Caller | null, Params, Query, Body>,
    early: Early,
  ): Promise<NoInfer<Answer | SharedAnswer<Answer>> | typeof NOT_MODIFIED | typeof NO_CONTENT>;
}

/** Gives a handler the types of its own schemas. */
export const operation = <Needs extends Access, Params, Query, Body, Answer, Early>(
  definition: Operation<Needs, Params, Query, Body, Answer, Early>,
) => definition as Operation;

/** Finds a request's caller, or null where the operation needs none. It throws if the request may not pass. */
export type Authenticate = (
  services: Services,
  operation: Operation,
  /** The token is empty if the header is there, but holds none. With `uncached`, the store itself is asked. */
  sent: { token?: string; userAgent?: string; uncached?: boolean },
) => Promise<Caller | null>;
