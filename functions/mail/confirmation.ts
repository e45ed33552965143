// From asking for an address to having it. A player waits for one address at a time.
import * as z from "zod";
import { hashOfCode, newCode, playerPartition, type TokenEnded } from "../accounts/index.ts";
import { Language, type Mailbox } from "../notifications/index.ts";
import { hasPassed, inSeconds, now } from "../platform/clock.ts";
import { randomId } from "../platform/ids.ts";
import { Problem } from "../platform/problems.ts";
import type { Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import { addressIdOf } from "./address.ts";
import { MAIL_CHANNEL, MailedType, mailboxOf, releaseAddress, removeMailbox, saveMailbox } from "./mailboxes.ts";
import { queueLetter } from "./outbox.ts";

export const CONFIRMATION_HOURS = 24;

/** An earlier mail may arrive after a later one, so its code still counts. */
const CODES_KEPT = 20;

const Wish = z.object({
  address: z.string(),
  language: Language,
  timeZone: z.string().optional(),
  /** The wish ends with the token that made it. */
  tokenId: z.string(),
  expiresAt: z.string(),
  /** The hashes of the codes that were mailed for it. */
  codes: z.array(z.string()),
});
type Wish = z.infer<typeof Wish>;

const wishKey = (playerId: string): Key => ({ pk: playerPartition(playerId), sk: "mail-wish" });

const isFor = (wish: Wish | undefined, addressId: string): wish is Wish =>
  wish !== undefined && addressIdOf(wish.address) === addressId;

export async function wishOf({ state }: Services, playerId: string): Promise<Wish | null> {
  const wish = (await state.get(wishKey(playerId), Wish))?.data;
  return wish && !hasPassed(wish.expiresAt) ? wish : null;
}

const dropWish = ({ state }: Services, playerId: string): Promise<void> => state.delete(wishKey(playerId));

/** Leaves the player with no address, confirmed or not. */
export async function clearAddress(services: Services, playerId: string): Promise<void> {
  await dropWish(services, playerId);
  await removeMailbox(services, playerId);
}

export async function dropWishOfTokens(services: Services, playerId: string, hasEnded: TokenEnded): Promise<void> {
  const wish = await wishOf(services, playerId);
  if (wish && hasEnded(wish.tokenId)) await dropWish(services, playerId);
}

/** It never looks at who has the address, so its answer and its speed tell nothing about that. */
export async function askForAddress(services: Services, playerId: string, asked: Omit<Wish, "expiresAt" | "codes">) {
  const addressId = addressIdOf(asked.address);
  const expiresAt = inSeconds(CONFIRMATION_HOURS * 3600);
  const renewed = (wish?: Wish) => {
    const codes = isFor(wish, addressId) && !hasPassed(wish.expiresAt) ? wish.codes : [];
    return { ...asked, expiresAt, codes };
  };
  await services.state.update(wishKey(playerId), Wish, renewed, new Date(expiresAt));
  await queueLetter(services, { kind: "confirmation", playerId, addressId });
}

/** A new code, with the wish that it is for. Null if the player no longer waits for this address. */
export async function issueConfirmationCode({ state }: Services, playerId: string, addressId: string) {
  const code = newCode(3);
  const expiresAt = inSeconds(CONFIRMATION_HOURS * 3600);
  const withCode = (wish?: Wish) =>
    isFor(wish, addressId)
      ? { ...wish, expiresAt, codes: [...wish.codes, hashOfCode(code)].slice(-CODES_KEPT) }
      : undefined;
  const wish = await state.update(wishKey(playerId), Wish, withCode, new Date(expiresAt));
  return isFor(wish, addressId) ? { code, wish } : null;
}

export async function confirmAddress(services: Services, playerId: string, code: string): Promise<void> {
  const [wish, former] = await Promise.all([wishOf(services, playerId), mailboxOf(services, playerId)]);
  if (!wish?.codes.includes(hashOfCode(code))) {
    throw new Problem("wrong-code", "The code is unknown, used up or expired, or another account asked for it");
  }
  const { address, language, timeZone } = wish;
  const isSame = former !== null && addressIdOf(former.address) === addressIdOf(address);
  if (former && !isSame) {
    await queueLetter(services, { kind: "farewell", playerId, address: former.address, language: former.language });
    await releaseAddress(services, playerId, former.address);
  }
  const secret = isSame ? former.secret : randomId(24);
  const events = MailedType.options;
  const mailbox: Mailbox = {
    kind: "mail",
    id: MAIL_CHANNEL,
    address,
    language,
    timeZone,
    events,
    secret,
    createdAt: now(),
  };
  await saveMailbox(services, playerId, mailbox);
  await dropWish(services, playerId);
}
