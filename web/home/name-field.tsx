import type { Signal } from "@preact/signals";
import { words } from "../shell/language.ts";

const label = words("Your name", "Dein Name");

export function NameField({ name }: { name: Signal<string> }) {
  return (
    <label class="field">
      {label()}
      <input
        required
        pattern=".*\S.*"
        maxLength={40}
        autocomplete="nickname"
        dir="auto"
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
