// Lines from a stream of bytes, however an editor or a shell has saved them.
import { decoderFor, NotJson } from "../../domain/history/json-text.ts";

const LONGEST_LINE = 8 * 2 ** 20;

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
    if (rest.length > LONGEST_LINE) throw new NotJson("has a line that is too large");
    for (const line of lines) {
      number += 1;
      if (line.trim()) yield { text: line.trim(), number };
    }
  }
  if (rest.trim()) yield { text: rest.trim(), number: number + 1 };
}
