// Lines from a stream of bytes, however an editor or a shell has saved them.

/** Its message completes "The file …". */
export class NotText extends Error {}

const LONGEST_LINE = 8 * 2 ** 20;

/** Our files begin in ASCII, so without a BOM a zero byte tells of UTF-16. */
function decoderFor([first, second]: Uint8Array) {
  if (first === 0x1f && second === 0x8b) throw new NotText("is compressed: unpack it, or pipe it through gunzip");
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || first === 0;
  const decoder = new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", { fatal: true });
  return (chunk: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: true });
    } catch {
      throw new NotText("is not UTF-8 or UTF-16 text");
    }
  };
}

/** The lines that are not blank, trimmed. */
export async function* textLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<{ text: string; number: number }> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let rest = "";
  let number = 0;
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    // A last CR waits, since its LF may be in the next chunk.
    const lines = (rest + decode(chunk)).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw new NotText("has a line that is too large");
    for (const line of lines) {
      number += 1;
      if (line.trim()) yield { text: line.trim(), number };
    }
  }
  if (rest.trim()) yield { text: rest.trim(), number: number + 1 };
}
