import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  options: readonly Value[];
  value: Value;
  label(option: Value): string;
  onChange(option: Value): void;
}

/** Like `Choice`, for more options than fit side by side. */
export function Select<Value extends string | number>({ legend, options, value, label, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div class="stack select">
      <label for={id}>{legend}</label>
      <select id={id} value={value} onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {label(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
