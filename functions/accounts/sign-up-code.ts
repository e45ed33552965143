import { hashOf } from "../platform/ids.ts";
import { Problem } from "../platform/problems.ts";
import type { Settings } from "../platform/settings.ts";

/** Phones add capitals and spaces, and messengers invisible characters. A hash keeps the comparison's time from telling. */
const hashOfCode = (typed: string) =>
  hashOf(
    typed
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{Cf}]/gu, ""),
  );

export function requireSignUpCode({ signUpCode }: Settings, given: string | undefined): void {
  if (!signUpCode || hashOfCode(given ?? "") === hashOfCode(signUpCode)) return;
  throw new Problem("sign-up-closed", given ? "The signUpCode is wrong" : "Ask the site's operator for the signUpCode");
}
