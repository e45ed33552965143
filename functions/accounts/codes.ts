// Codes that people type to sign in.
import { randomInt } from "node:crypto";
import * as z from "zod";
import { hasPassed } from "../platform/clock.ts";
import { hashOf } from "../platform/ids.ts";
import { perService } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";

/** Crockford's base 32: it has no I, L, O or U, which are easily misread. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const Code = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("recovery"), playerId: z.string() }),
  z.object({ kind: z.literal("device"), playerId: z.string(), expiresAt: z.string(), used: z.boolean() }),
]);

function newCode(groups: number): string {
  const group = () => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

/** Case, spaces, dashes and look-alike letters do not matter. */
function hashOfCode(typed: string): string {
  const plain = typed.normalize("NFKC").toUpperCase();
  return hashOf(
    plain
      .replace(/[\s\p{Dash}\p{Cf}]/gu, "")
      .replace(/O/g, "0")
      .replace(/[IL]/g, "1"),
  );
}

const codeKey = (hash: string): Key => ({ pk: `code#${hash}`, sk: "code" });

export const codes = perService(({ state }) => {
  return {
    /** It counts once the player's profile names its hash. */
    async issueRecoveryCode(playerId: string) {
      const code = newCode(6);
      const hash = hashOfCode(code);
      await state.put(codeKey(hash), { playerId, kind: "recovery" });
      return { code, hash };
    },

    async issueDeviceCode(playerId: string, expiresAt: string) {
      const code = newCode(3);
      await state.put(
        codeKey(hashOfCode(code)),
        { playerId, kind: "device", expiresAt, used: false },
        new Date(expiresAt),
      );
      return { code, expiresAt };
    },

    /** Whose code this is, or null. A device code is used up by this. */
    async redeem(typed: string) {
      const hash = hashOfCode(typed);
      const row = await state.get(codeKey(hash), Code);
      if (row?.data.kind === "device") {
        const expires = new Date(row.data.expiresAt);
        if (row.data.used || hasPassed(row.data.expiresAt)) return null;
        if (!(await state.replace(row, row, { ...row.data, used: true }, expires))) return null;
      }
      return row && { ...row.data, hash };
    },

    discard: (hash: string) => state.delete(codeKey(hash)),
  };
});
