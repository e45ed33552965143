// From the bytes of a file or a request to a JSON value, or to the reason why not.

export const MAX_DEPTH = 16;

/** Its message completes "The file …" or "The body …". */
export class NotJson extends Error {}

/** UTF-8 with or without a BOM, or UTF-16 as a Windows shell writes it. JSON begins in ASCII, so a zero byte tells. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== undefined)) return "utf-16be";
  return "utf-8";
}

/** Undefined when there is only white space. */
export function parseJson(source: Uint8Array | string): unknown {
  const text = (typeof source === "string" ? source : decode(source)).trim(); // A BOM counts as white space.
  if (text === "") return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = isCutOff(text) ? "it breaks off before its end, as if truncated" : (error as Error).message;
    throw new NotJson(`is not JSON: ${cause}`);
  }
  checkValue(value);
  return value;
}

function decode(bytes: Uint8Array): string {
  try {
    // As a stream, a character that is cut off at the end is dropped, and the JSON then shows the truncation.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new NotJson("is not UTF-8 or UTF-16 text");
  }
}

function isCutOff(text: string): boolean {
  let open = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === "\\");
    else if (character === "{" || character === "[") open += 1;
    else if (character === "}" || character === "]") open -= 1;
  }
  return /^[{[]/.test(text) && open > 0;
}

/** Refuses what `JSON.parse` accepts, but cannot be hashed or walked safely. */
export function checkValue(value: unknown, levels = MAX_DEPTH): void {
  if (typeof value === "number" && !Number.isFinite(value)) throw new NotJson("holds a number that is too large");
  if (typeof value !== "object" || value === null) return;
  if (levels === 0) throw new NotJson(`is nested more than ${MAX_DEPTH} deep`);
  for (const inner of Object.values(value)) checkValue(inner, levels - 1);
}
