// Standing orders: the offer after a player's first move, and the panel that shows and changes them.

import { useRef } from "preact/hooks";
import { boolean } from "valibot";
import type { Client, GameView, Move, Schemas } from "../../../../client/index.ts";
import { playsOf } from "../../../../domain/rules/plays.ts";
import { orderedMove } from "../../../../domain/table/orders.ts";
import { useAction } from "../../../base/action.ts";
import { t } from "../../../base/language.ts";
import { rich } from "../../../base/rich.tsx";
import { hasCompany, isOver, ownSeat } from "../../../parts/board/table.ts";
import { moveInWords } from "../../../parts/table/prompt.ts";
import { me } from "../../../state/me.ts";
import { notes } from "../../../state/notes.ts";
import { ActionStatus } from "../../../ui/action-button.tsx";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/confirm.tsx";
import { SavedSwitch } from "../../../ui/switch.tsx";
import type { KnownOrders } from "./read-orders.ts";
import "./orders.css";

/** With less time for a move, the players sit at the table together. */
const OVER_DAYS_FROM_SECONDS = 3600;

const answered = notes("orders-answered", boolean());

interface Props {
  game: GameView;
  orders: KnownOrders | undefined;
  change(client: Client, changes: Schemas["OrdersUpdate"]): Promise<void>;
}

const isOverDays = ({ turnSeconds }: GameView) => turnSeconds >= OVER_DAYS_FROM_SECONDS;

/** While a bot has the seat, orders do nothing. */
function playsOwnSeat(game: GameView): boolean {
  const own = ownSeat(game);
  return Boolean(!isOver(game) && own && !own.resigned && !own.standIn && me.value?.autoplay !== "all");
}

/**
 * Appears above the table once it is due and the player waits for the others. It then stays, so that the page does not
 * jump with each turn, until they have answered it or used the panel.
 */
export function OrdersOffer({ game, orders, change, isDue }: Props & { isDue: boolean }) {
  const action = useAction();
  const isOpen = !answered.get(game.id) && orders?.played.length === 0;
  const hasAppeared = useRef(false);
  hasAppeared.current ||= isDue && game.turn?.seat !== game.you?.seat;
  const isOff = orders?.routine === false;
  const isOfUse = isOff && playsOwnSeat(game) && hasCompany(game) && isOverDays(game);
  if (!hasAppeared.current || !isOpen || !isOfUse) return null;

  const decline = () => answered.set(game.id, true);
  async function accept(client: Client) {
    await change(client, { routine: true, newRows: false });
    answered.set(game.id, true);
  }
  const atOnce = orderedMove(game, { routine: true, newRows: false });
  return (
    <div class="panel orders orders-offer">
      <p>
        <b>{t("orders-title") + t("ui-colon")}</b> {t("orders-routine")}{" "}
        <span class="muted">
          {t("orders-faster")} {t("orders-tell")}
        </span>
      </p>
      <OrdersTable />
      <div class="cluster">
        {atOnce ? (
          <Confirm class="primary" action={t("orders-accept")} question={t("orders-title")} deed={accept}>
            <AtOnce move={atOnce} game={game} />
          </Confirm>
        ) : (
          <Button class="primary" busy={action.busy} onClick={() => action.run(accept)}>
            {t("orders-accept")}
          </Button>
        )}
        <Button onClick={decline}>{t("orders-decline")}</Button>
      </div>
      <ActionStatus action={action} />
    </div>
  );
}

export function OrdersPanel({ game, orders, change }: Props) {
  // Orders that were given in the waiting room stay in sight, even if only bots have come to play.
  const hasBeenOn = useRef(false);
  hasBeenOn.current ||= Boolean(orders?.routine);
  const isOfUse = game.turn ? hasCompany(game) : isOverDays(game);
  if (!orders || !playsOwnSeat(game) || !(isOfUse || hasBeenOn.current)) return null;

  const { routine, newRows } = orders;
  const opening = routine && !newRows && game.row.length === 0 && orderedMove(game, { routine, newRows: true });
  const save = (field: keyof Schemas["Orders"]) => async (client: Client, isOn: boolean) => {
    await change(client, { [field]: isOn });
    answered.set(game.id, true);
  };
  return (
    <section class={`panel orders${routine ? " orders-on" : ""}`} aria-label={t("orders-title")}>
      <SavedSwitch isOn={routine} save={save("routine")}>
        <b>{t("orders-title")}</b> <span aria-hidden="true">{routine ? t("orders-on") : t("orders-off")}</span>
      </SavedSwitch>
      <p>
        {newRows ? t("orders-with-new-rows") : t("orders-routine")} <span class="muted">{t("orders-tell")}</span>
      </p>
      <OrdersTable />
      {game.turn && <Preview game={game} newRows={newRows} />}
      {routine && (
        <SavedSwitch isOn={newRows} save={save("newRows")}>
          {t("orders-new-rows")}
        </SavedSwitch>
      )}
      {opening && <AtOnce move={opening} game={game} />}
    </section>
  );
}

const CASES = ["forced", "number", "new-row", "help", "give-back", "special"] as const;

/** All that orders do, as in the manual. */
const OrdersTable = () => (
  <details class="fold">
    <summary>{t("orders-table")}</summary>
    <table>
      <tbody>
        {CASES.map((name) => (
          <tr key={name}>
            <th scope="row">{t(`orders-when-${name}`)}</th>
            <td>{t(`orders-then-${name}`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);

/** Orders that are given on the player's own turn move before the player can. */
const AtOnce = ({ move, game }: { move: Move; game: GameView }) => (
  <p>{rich("orders-at-once", { move: moveInWords(move, game.row), bold: (words) => <b>{words}</b> })}</p>
);

/** The move that orders would make now. While another seat is on turn, it is the one for the row as it stands. */
function Preview({ game: { row, you }, newRows }: { game: GameView; newRows: boolean }) {
  if (!you) return null;
  const isMyTurn = you.legalMoves.length > 0;
  const legalMoves = isMyTurn ? you.legalMoves : [...new Set(you.hand)].flatMap((card) => playsOf(card, row, you.hand));
  const move = orderedMove({ row, you: { legalMoves } }, { routine: true, newRows });
  const none = legalMoves.length > 0 ? t("orders-yours") : t("orders-stuck");
  return (
    <p class="orders-preview">
      {rich(isMyTurn ? "orders-now" : "orders-later", {
        move: move ? moveInWords(move, row) : none,
        bold: (words) => <b>{words}</b>,
      })}
    </p>
  );
}
