import { render } from "preact";
import "./ui/base.css";
import "./app/translation.ts";
import "./state/own-language.ts";
import "./state/own-push.ts";
import { App } from "./app/app.tsx";
import { ignoreStrayDoubleClicks } from "./base/double-click.ts";
import { language } from "./base/language.ts";
import { followSite } from "./state/site.ts";

render(<App />, document.body);
followSite();
ignoreStrayDoubleClicks();

// The service worker keeps the language that its address names. A page on plain HTTP has none, and works without one.
language.subscribe((code) => navigator.serviceWorker?.register(`sw.js?language=${code}`).catch(() => {}));
