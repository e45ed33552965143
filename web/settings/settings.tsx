import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { Page } from "../ui/page.tsx";
import { Account } from "./account.tsx";
import { Appearance } from "./appearance.tsx";
import "./settings.css";

const text = words(
  { title: "Settings", more: "The other settings belong to an account.", signIn: "Sign in" },
  { title: "Einstellungen", more: "Die übrigen Einstellungen gehören zu einem Konto.", signIn: "Anmelden" },
);

export function Settings() {
  const t = text();
  return (
    <Page title={t.title}>
      <Appearance />
      {session.value ? (
        <Account key={session.value.token} />
      ) : (
        <p>
          {t.more} <a href={href("sign-in", { next: href("settings") })}>{t.signIn}</a>
        </p>
      )}
    </Page>
  );
}
