import type { Club } from "../../client/index.ts";
import { QrCode } from "../settings/qr-code.tsx";
import { words } from "../shell/language.ts";
import { absolute, href } from "../shell/router.ts";
import { Confirm } from "../ui/confirm.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Panel } from "../ui/panel.tsx";
import "../settings/settings.css";

const text = words(
  {
    title: "Invite members",
    link: "Invite link",
    code: "The invite link as a QR code",
    hint: "Whoever has the link can see the club and join it.",
    renew: "Replace the link",
    question: "Replace the invite link?",
    consequence: "The old link and its QR code stop working. Everyone who has joined stays.",
  },
  {
    title: "Mitglieder einladen",
    link: "Einladungslink",
    code: "Der Einladungslink als QR-Code",
    hint: "Wer den Link hat, kann den Club sehen und beitreten.",
    renew: "Link ersetzen",
    question: "Den Einladungslink ersetzen?",
    consequence: "Der alte Link und sein QR-Code gelten dann nicht mehr. Wer schon beigetreten ist, bleibt.",
  },
);

export function InvitePanel({ club: { id, invite }, onChange }: { club: Club; onChange(club: Club): void }) {
  const t = text();
  if (!invite) return null;
  const link = absolute(href(`clubs/${id}`, { invite }));
  return (
    <Panel title={t.title}>
      <CopyField label={t.link} value={link} />
      <QrCode value={link} label={t.code} />
      <p class="muted">{t.hint}</p>
      <div class="cluster">
        <Confirm action={t.renew} question={t.question} task={(client) => client.renewClubInvite(id).then(onChange)}>
          <p>{t.consequence}</p>
        </Confirm>
      </div>
    </Panel>
  );
}
