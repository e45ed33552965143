import { words } from "../shell/language.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";

const text = words(
  { once: "Copy it now. It is shown only this once.", done: "Done" },
  { once: "Jetzt kopieren: Du siehst das nur dieses eine Mal.", done: "Fertig" },
);

/** It takes the place of a form, and so takes its focus too. */
const takeFocus = (element: HTMLElement | null) => element?.querySelector("input")?.focus();

export function Secret({ label, value, onDone }: { label: string; value: string; onDone(): void }) {
  return (
    <div class="stack" ref={takeFocus}>
      <CopyField label={label} value={value} />
      <p>{text().once}</p>
      <Button onClick={onDone}>{text().done}</Button>
    </div>
  );
}
