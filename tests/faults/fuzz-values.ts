// JSON values drawn from the schemas of openapi.yaml, and ways to break them.
import fc from "fast-check";
import { spec } from "../support/contract.ts";

const resolved = (schema) => (schema.$ref ? spec.components.schemas[schema.$ref.split("/").at(-1)] : schema);

export function valid(reference) {
  const schema = resolved(reference);
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return fc.oneof(...choices.map(valid));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => valid({ ...schema, type })));
  const { minimum: min, maximum: max, minLength, maxLength } = schema;
  switch (schema.type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
      // Versions and positions mean something only while they are small.
      return fc.oneof(fc.integer({ min, max }), fc.integer({ min: min ?? 0, max: Math.min(max ?? 60, 60) }));
    case "number":
      return fc.double({ min, max, noNaN: true });
    case "array":
      return fc.array(valid(schema.items), { minLength: schema.minItems, maxLength: schema.maxItems });
    case "object": {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, valid(field)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case "string":
      // fast-check cannot follow a pattern that only says what the text is not.
      if (schema.pattern?.startsWith("^(?!")) return fc.string().filter((text) => RegExp(schema.pattern).test(text));
      if (schema.pattern) return fc.stringMatching(new RegExp(schema.pattern));
      if (schema.format === "date-time") return fc.date({ noInvalidDate: true }).map((date) => date.toISOString());
      return fc.oneof(
        fc.string({ minLength, maxLength }),
        fc.string({ minLength, maxLength, unit: "grapheme" }),
        fc.string({ minLength, maxLength, unit: "binary", size: "max", ...(!maxLength && { size: "small" }) }),
      );
    default:
      throw new Error(`No generator for ${JSON.stringify(schema)}`);
  }
}

const NUMBERS = [-1, 0, 0.5, 5, 2 ** 31, 2 ** 53, 1e308, -1e308];
const TEXTS = ["", " ", "\0", "\ud800", "#", "~", "%", "%ff", "__proto__", "constructor", "花".repeat(128)];
const junk = fc.oneof(
  fc.constantFrom(null, true, [], {}, "a".repeat(3000), ...NUMBERS, ...TEXTS),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Where to break a value, and how. It is drawn before the value exists, since real values come from the service. */
export const damage = fc.record({
  route: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
  kind: fc.constantFrom("replace", "replace", "nudge", "remove", "add"),
  junk,
});

export function damaged(value, { route: [step, ...route], kind, junk }) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) {
    if (kind === "nudge" && typeof value === "number") return value + 1;
    if (kind === "nudge" && typeof value === "string") return value.slice(0, -1);
    return kind === "remove" ? undefined : junk;
  }
  const key = keys[step % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (kind === "add" && route.length === 0) return Array.isArray(copy) ? [...copy, junk] : { ...copy, unknown: junk };
  copy[key] = damaged(value[key], { route, kind, junk });
  return copy;
}
