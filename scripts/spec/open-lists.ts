// Event types and problem codes may be added within /v1. The spec must accept those that it does not know yet, or a
// generated client throws on the first new one.
import type { OpenAPIObject, SchemaObject } from "openapi3-ts/oas31";

const KNOWN_VALUES = "x-extensible-enum";

const schemasOf = (document: OpenAPIObject) =>
  document.components?.schemas as Record<"Event" | "ProblemCode", SchemaObject> & { OtherEvent?: SchemaObject };

/**
 * A pattern for any text but these words, which are made of letters. It needs no lookahead, which Go and Rust lack:
 * the text begins with another letter, or with the same letter and then goes on otherwise, or it ends too early.
 */
function anythingBut(words: string[]): string {
  const initials = [...new Set(words.flatMap((word) => word[0] ?? []))];
  if (initials.length === 0) return ".+";
  const restsAfter = (initial: string) => words.filter((word) => word[0] === initial).map((word) => word.slice(1));
  const branches = initials.map((initial) => initial + anythingBut(restsAfter(initial)));
  return `([^${initials.join("")}].*|${branches.join("|")})${words.includes("") ? "" : "?"}`;
}

export function withOpenLists<Document extends OpenAPIObject>(closed: Document): Document {
  const document = structuredClone(closed);
  const schemas = schemasOf(document);
  const { enum: codes = [], description } = schemas.ProblemCode;
  schemas.ProblemCode = {
    type: "string",
    description: `${description} So far: ${codes.map((code) => `\`${code}\``).join(", ")}.`,
    [KNOWN_VALUES]: codes,
  };

  const mapping = schemas.Event.discriminator?.mapping ?? {};
  const types = Object.keys(mapping);
  schemas.OtherEvent = {
    type: "object",
    description: "An event of a type that a later release has added. Pass over it.",
    properties: {
      version: { type: "integer", minimum: 1 },
      // A `oneOf` allows only one match. Generators that enforce that know `pattern`, and ignore `not`.
      type: { type: "string", pattern: `^${anythingBut(types)}$` },
      at: { type: "string", format: "date-time" },
    },
    required: ["version", "type", "at"],
  };
  // No event has the type "other". Validators demand that a discriminator's mapping names every member.
  mapping.other = "#/components/schemas/OtherEvent";
  schemas.Event.oneOf?.push({ $ref: mapping.other });
  return document;
}

/** What this release sends. The typed client is made from it: it checks nothing at run time, so it never throws. */
export function withKnownValuesOnly<Document extends OpenAPIObject>(open: Document): Document {
  const document = structuredClone(open);
  const schemas = schemasOf(document);
  schemas.ProblemCode.enum = schemas.ProblemCode[KNOWN_VALUES];
  schemas.Event.oneOf?.pop();
  delete schemas.Event.discriminator?.mapping?.other;
  delete schemas.OtherEvent;
  return document;
}
