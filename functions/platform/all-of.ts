/** Like `Promise.all`, but the first failure is thrown only once all the other work has ended too. */
export async function allOf(work: (Promise<unknown> | undefined)[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}

/** Works on `size` items side by side, and then on the next ones, so that a long list does not swamp the store. */
export async function inGroups<Item>(
  items: Item[],
  size: number,
  visit: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < items.length; first += size)
    await allOf(items.slice(first, first + size).map((item) => visit(item)));
}
