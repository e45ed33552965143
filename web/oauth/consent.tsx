// Asks the player whether another author's app may act for them. It leaves the site only after a click.
import { appNameOf } from "../../functions/oauth/app-name.ts";
import { nameAt } from "../board/names.ts";
import { scopeWords } from "../settings/scopes.ts";
import { words } from "../shell/language.ts";
import { href, route } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import "./consent.css";

const text = words(
  {
    title: "Let this app in?",
    asks: (name: string) => `This app wants to use your account, ${name}:`,
    asksAnyone: "This app wants to use your account:",
    limits: "It cannot change your account or your settings. You can take its access away again under Settings.",
    trust: "This site has not checked the app. Allow it only if you have just come from there, and trust it.",
    allow: "Allow",
    deny: "Don’t allow",
    signInFirst: "Sign in first, or pick a name if you are new here.",
    signIn: "Sign in",
    signUp: "Pick a name",
    faulty: "The app’s request is faulty",
    tellAuthor: "Nothing has been shared. Go back to the app and try again, or tell its author.",
  },
  {
    title: "Diese App zulassen?",
    asks: (name) => `Diese App möchte dein Konto nutzen, ${name}:`,
    asksAnyone: "Diese App möchte dein Konto nutzen:",
    limits:
      "Dein Konto und deine Einstellungen kann sie nicht ändern. In den Einstellungen kannst du ihr den Zugang wieder entziehen.",
    trust: "Diese Seite hat die App nicht geprüft. Erlaube es nur, wenn du gerade von dort kommst und ihr vertraust.",
    allow: "Erlauben",
    deny: "Nicht erlauben",
    signInFirst: "Melde dich zuerst an, oder wähle einen Namen, wenn du neu hier bist.",
    signIn: "Anmelden",
    signUp: "Namen wählen",
    faulty: "Die Anfrage der App ist fehlerhaft",
    tellAuthor: "Es wurde nichts weitergegeben. Geh zurück zur App und versuch es noch einmal, oder melde es dort.",
  },
);

/** Anybody can link here, past the authorization endpoint, so the request is checked again. */
function requestIn(query: URLSearchParams) {
  const redirectUri = query.get("redirect_uri") ?? "";
  const [app, clientId, codeChallenge] = [appNameOf(redirectUri), query.get("client_id"), query.get("code_challenge")];
  const scope = (["read", "play", "read play", "play read"] as const).find((known) => known === query.get("scope"));
  if (!(app && clientId && codeChallenge && scope)) return undefined;
  return { app, consent: { clientId, redirectUri, scope, codeChallenge } };
}

function returnToApp(redirectUri: string, answer: Record<string, string>, state: string | null): void {
  const added = new URLSearchParams({ ...answer, ...(state !== null && { state }) });
  // The app's own query stays exactly as it wrote it.
  location.replace(`${redirectUri}${redirectUri.includes("?") ? "&" : "?"}${added}`);
}

export function ConsentPage() {
  const t = text();
  const { query } = route.value;
  const { busy, error, run } = useAction();
  const request = requestIn(query);
  if (!request) {
    return (
      <Page title={t.faulty}>
        <p>{t.tellAuthor}</p>
      </Page>
    );
  }

  const { app, consent } = request;
  const player = session.value;
  const next = href("authorize", Object.fromEntries(query));
  const answer = (fields: Record<string, string>) => returnToApp(consent.redirectUri, fields, query.get("state"));
  const allow = () => run(async (client) => answer({ code: (await client.createOAuthCode(consent)).code }));

  return (
    <Page title={t.title}>
      <div class="panel">
        <p>{player ? t.asks(nameAt([player], 0)) : t.asksAnyone}</p>
        <p class="consent-app">{app}</p>
        <ul class="consent-scopes">
          <li>{scopeWords().read.hint}</li>
          {consent.scope.includes("play") && <li>{scopeWords().play.hint}</li>}
        </ul>
        <p class="muted">{t.limits}</p>
        <p>{player ? t.trust : t.signInFirst}</p>
        <Failure error={error} />
        <div class="cluster">
          {player ? (
            <Button class="primary" busy={busy} onClick={allow}>
              {t.allow}
            </Button>
          ) : (
            <>
              <a class="button" href={href("sign-in", { next })}>
                {t.signIn}
              </a>
              <a class="button" href={href("sign-up", { next })}>
                {t.signUp}
              </a>
            </>
          )}
          <Button onClick={() => answer({ error: "access_denied" })}>{t.deny}</Button>
        </div>
      </div>
    </Page>
  );
}
