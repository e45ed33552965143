import { signal } from "@preact/signals";
import { useId } from "preact/hooks";
import { words } from "../shell/language.ts";
import { route } from "../shell/router.ts";
import { site } from "../shell/site.ts";

const text = words(
  { label: "Sign-up code", why: "This site is for a closed group. Whoever invited you knows the code." },
  { label: "Zugangscode", why: "Diese Seite ist für eine feste Gruppe. Wer dich eingeladen hat, kennt den Code." },
);

/** Like the name, it follows a newcomer from screen to screen. A link can bring it along. */
export const typedSignUpCode = signal("");

route.subscribe(({ query }) => {
  typedSignUpCode.value = query.get("signUpCode") ?? typedSignUpCode.peek();
});

/** It is there only on a site whose sign-up is closed. */
export function SignUpCodeField() {
  const why = useId();
  if (site.value?.signUp !== "code") return null;
  return (
    <div>
      <label class="field">
        {text().label}
        <input
          required
          maxLength={200}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-describedby={why}
          value={typedSignUpCode.value}
          onInput={(event) => {
            typedSignUpCode.value = event.currentTarget.value;
          }}
        />
      </label>
      <p id={why} class="muted">
        {text().why}
      </p>
    </div>
  );
}
