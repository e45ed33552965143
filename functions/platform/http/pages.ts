// Lists, and their cursors.
import * as z from "zod";
import { derivedId } from "../ids.ts";
import { invalid } from "../problems.ts";
import { numeral } from "./parameters.ts";

export const PAGE_SIZE = 100;

export const pageQuery = {
  cursor: z.string().max(512).optional().describe("To get a further page, send the `next` of the page before it."),
  limit: numeral(z.int().min(1).max(PAGE_SIZE)).default(PAGE_SIZE).describe("The page holds at most this many items."),
};

export const listOf = <Item extends z.ZodType>(id: string, item: Item) =>
  z
    .object({
      items: z.array(item),
      next: z.string().nullable().describe("Send this as `cursor` to get the next page. It is null on the last page."),
    })
    .meta({ id });

/**
 * A cursor is a sort key in one list, with a checksum that ties it to that list. It needs no secret:
 * it can only ever point into a list that the caller may read anyway.
 */
export const cursorTo = (list: string, sortKey: string) =>
  `${Buffer.from(sortKey).toString("base64url")}.${derivedId([list, sortKey], 12)}`;

export function readCursor(list: string, cursor: string | undefined, form = /^[ -}]+$/): string | undefined {
  if (cursor === undefined) return undefined;
  const sortKey = Buffer.from(cursor.split(".")[0] ?? "", "base64url").toString();
  if (cursorTo(list, sortKey) === cursor && form.test(sortKey)) return sortKey;
  throw invalid("/cursor", "The cursor does not come from this list");
}

/** Cuts a page from up to `limit + 1` items: the extra one shows that there is more. */
export function pageOf<Item>(list: string, found: Item[], limit: number, sortKeyOf: (item: Item) => string) {
  const items = found.slice(0, limit);
  const last = items.at(-1);
  return { items, next: found.length > limit && last !== undefined ? cursorTo(list, sortKeyOf(last)) : null };
}
