import { words } from "../shell/language.ts";
import { href, redirectToNext, route } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { asPlayer, typedName } from "./account.ts";
import { NameField } from "./name-field.tsx";

const text = words(
  { title: "Pick a name", goOn: "Continue", known: "Played before?", signIn: "Sign in" },
  { title: "Wähle einen Namen", goOn: "Weiter", known: "Schon mal gespielt?", signIn: "Anmelden" },
);

/** For a newcomer who was in the middle of something. It starts no game, and leads back to `next`. */
export function SignUpPage() {
  const t = text();
  const { busy, error, run } = useAction();
  return (
    <Page title={t.title}>
      <div class="panel">
        <Form onSubmit={() => run(() => asPlayer().then(redirectToNext))}>
          {!session.value && <NameField name={typedName} />}
          <Button class="primary" busy={busy}>
            {t.goOn}
          </Button>
          <Failure error={error} />
        </Form>
      </div>
      <p class="home-known muted">
        {t.known} <a href={href("sign-in", { next: route.value.query.get("next") })}>{t.signIn}</a>
      </p>
    </Page>
  );
}
