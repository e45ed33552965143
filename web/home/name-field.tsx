import type { Signal } from "@preact/signals";
import { words } from "../shell/language.ts";
import { SignUpCodeField } from "../site/sign-up-code.tsx";

const label = words("Your name", "Dein Name");

/** The name of somebody who is about to sign up, and the code that the site may ask of them. */
export function NameField({ name }: { name: Signal<string> }) {
  function keep(typed: string) {
    name.value = typed;
  }
  return (
    <>
      <NameInput value={name.value} onInput={keep} />
      <SignUpCodeField />
    </>
  );
}

export function NameInput({ value, onInput }: { value: string; onInput(typed: string): void }) {
  return (
    <label class="field">
      {label()}
      <input
        required
        pattern=".*\S.*"
        maxLength={40}
        autocomplete="nickname"
        dir="auto"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
