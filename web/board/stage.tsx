// The middle of the table. It shows the round and its direction, until somebody calls for help.
import { words } from "../shell/language.ts";
import { Avatar } from "./avatar.tsx";
import { does, type Person, personAt } from "./person.ts";
import type { RoundResult, Table } from "./table.ts";
import "./stage.css";

const text = words(
  {
    round: "Round",
    clockwise: "clockwise",
    counterclockwise: "anticlockwise",
    call: "HELP!",
    mustAnswer: (helper: Person) => `${helper.opening} must answer`,
    rescued: "Rescued!",
    helps: (helper: Person, asker: Person) => `${does(helper, "helps", "help")} ${asker.dative}`,
    failed: "No rescue",
    over: (round: number) => `Round ${round} is over`,
  },
  {
    round: "Runde",
    clockwise: "im Uhrzeigersinn",
    counterclockwise: "gegen die Uhr",
    call: "HILFE!",
    mustAnswer: (helper) => `${does(helper, "muss", "musst")} antworten`,
    rescued: "Gerettet!",
    helps: (helper, asker) => `${does(helper, "hilft", "hilfst")} ${asker.dative}`,
    failed: "Keine Rettung",
    over: (round) => `Runde ${round} ist vorbei`,
  },
);

export function Stage({ game, ending }: { game: Table; ending: RoundResult | undefined }) {
  const t = text();
  const { seats, help, turn } = game;
  const who = (seat: number) => personAt(seats, seat, game.you?.seat);

  const call = (
    mood: string,
    { asker, helper }: Pick<RoundResult, "asker" | "helper">,
    title: string,
    line: string,
  ) => (
    <div key={mood} class={`stage call ${mood}`} data-place="stage">
      <Avatar seats={seats} seat={asker} />
      <p>
        <strong>{title}</strong> <span>{line}</span>
      </p>
      {helper !== null && <Avatar seats={seats} seat={helper} />}
    </div>
  );

  if (ending) return call("failed", ending, t.failed, t.over(game.round));
  if (help && (turn?.step ?? "give") === "give") return call("calling", help, t.call, t.mustAnswer(who(help.helper)));
  if (help) return call("rescued", help, t.rescued, t.helps(who(help.helper), who(help.asker)));
  return (
    <div class="stage direction">
      <svg class={game.direction} viewBox="0 0 24 24" aria-hidden="true">
        <path d="M20 12a8 8 0 1 1-2.6-5.9M18 2v4.5h-4.5" />
      </svg>
      <p>
        <b>
          {t.round} {Math.max(1, game.round)}
        </b>{" "}
        {t[game.direction]}
      </p>
    </div>
  );
}
