import type { ComponentChildren } from "preact";
import "./switch.css";

interface Props {
  isOn: boolean;
  onToggle(): void;
  children: ComponentChildren;
}

export const Switch = ({ isOn, onToggle, children }: Props) => (
  <button type="button" class="switch" role="switch" aria-checked={isOn} onClick={onToggle}>
    {children}
  </button>
);
