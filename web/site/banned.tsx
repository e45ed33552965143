import { Leaving } from "../settings/leaving.tsx";
import { words } from "../shell/language.ts";
import { site } from "../shell/site.ts";
import { Page } from "../ui/page.tsx";

const text = words(
  {
    title: "Your account is banned",
    meaning:
      "The operator of this site has banned your account. A bot plays your running games, and you get no notifications. Nothing has been deleted: if the ban is lifted, everything is back.",
    appeal: "If you think that this is a mistake, write to the operator.",
    contact: "Their address is in the imprint.",
  },
  {
    title: "Dein Konto ist gesperrt",
    meaning:
      "Wer diese Seite betreibt, hat dein Konto gesperrt. Ein Bot spielt deine laufenden Partien, und du bekommst keine Benachrichtigungen. Gelöscht wurde nichts: Wird die Sperre aufgehoben, ist alles wieder da.",
    appeal: "Wenn du das für einen Irrtum hältst, schreib an den Betreiber.",
    contact: "Die Adresse steht im Impressum.",
  },
);

export function BannedPage() {
  const t = text();
  const imprintUrl = site.value?.imprintUrl;
  return (
    <Page title={t.title}>
      <p>{t.meaning}</p>
      <p>
        {t.appeal} {imprintUrl && <a href={imprintUrl}>{t.contact}</a>}
      </p>
      <Leaving />
    </Page>
  );
}
