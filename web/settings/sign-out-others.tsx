import type { Client } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { changeSession } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";

const text = words(
  {
    action: "Sign out all others",
    question: "Sign out everywhere else?",
    effect:
      "Every other device is signed out and gets no more notifications. The tokens of your bots and apps stop working too. Your webhooks stay.",
    recovered: "You came back with your recovery code. If you have lost a device, it is still signed in.",
    keep: "Nothing is lost",
  },
  {
    action: "Alle anderen abmelden",
    question: "Überall sonst abmelden?",
    effect:
      "Alle anderen Geräte werden abgemeldet und nicht mehr benachrichtigt. Auch die Tokens deiner Bots und Apps gelten nicht mehr. Deine Webhooks bleiben.",
    recovered: "Du bist mit deinem Wiederherstellungscode zurück. Ein verlorenes Gerät wäre noch angemeldet.",
    keep: "Nichts verloren",
  },
);

const dismiss = () => changeSession({ recovered: undefined });

export function SignOutOthers({ onDone }: { onDone?(): void }) {
  const t = text();
  const signOut = (client: Client) => client.revokeOtherTokens().then(dismiss).then(onDone);
  return (
    <Confirm action={t.action} question={t.question} task={signOut}>
      <p>{t.effect}</p>
    </Confirm>
  );
}

export function AfterRecovery() {
  return (
    <div class="notice">
      <p>{text().recovered}</p>
      <SignOutOthers />
      <Button onClick={dismiss}>{text().keep}</Button>
    </div>
  );
}
