// Lines from a stream of bytes, however an editor or a shell has saved them.
import { encodingOf } from "../../domain/history/json-text.ts";

/** Its message completes "The file …". */
export class NotText extends Error {}

const LONGEST_LINE = 8 * 2 ** 20;

function decoderFor(start: Uint8Array) {
  if (start[0] === 0x1f && start[1] === 0x8b) throw new NotText("is compressed: unpack it, or pipe it through gunzip");
  const decoder = new TextDecoder(encodingOf(start), { fatal: true });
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
