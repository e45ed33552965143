/** Like `Promise.all`, but the first failure is thrown only once all the other work has ended too. */
export async function allOf(work: (Promise<unknown> | undefined)[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}
