import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

interface Props<Value> {
  legend: string;
  options: readonly Value[];
  value: Value | undefined;
  label(option: Value): ComponentChildren;
  /** With hints the options stand below each other, and without them side by side. */
  hint?(option: Value): string;
  onChange(option: Value): void;
}

export function Choice<Value extends string | number>({ legend, options, value, label, hint, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class={hint ? "choice-list" : "cluster"}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>
              {label(option)} {hint && <span class="muted">{hint(option)}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
