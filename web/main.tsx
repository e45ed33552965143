import { render } from "preact";
import "./ui/base.css";
import "./shell/own-push.ts";
import { App } from "./shell/app.tsx";
import { loadSite } from "./shell/site.ts";

render(<App />, document.body);
void loadSite();

// A page on plain HTTP has no service worker, and works without one.
navigator.serviceWorker?.register("sw.js").catch(() => {});
