import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";

const text = words(
  { question: "Played before?", signIn: "Sign in" },
  { question: "Schon mal gespielt?", signIn: "Anmelden" },
);

/** It stands wherever a newcomer types a name, so that a player on a new device does not make a second account. */
export const PlayedBefore = ({ next }: { next?: string | null }) => (
  <>
    {text().question} <a href={href("sign-in", { next })}>{text().signIn}</a>
  </>
);
