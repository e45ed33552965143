// Event types and problem codes may be added within /v1. The spec must accept those that it does not know yet, or a
// generated client throws on the first new one.
import type { OpenAPIObject, SchemaObject } from "openapi3-ts/oas31";

const KNOWN_VALUES = "x-extensible-enum";

const schemasOf = (document: OpenAPIObject) =>
  document.components?.schemas as Record<"Event" | "ProblemCode", SchemaObject> & { OtherEvent?: SchemaObject };

export function withOpenLists<Document extends OpenAPIObject>(closed: Document): Document {
  const document = structuredClone(closed);
  const schemas = schemasOf(document);
  const { enum: codes = [], description } = schemas.ProblemCode;
  schemas.ProblemCode = {
    type: "string",
    description: `${description} So far: ${codes.map((code) => `\`${code}\``).join(", ")}.`,
    [KNOWN_VALUES]: codes,
  };

  const types = Object.keys(schemas.Event.discriminator?.mapping ?? {});
  schemas.OtherEvent = {
    type: "object",
    description: "An event of a type that a later release has added. Pass over it.",
    properties: {
      version: { type: "integer", minimum: 1 },
      // A `oneOf` allows only one match. Generators that enforce that know `pattern`, and ignore `not`.
      type: { type: "string", pattern: `^(?!(?:${types.join("|")})$).+$` },
      at: { type: "string", format: "date-time" },
    },
    required: ["version", "type", "at"],
  };
  schemas.Event.oneOf?.push({ $ref: "#/components/schemas/OtherEvent" });
  return document;
}

/** What this release sends. The typed client is made from it: it checks nothing at run time, so it never throws. */
export function withKnownValuesOnly<Document extends OpenAPIObject>(open: Document): Document {
  const document = structuredClone(open);
  const schemas = schemasOf(document);
  schemas.ProblemCode.enum = schemas.ProblemCode[KNOWN_VALUES];
  schemas.Event.oneOf?.pop();
  delete schemas.OtherEvent;
  return document;
}
