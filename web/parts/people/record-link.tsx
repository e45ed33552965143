import type { ComponentChildren } from "preact";
import { isHouseBot } from "../../../domain/table/seat-names.ts";
import { href } from "../../base/router.ts";
import { session } from "../../state/session.ts";

/** A name that leads to the reader's record against that player. Their own name, and a house bot's, stay text. */
export function RecordLink({ playerId, children }: { playerId: string | null; children: ComponentChildren }) {
  const myId = session.value?.id;
  if (!myId || !playerId || playerId === myId || isHouseBot(playerId)) return <>{children}</>;
  return (
    <a class="record-link" href={href("stats", { with: playerId })}>
      {children}
    </a>
  );
}
