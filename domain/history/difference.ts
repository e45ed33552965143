const isComposite = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const shown = (value: unknown) => (value === undefined ? "absent" : JSON.stringify(value).slice(0, 80));

/** The first place at which two JSON values differ, in words; undefined when they are equal. */
export function differenceFrom(expected: unknown, actual: unknown, path = ""): string | undefined {
  if (expected === actual) return undefined;
  if (!isComposite(expected) || !isComposite(actual) || Array.isArray(expected) !== Array.isArray(actual)) {
    return `${path} is ${shown(actual)}, and should be ${shown(expected)}`;
  }
  const extraKeys = Object.keys(actual).filter((key) => !Object.hasOwn(expected, key));
  for (const key of [...Object.keys(expected), ...extraKeys]) {
    if (expected[key] === actual[key]) continue;
    const inner = Array.isArray(expected) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    const difference = differenceFrom(Object.hasOwn(expected, key) ? expected[key] : undefined, actual[key], inner);
    if (difference) return difference;
  }
  return undefined;
}
