import { useState } from "preact/hooks";
import { asPlayer } from "../home/account.ts";
import { NameField } from "../home/name-field.tsx";
import { words } from "../shell/language.ts";
import { go, href, route } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { Panel } from "../ui/panel.tsx";
import { ClubFailure } from "./club-failure.tsx";
import { ClubPage } from "./club-page.tsx";
import { MyClubs } from "./my-clubs.tsx";
import { TitleField } from "./title-field.tsx";
import "./clubs.css";

const text = words(
  {
    title: "Clubs",
    make: "Make a club",
    pitch:
      "A club is a group of 3 to 200 that keeps playing. You pass on one link and start a season. " +
      "Its tables open by themselves, round after round, and the standings add themselves up.",
    name: "Name of the club",
    create: "Create club",
    atLimit: "You are in as many clubs as allowed. Leave one first.",
  },
  {
    title: "Clubs",
    make: "Einen Club gründen",
    pitch:
      "Ein Club ist eine Gruppe von 3 bis 200 Leuten, die immer wieder spielt. Du gibst einen Link weiter und " +
      "startest eine Saison. Die Tische öffnen sich Runde für Runde von selbst, und die Tabelle rechnet mit.",
    name: "Name des Clubs",
    create: "Club gründen",
    atLimit: "Du bist in so vielen Clubs wie erlaubt. Verlasse zuerst einen.",
  },
);

/** `#/clubs`, or one club's page. */
export function ClubsPage() {
  const { id, query } = route.value;
  return id ? <ClubPage key={id} id={id} invite={query.get("invite") ?? undefined} /> : <AllClubs />;
}

function AllClubs() {
  const t = text();
  const { busy, error, run } = useAction();
  const [name, setName] = useState("");
  const create = () =>
    run(async () => {
      const { id } = await (await asPlayer()).createClub({ name: name.trim() });
      go(href(`clubs/${id}`));
    });
  return (
    <Page title={t.title}>
      {session.value && <MyClubs />}
      <Panel title={t.make}>
        <p>{t.pitch}</p>
        <Form onSubmit={create}>
          <NameField />
          <TitleField label={t.name} value={name} onInput={setName} />
          <Button class="primary" busy={busy}>
            {t.create}
          </Button>
          <ClubFailure error={error} atLimit={t.atLimit} />
        </Form>
      </Panel>
    </Page>
  );
}
