import { render } from "preact";
import "./ui/base.css";
import "./shell/own-push.ts";
import { App } from "./shell/app.tsx";

render(<App />, document.body);

// A page on plain HTTP has no service worker, and works without one.
navigator.serviceWorker?.register("sw.js").catch(() => {});
