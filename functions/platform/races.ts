import { StoreUnavailable } from "./store/port.ts";

const MAX_ATTEMPTS = 50;

/** What an attempt returns when another writer came between its read and its conditional write. */
export const LOST_RACE = Symbol("lost race");

/** Repeats a read and a conditional write until the write wins. `subject` names what is changed, for the error. */
export async function retryRace<Result>(
  subject: string,
  attempt: () => Promise<Result | typeof LOST_RACE>,
): Promise<Result> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const result = await attempt();
    if (result !== LOST_RACE) return result;
  }
  throw new StoreUnavailable(`${subject} is being changed by too many requests at once`);
}
