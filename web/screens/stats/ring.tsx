import { locale } from "../../base/language.ts";

interface Props {
  title: string;
  part: number;
  whole: number;
  /** The same figures in a sentence. */
  children: string;
}

/** A part of a whole, as a ring. */
export function Ring({ title, part, whole, children }: Props) {
  const share = whole > 0 ? part / whole : 0;
  return (
    <section class="panel stats-share">
      <div class="stats-ring">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="17" />
          <circle cx="20" cy="20" r="17" pathLength={1} stroke-dasharray={`${share} 1`} />
        </svg>
        <b>{whole > 0 ? share.toLocaleString(locale.value, { style: "percent" }) : "–"}</b>
      </div>
      <div>
        <h2>{title}</h2>
        <p class="muted">{children}</p>
      </div>
    </section>
  );
}
