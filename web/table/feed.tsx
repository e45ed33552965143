import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lines that grow at the end, kept in view, and read out as they come. */
export function Feed({ label, length, children }: { label: string; length: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <div class="feed" ref={box} role="log" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
