import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Client, Club, Member } from "../../../client/index.ts";
import { unlessGone, useAction } from "../../base/action.ts";
import { t } from "../../base/language.ts";
import { named } from "../../base/rich.tsx";
import { go, href } from "../../base/router.ts";
import { RecordLink } from "../../parts/people/record-link.tsx";
import { ActionButton, ActionStatus } from "../../ui/action-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Panel } from "../../ui/panel.tsx";
import { namesIn } from "./names.ts";

interface Props {
  club: Club;
  me?: Member;
  onChange(club: Club): void;
}

export function Members({ club, me, onChange }: Props) {
  const [isManaging, setManaging] = useState(false);
  const renewsInvite = useSignal(true);
  const action = useAction();
  const nameOf = namesIn(club);
  const isAlone = club.members.length === 1;
  const isOnlyOrganiser = club.members.every(({ id, organiser }) => organiser === (id === me?.id));

  const marksOf = (member: Member) =>
    [
      member === me && t("club-members-you"),
      member.organiser && t("club-members-organiser"),
      member.bot && t("club-members-bot"),
    ]
      .filter(Boolean)
      .join(", ");
  function toggleRenewal() {
    renewsInvite.value = !renewsInvite.value;
  }
  const takeOut = (client: Client, { id }: Member) => client.removeMember(club.id, id).catch(unlessGone);

  function controlsFor(member: Member) {
    const name = nameOf(member.id);
    const change = member.organiser ? t("club-members-demote") : t("club-members-promote");
    if (member === me && isOnlyOrganiser) return null;
    return (
      <div class="cluster">
        <ActionButton
          action={action}
          label={t("ui-action-on", { action: change, name })}
          deed={(client) => client.updateMember(club.id, member.id, { organiser: !member.organiser }).then(onChange)}
        >
          {change}
        </ActionButton>
        {member !== me && (
          <Confirm
            action={t("club-members-remove")}
            label={t("ui-action-on", { action: t("club-members-remove"), name })}
            question={named("club-members-remove-question", { name })}
            deed={async (client) => {
              // With the old link they could go on watching the club, and join it under another name.
              if (renewsInvite.value) await client.renewClubInvite(club.id);
              await takeOut(client, member);
              onChange(await client.getClub(club.id));
            }}
          >
            <p>{t("club-members-removed")}</p>
            <label class="check">
              <input type="checkbox" checked={renewsInvite} onChange={toggleRenewal} />
              {t("club-members-renew")}
            </label>
          </Confirm>
        )}
      </div>
    );
  }

  const showsControls = isManaging && me?.organiser;
  return (
    <Panel title={t("club-members-title", { count: club.members.length })}>
      <ul class={showsControls ? "club-managed plain" : "club-members plain"}>
        {club.members.map((member) => (
          <li key={member.id}>
            <span>
              <RecordLink playerId={member.id}>
                <b translate={false}>{nameOf(member.id)}</b>
              </RecordLink>{" "}
              {marksOf(member) && <span class="muted">({marksOf(member)})</span>}
            </span>
            {showsControls && controlsFor(member)}
          </li>
        ))}
      </ul>
      <ActionStatus action={action} />
      {me && (
        <div class="cluster">
          {me.organiser && !isAlone && (
            <Button onClick={() => setManaging(!isManaging)}>
              {isManaging ? t("club-members-done") : t("club-members-manage")}
            </Button>
          )}
          <Confirm
            action={t("club-members-leave")}
            question={t("club-members-leave-question")}
            deed={(client) => takeOut(client, me).then(() => go(href("")))}
          >
            <p>{isAlone ? t("club-members-last") : t("club-members-left")}</p>
            {isOnlyOrganiser && !isAlone && <p>{t("club-members-heir")}</p>}
          </Confirm>
        </div>
      )}
    </Panel>
  );
}
