import { useEffect, useState } from "preact/hooks";
import { nameAt } from "../board/names.ts";
import { RecoveryReminder } from "../settings/recovery-reminder.tsx";
import { words } from "../shell/language.ts";
import { lazy } from "../shell/lazy.tsx";
import { stopPush } from "../shell/push-subscription.ts";
import { redirectToNext, route } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { site } from "../shell/site.ts";
import { useAction, useLoad } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { CodeField } from "../ui/code-field.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import "./home.css";

const SignInMail = lazy(async () => (await import("../mail/sign-in-mail.tsx")).SignInMail);

const text = words(
  {
    title: "Sign in",
    code: "Device code or recovery code",
    where:
      "On a device where you are signed in, open Settings and choose “Add a device”. Or use the recovery code that you saved.",
    confirm: "Go on only if this code comes from your own device, or from a mail that you asked for.",
    owner: (name: string) => `This code signs you in as ${name}.`,
    taken: (name: string) => `This browser is signed in as ${name}. Another player’s code signs ${name} out here.`,
  },
  {
    title: "Anmelden",
    code: "Gerätecode oder Wiederherstellungscode",
    where:
      "Öffne auf einem angemeldeten Gerät die Einstellungen und wähle „Gerät hinzufügen“. Oder nimm deinen gesicherten Wiederherstellungscode.",
    confirm:
      "Mach nur weiter, wenn dieser Code von deinem eigenen Gerät stammt oder aus einer Mail, die du angefordert hast.",
    owner: (name) => `Dieser Code meldet dich als ${name} an.`,
    taken: (name) => `Dieser Browser ist als ${name} angemeldet. Der Code eines anderen Kontos meldet ${name} hier ab.`,
  },
);

export function SignInPage() {
  const t = text();
  const { query } = route.value;
  const given = query.get("code") ?? "";
  const [code, setCode] = useState(given);
  const { busy, error, run } = useAction();
  useEffect(() => {
    if (given) setCode(given);
  }, [given]);
  // Anybody can send a link with a code, so the server is asked whose it is. That does not use the code up.
  const preview = useLoad(
    async (client, signal) => (given ? { given, ...(await client.previewSignIn({ code: given }, { signal })) } : null),
    [given],
  );

  const signIn = () =>
    run(async (client) => {
      const player = await client.signIn({ code: code.trim() });
      const before = session.value;
      const isSame = before?.id === player.id;
      if (!isSame) void stopPush();
      session.value = isSame ? { ...before, ...player } : player;
      // Replacing the address takes the code out of the history.
      redirectToNext();
    });

  return (
    <Page title={t.title}>
      {session.value && <p class="home-warning">{t.taken(nameAt([session.value], 0))}</p>}
      <div class="panel">
        <Form onSubmit={signIn}>
          {preview.value?.given === code && (
            <p>
              <b>{t.owner(nameAt([preview.value], 0))}</b>
            </p>
          )}
          <p>{given ? t.confirm : t.where}</p>
          <CodeField label={t.code} value={code} onInput={setCode} />
          <Failure error={error ?? (code === given && preview.error)} />
          <Button class="primary" busy={busy}>
            {t.title}
          </Button>
        </Form>
      </div>
      {site.value?.mail && (!given || preview.error !== undefined) && <SignInMail />}
      <RecoveryReminder />
    </Page>
  );
}
