// When SQLite moves rows between pages, it can leave a copy in the unused middle of the old page, and `secure_delete`
// does not know of that copy. VACUUM would clear it, but holds up all writes. So this wipes those gaps, a few pages in
// each commit. https://www.sqlite.org/fileformat.html#b_tree_pages has the layout of a page.
import type { Statement } from "libsql";

const PAGES_AT_ONCE = 128;

/** By a page's first byte: interior pages of indexes and tables, and their leaves. Other pages have no gap. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Other pages begin with a page's number. From this number on, at 256 GB, its first byte would look like a kind. */
const MOST_PAGES = 2 ** 25;

export async function prepareWiping(prepare: (sql: string) => Promise<Statement>) {
  return {
    countPages: (await prepare("PRAGMA page_count")).raw(),
    autoVacuum: (await prepare("SELECT auto_vacuum FROM pragma_auto_vacuum")).raw(),
    readPage: (await prepare("SELECT data FROM sqlite_dbpage WHERE pgno = ?")).raw(),
    writePage: await prepare("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?"),
  };
}

type Wiping = Awaited<ReturnType<typeof prepareWiping>>;

/** The bytes between the list of a page's rows, at its start, and the rows themselves, at its end. */
function gapIn(page: Buffer): Buffer {
  const header = HEADER_BYTES[page.readUInt8(0)];
  if (header === undefined) return Buffer.alloc(0);
  const [rowCount, rowsStart] = [page.readUInt16BE(3), page.readUInt16BE(5)];
  return page.subarray(header + 2 * rowCount, rowsStart);
}

/** Wipes some pages from `first` on, inside a transaction. Returns the page to go on with, or null at the file's end. */
function wipeFrom(first: number, { countPages, autoVacuum, readPage, writePage }: Wiping): number | null {
  const [count] = countPages.get([]) as [number];
  if (count >= MOST_PAGES) throw new Error("The file is too large to be wiped");
  // Only another program can have switched it on. Such a file has pointer maps, which begin like interior pages.
  const [mode] = autoVacuum.get([]) as [number];
  if (mode !== 0) throw new Error("A file with auto_vacuum cannot be wiped: restore a backup to get one without");
  const last = Math.min(count, first + PAGES_AT_ONCE - 1);
  for (let number = first; number <= last; number++) {
    const [page] = readPage.get([number]) as [Buffer];
    const gap = gapIn(page);
    if (gap.equals(Buffer.alloc(gap.length))) continue;
    gap.fill(0);
    writePage.run([page, number]);
  }
  return last < count ? last + 1 : null;
}

interface Writer {
  write(apply: (statements: Wiping) => number | null, size: number): Promise<number | null>;
  isClosed(): boolean;
}

/** Returns a function that wipes the whole file. Calls that come during a pass share the next one. */
export function wiperOn({ write, isClosed }: Writer): () => Promise<void> {
  let latest = Promise.resolve();
  let isWaiting = false;

  async function wipe(): Promise<void> {
    isWaiting = false;
    // The first page holds only the schema.
    let next: number | null = 2;
    while (next !== null && !isClosed()) {
      const first: number = next;
      next = await write((statements) => wipeFrom(first, statements), PAGES_AT_ONCE);
    }
  }

  return () => {
    if (!isWaiting) latest = latest.then(wipe, wipe);
    isWaiting = true;
    return latest;
  };
}
