import type { Club } from "../../client/index.ts";
import { asPlayer } from "../home/account.ts";
import { NameField } from "../home/name-field.tsx";
import { PlayedBefore } from "../home/played-before.tsx";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { ClubFailure } from "./club-failure.tsx";

const text = words(
  {
    title: "You are invited to this club",
    join: "Join the club",
    later: "A season is under way. You play from the next one on.",
    atLimit: "The club is full, or you are in as many clubs as allowed.",
  },
  {
    title: "Du bist in diesen Club eingeladen",
    join: "Dem Club beitreten",
    later: "Eine Saison läuft gerade. Du spielst ab der nächsten mit.",
    atLimit: "Der Club ist voll, oder du bist in so vielen Clubs wie erlaubt.",
  },
);

interface Props {
  club: Club;
  invite?: string;
  /** Where to come back to after signing in. */
  link: string;
  onChange(club: Club): void;
}

export function JoinPanel({ club, invite, link, onChange }: Props) {
  const t = text();
  const { busy, error, run } = useAction();
  const join = () => run(async () => onChange(await (await asPlayer()).joinClub(club.id, { invite })));
  return (
    <Panel title={t.title}>
      {club.seasons.some(({ status }) => status === "playing") && <p class="muted">{t.later}</p>}
      <Form onSubmit={join}>
        <NameField />
        <Button class="primary" busy={busy}>
          {t.join}
        </Button>
        <ClubFailure error={error} atLimit={t.atLimit} />
      </Form>
      {!session.value && (
        <p class="muted">
          <PlayedBefore next={link} />
        </p>
      )}
    </Panel>
  );
}
