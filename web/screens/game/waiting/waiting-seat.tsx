import type { Client, GameView, Seat } from "../../../../client/index.ts";
import { isHouseBot } from "../../../../domain/table/seat-names.ts";
import { t } from "../../../base/language.ts";
import { named } from "../../../base/rich.tsx";
import { Avatar } from "../../../parts/board/avatar.tsx";
import { nameAt } from "../../../parts/board/names.ts";
import { RecordLink } from "../../../parts/people/record-link.tsx";
import { session } from "../../../state/session.ts";
import { Confirm } from "../../../ui/confirm.tsx";

interface Props {
  game: GameView;
  seat: Seat;
  onChange(game: GameView): void;
}

export function WaitingSeat({ game, seat: { seat, playerId, name, bot, heldFor }, onChange }: Props) {
  const guestName = (id: string | null) => game.guests?.find(({ playerId }) => playerId === id)?.name ?? null;
  const who = nameAt(
    game.seats.map((other) => ({ ...other, name: other.name ?? guestName(other.heldFor) })),
    seat,
  );
  const heldForOther =
    guestName(heldFor) === null ? t("waiting-room-seat-held") : named("waiting-room-seat-held-for", { who });
  const notes = [
    game.you?.seat === seat && t("waiting-room-seat-you"),
    seat === 0 && t("waiting-room-seat-host"),
    bot && t(`board-bot-level-${bot}`),
  ];
  const vacancy =
    heldFor === null
      ? t("waiting-room-seat-open")
      : heldFor === session.value?.id
        ? t("waiting-room-seat-held-for-me")
        : heldForOther;
  const canFree = game.you?.seat === 0 && seat > 0 && (name ?? heldFor) !== null;
  const keepOut = !isHouseBot(playerId);
  const free = (client: Client) =>
    client.freeSeat(game.id, seat, { keepOut, playerId: playerId ?? heldFor ?? undefined }).then(onChange);
  return (
    <li class={name === null ? "waiting-vacant" : undefined}>
      <Avatar seats={game.seats} seat={seat} />
      <div>
        {name === null ? (
          vacancy
        ) : (
          <RecordLink playerId={playerId}>
            <bdi translate={false}>{who}</bdi>
          </RecordLink>
        )}{" "}
        <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {canFree && (
        <Confirm
          class="link"
          action={t("waiting-room-seat-free")}
          label={t("ui-action-on", { action: t("waiting-room-seat-free"), name: who })}
          question={named("waiting-room-seat-question", { who })}
          deed={free}
        >
          <p>{keepOut ? t("waiting-room-seat-effect") : t("waiting-room-seat-effect-bot")}</p>
          {keepOut && (
            <p>{game.visibility === "private" ? t("waiting-room-seat-new-link") : t("waiting-room-seat-open-link")}</p>
          )}
        </Confirm>
      )}
    </li>
  );
}
