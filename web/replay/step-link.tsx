import { useState } from "preact/hooks";
import { words } from "../shell/language.ts";
import { absolute, href } from "../shell/router.ts";
import { CopyField } from "../ui/copy-field.tsx";
import type { Place, Source } from "./use-place.ts";

const text = words(
  {
    link: "Link to this step",
    closed: "This game is private. The link opens only for its players.",
    opened: "This game is private, but this link holds its invite. Whoever gets it can see the whole game, for good.",
    share: "Let anyone with the link see the game",
  },
  {
    link: "Link zu diesem Schritt",
    closed: "Diese Partie ist privat. Der Link öffnet sie nur für ihre Mitspielenden.",
    opened:
      "Diese Partie ist privat, aber der Link enthält ihre Einladung. Wer ihn bekommt, sieht sie ganz, für immer.",
    share: "Alle mit dem Link dürfen die Partie sehen",
  },
);

/** A private game's invite goes into the link only when the reader asks for that. */
export function StepLink({ source: { id, privateInvite }, place }: { source: Source; place: Place }) {
  const t = text();
  const [isShared, setShared] = useState(false);
  const invite = isShared ? privateInvite : null;
  const link = href(`replay/${id}`, { move: place.move, seat: place.eyes, review: place.reviewed, invite });
  return (
    <div class="stack replay-link">
      <CopyField label={t.link} value={absolute(link)} />
      {privateInvite && (
        <>
          <p class="muted" role="status">
            {isShared ? t.opened : t.closed}
          </p>
          <label class="home-check">
            <input type="checkbox" checked={isShared} onChange={(event) => setShared(event.currentTarget.checked)} />
            {t.share}
          </label>
        </>
      )}
    </div>
  );
}
