import { useState } from "preact/hooks";
import type { Club } from "../../client/index.ts";
import { fenced } from "../board/names.ts";
import { RecoveryReminder } from "../settings/recovery-reminder.tsx";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useWatch } from "../shell/tasks.ts";
import { Loading, Page } from "../ui/page.tsx";
import { ClubFailure } from "./club-failure.tsx";
import { InvitePanel } from "./invite-panel.tsx";
import { JoinPanel } from "./join-panel.tsx";
import { Members } from "./members.tsx";
import { NewSeason } from "./new-season.tsx";
import { Seasons } from "./seasons.tsx";

const text = words(
  {
    title: "Club",
    member: "Are you a member?",
    signIn: "Sign in",
    waiting: "You are in. When an organiser starts a season, your table appears here and among your games.",
  },
  {
    title: "Club",
    member: "Bist du Mitglied?",
    signIn: "Anmelden",
    waiting: "Du bist dabei. Sobald die Clubleitung eine Saison startet, steht dein Tisch hier und bei deinen Partien.",
  },
);

export function ClubPage({ id, invite }: { id: string; invite?: string }) {
  const t = text();
  const [club, setClub] = useState<Club>();
  const me = club?.members.find((member) => member.id === session.value?.id);
  const error = useWatch(
    async (client, signal) => {
      for await (const latest of client.watchClub(id, { signal, invite })) setClub(latest);
    },
    [invite],
  );
  const link = href(`clubs/${id}`, { invite });

  if (error) {
    return (
      <Page title={t.title}>
        <ClubFailure error={error} />
        {!session.value && (
          <p>
            {t.member} <a href={href("sign-in", { next: link })}>{t.signIn}</a>
          </p>
        )}
      </Page>
    );
  }
  if (!club) return <Loading />;

  const isOrganiser = Boolean(me?.organiser);
  const hasSeasons = club.seasons.length > 0;
  const isPlaying = club.seasons.some(({ status }) => status === "playing");
  const invitePanel = isOrganiser && <InvitePanel club={club} onChange={setClub} />;
  return (
    <Page title={fenced(club.name)}>
      {!me && <JoinPanel club={club} invite={invite} link={link} onChange={setClub} />}
      {me && !isOrganiser && !hasSeasons && <p>{t.waiting}</p>}
      {hasSeasons ? <Seasons key={club.seasons.length} club={club} invite={invite} me={me} /> : invitePanel}
      {isOrganiser && !isPlaying && <NewSeason key={`after ${club.seasons.length}`} club={club} onChange={setClub} />}
      <Members club={club} me={me} onChange={setClub} />
      {hasSeasons && invitePanel}
      {me && <RecoveryReminder />}
    </Page>
  );
}
