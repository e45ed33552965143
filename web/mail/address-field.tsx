import { words } from "../shell/language.ts";

const label = words("Mail address", "Mailadresse");

export const AddressField = ({ value, onInput }: { value: string; onInput(address: string): void }) => (
  <label class="field">
    {label()}
    <input
      type="email"
      required
      autocomplete="email"
      maxLength={254}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);
