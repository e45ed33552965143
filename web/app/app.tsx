import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES, languageName } from "../../locales/languages.ts";
import { isBanned, isReconnecting } from "../base/api.ts";
import { chooseLanguage, language, t } from "../base/language.ts";
import { Name } from "../base/rich.tsx";
import { href, route } from "../base/router.ts";
import { theme } from "../base/theme.ts";
import { siteName } from "../state/site.ts";
import { Page } from "../ui/page.tsx";
import { Notices } from "./notices.tsx";
import { BannedPage, screenAt } from "./routes.ts";
import { placeScreen } from "./scroll.ts";
import { SiteLinks } from "./site-links.tsx";
import "./app.css";

function Screen() {
  const { page, id } = route.value;
  const Found = isBanned.value && page !== "rules" ? BannedPage : screenAt(page, id);
  return Found ? <Found key={id} /> : <Page title={t("app-unknown")} />;
}

export function App() {
  const { page, id, query } = route.value;
  // Each game of a file is a screen of its own.
  const screen = `${page}/${id ?? query.get("game")}`;
  const main = useRef<HTMLElement>(null);
  const isFirstScreen = useRef(true);

  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  }, [language.value, theme.value]);

  // Any later, it would take the focus from whoever has begun to use the new screen.
  useLayoutEffect(() => {
    if (!isFirstScreen.current) main.current?.focus({ preventScroll: true });
    isFirstScreen.current = false;
    // Whatever still retries will say so again.
    isReconnecting.value = false;
  }, [screen]);
  useLayoutEffect(() => placeScreen(screen), [screen]);

  const link = (target: string, label: string) => (
    <a href={href(target)} aria-current={page === target ? "page" : undefined}>
      {label}
    </a>
  );

  return (
    <>
      <header class="masthead">
        <a class="logo" href={href("")}>
          <img src="icon.svg" alt="" width="28" height="28" />
          <Name>{siteName()}</Name>
        </a>
        <nav>
          {link("", t("app-games"))}
          {link("rules", t("app-rules"))}
          {link("settings", t("app-settings"))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices />
        <Screen />
      </main>
      <footer class="colophon">
        {LANGUAGES.filter((other) => other !== language.value).map((other) => (
          <button
            key={other}
            type="button"
            class="link"
            lang={other}
            translate={false}
            onClick={() => chooseLanguage(other)}
          >
            {languageName(other)}
          </button>
        ))}
        <a href="docs">API</a>
        <SiteLinks />
        <span>{t("app-credit")}</span>
      </footer>
    </>
  );
}
