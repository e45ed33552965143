// From asking for an address to having it. A player waits for one address at a time.
import * as z from "zod";
import { hashOfCode, newCode } from "../../accounts/codes.ts";
import { Language } from "../../accounts/language.ts";
import { MAIL_CHANNEL } from "../../accounts/mail-address.ts";
import { playerPartition, players } from "../../accounts/players.ts";
import { tokens } from "../../accounts/tokens.ts";
import { hasPassed, inSeconds, now } from "../../platform/clock.ts";
import { randomId } from "../../platform/ids.ts";
import { defineProblem, Problem } from "../../platform/problems.ts";
import type { Services } from "../../platform/services.ts";
import type { Key } from "../../platform/store/state-row.ts";
import type { Mailbox } from "../channels.ts";
import { addressIdOf } from "./address.ts";
import {
  MailedType,
  mailboxOf,
  ownerOf,
  releaseAddress,
  removeMailbox,
  saveMailbox,
  sayFarewell,
} from "./mailboxes.ts";
import { queueLetter } from "./outbox.ts";
import { forgetUndelivered, stopOf } from "./stops.ts";

export const ADDRESS_IN_USE = defineProblem("address-in-use", 409, "Another account has this mail address");
export const WRONG_CODE = defineProblem(
  "wrong-code",
  422,
  "The code was not mailed for this account, or no longer counts",
);

export const CONFIRMATION_HOURS = 24;

/** An earlier mail may arrive after a later one, so its code still counts. */
const CODES_KEPT = 20;

/** An address that a player has asked for, and has not confirmed yet. */
const PendingAddress = z.object({
  address: z.string(),
  language: Language,
  /** The request named no language, so the mailbox keeps the one that it has by then. */
  keepsLanguage: z.boolean().optional(),
  timeZone: z.string().optional(),
  /** It ends with the token that asked for it. */
  tokenId: z.string(),
  expiresAt: z.string(),
  /** The hashes of the codes that were mailed for it. */
  codes: z.array(z.string()),
});
type PendingAddress = z.infer<typeof PendingAddress>;

export const pendingKey = (playerId: string): Key => ({ pk: playerPartition(playerId), sk: "mail-wish" });

const isFor = (pending: PendingAddress | undefined, addressId: string): pending is PendingAddress =>
  pending !== undefined && addressIdOf(pending.address) === addressId;

export async function pendingAddressOf({ state }: Services, playerId: string): Promise<PendingAddress | null> {
  const pending = (await state.get(pendingKey(playerId), PendingAddress))?.data;
  return pending && !hasPassed(pending.expiresAt) ? pending : null;
}

export const dropPending = ({ state }: Services, playerId: string): Promise<void> => state.delete(pendingKey(playerId));

export async function changePendingLanguage(services: Services, playerId: string, language: Language): Promise<void> {
  const found = await pendingAddressOf(services, playerId);
  if (!found) return;
  const changed = (pending?: PendingAddress) => pending && { ...pending, language };
  await services.state.update(pendingKey(playerId), PendingAddress, changed, new Date(found.expiresAt));
}

/** Leaves the player with no address, confirmed or not. */
export async function clearAddress(services: Services, playerId: string): Promise<void> {
  await dropPending(services, playerId);
  await removeMailbox(services, playerId);
}

/** It never looks at who has the address, so its answer and its speed tell nothing about that. */
export async function askForAddress(
  services: Services,
  playerId: string,
  asked: Omit<PendingAddress, "expiresAt" | "codes">,
) {
  const addressId = addressIdOf(asked.address);
  const expiresAt = inSeconds(CONFIRMATION_HOURS * 3600);
  const renewed = (pending?: PendingAddress) => {
    const codes = isFor(pending, addressId) && !hasPassed(pending.expiresAt) ? pending.codes : [];
    return { ...asked, expiresAt, codes };
  };
  await services.state.update(pendingKey(playerId), PendingAddress, renewed, new Date(expiresAt));
  await forgetUndelivered(services, addressId);
  await queueLetter(services, { kind: "confirmation", playerId, addressId });
}

/** A new code, with the pending address that it is for. Null if the player no longer waits for this address. */
export async function issueConfirmationCode({ state }: Services, playerId: string, addressId: string) {
  const code = newCode(3);
  const expiresAt = inSeconds(CONFIRMATION_HOURS * 3600);
  const withCode = (pending?: PendingAddress) =>
    isFor(pending, addressId)
      ? { ...pending, expiresAt, codes: [...pending.codes, hashOfCode(code)].slice(-CODES_KEPT) }
      : undefined;
  const pending = await state.update(pendingKey(playerId), PendingAddress, withCode, new Date(expiresAt));
  return isFor(pending, addressId) ? { code, pending } : null;
}

const wrongCode = () =>
  new Problem(WRONG_CODE, "The code is unknown, used up or expired, or another account asked for it");

/** Only somebody who reads the address's mail gets this far, so they may learn whose it is. */
async function requireNobodyElses(services: Services, playerId: string, address: string): Promise<void> {
  const owner = await ownerOf(services, addressIdOf(address));
  const profile = owner && (await players(services).get(owner.playerId));
  if (!profile || profile.id === playerId) return;
  const detail = "Another account has this address. Sign in there, or confirm again with `move: true`";
  throw new Problem(ADDRESS_IN_USE, detail, { owner: { id: profile.id, name: profile.name, address } });
}

/** What the player has chosen to be mailed. Release 0.2 did not keep that through a stop. */
async function chosenEvents(services: Services, former: Mailbox | null): Promise<Mailbox["events"]> {
  if (!former) return MailedType.options;
  if (former.eventsBeforeStop) return former.eventsBeforeStop;
  return (await stopOf(services, addressIdOf(former.address))) ? MailedType.options : former.events;
}

export async function confirmAddress(services: Services, playerId: string, code: string, move: boolean): Promise<void> {
  const [pending, former] = await Promise.all([pendingAddressOf(services, playerId), mailboxOf(services, playerId)]);
  if (!pending?.codes.includes(hashOfCode(code))) throw wrongCode();
  // The token that chose the address counts as having set it up, whichever one opens the mail's link.
  const { address, tokenId } = pending;
  if (!(await tokens(services).exists(playerId, tokenId))) throw wrongCode();
  if (!move) await requireNobodyElses(services, playerId, address);
  const isSame = former !== null && addressIdOf(former.address) === addressIdOf(address);
  if (former && !isSame) {
    await sayFarewell(services, playerId, former, "replaced");
    await releaseAddress(services, playerId, former.address);
  }
  const secret = isSame ? former.secret : randomId(24);
  const mailbox: Mailbox = {
    kind: "mail",
    id: MAIL_CHANNEL,
    address,
    language: (former && pending.keepsLanguage ? former : pending).language,
    timeZone: pending.timeZone ?? former?.timeZone,
    events: await chosenEvents(services, former),
    secret,
    createdAt: now(),
    tokenId,
  };
  if (!(await saveMailbox(services, playerId, mailbox, move))) {
    // Another account has confirmed the address in this very moment.
    if (former) await saveMailbox(services, playerId, former, false);
    return confirmAddress(services, playerId, code, move);
  }
  // Checked again after the write, so a revocation either shows here, or finds this mailbox and ends it.
  if (!(await tokens(services).exists(playerId, tokenId))) {
    await removeMailbox(services, playerId);
    throw wrongCode();
  }
  await dropPending(services, playerId);
}
