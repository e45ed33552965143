import { isSameSecret } from "../platform/ids.ts";
import { Problem } from "../platform/problems.ts";
import type { Settings } from "../platform/settings.ts";

/** Phones add capitals and spaces, and messengers add invisible characters. */
const tidied = (typed: string) =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");

export function requireSignUpCode({ signUpCode }: Settings, given: string | undefined): void {
  if (!signUpCode || isSameSecret(tidied(given ?? ""), tidied(signUpCode))) return;
  throw new Problem("sign-up-closed", given ? "The signUpCode is wrong" : "Ask the site's operator for the signUpCode");
}
