import { useState } from "preact/hooks";
import type { Token } from "../../client/index.ts";
import { fenced } from "../board/names.ts";
import { language, words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { unlessGone, useList } from "../shell/use-list.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure } from "../ui/failure.tsx";
import { Panel } from "../ui/panel.tsx";
import { dateOf } from "../ui/time.tsx";
import { NewToken } from "./new-token.tsx";
import { scopeWords } from "./scopes.ts";
import { SignOutOthers } from "./sign-out-others.tsx";

const text = words(
  {
    title: "Devices and tokens",
    why: "Each signed-in device has a token. Make another for a bot or a script of your own.",
    own: "This browser",
    device: "Device",
    on: "on",
    since: (date: string) => `since ${date}`,
    used: (date: string) => `last used ${date}`,
    revoke: "Revoke",
    question: "Revoke this token?",
    effect: "The device or program that uses it is signed out at once, and gets no more notifications.",
    add: "New token",
  },
  {
    title: "Geräte und Tokens",
    why: "Jedes angemeldete Gerät hat ein Token. Erstelle ein weiteres für deinen Bot oder dein Skript.",
    own: "Dieser Browser",
    device: "Gerät",
    on: "auf",
    since: (date) => `seit ${date}`,
    used: (date) => `zuletzt benutzt am ${date}`,
    revoke: "Widerrufen",
    question: "Dieses Token widerrufen?",
    effect: "Das Gerät oder Programm, das es nutzt, wird sofort abgemeldet und nicht mehr benachrichtigt.",
    add: "Neues Token",
  },
);

/** The names that the server gives to the token of a sign-up or a sign-in. They say nothing about the device. */
const SERVER_NAMES = ["Sign-up", "Sign-in"];

function labelOf({ name, browser, system }: Token): string {
  const t = text();
  if (!SERVER_NAMES.includes(name)) return fenced(name);
  return [browser, system].filter(Boolean).join(` ${t.on} `) || t.device;
}

function detailsOf({ scopes, createdAt, lastUsedAt }: Token): string {
  const t = text();
  const since = new Date(createdAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const rights = scopes.map((scope) => scopeWords()[scope].name).join(", ");
  return [lastUsedAt && t.used(dateOf(lastUsedAt)), t.since(since), rights].filter(Boolean).join(" · ");
}

const latestFirst = (one: Token, other: Token) =>
  (other.lastUsedAt ?? other.createdAt).localeCompare(one.lastUsedAt ?? one.createdAt);

export function Tokens({ ownId }: { ownId: string }) {
  const t = text();
  // The notice after a recovery can sign the others out, too.
  const { items, error, reload } = useList((client, signal) => client.tokens({ signal }), [session.value?.recovered]);
  const [isAdding, setAdding] = useState(false);
  return (
    <Panel title={t.title}>
      <p class="muted">{t.why}</p>
      <ul class="settings-list plain">
        {items.toSorted(latestFirst).map((token) => (
          <li key={token.id}>
            <div class="settings-item">
              <bdi>{labelOf(token)}</bdi>
              <p class="muted">{detailsOf(token)}</p>
            </div>
            {token.id === ownId ? (
              <span class="badge">{t.own}</span>
            ) : (
              <Confirm
                action={t.revoke}
                label={`${t.revoke}: ${labelOf(token)}`}
                question={t.question}
                task={(client) => client.revokeToken(token.id).catch(unlessGone).then(reload)}
              >
                <p>{t.effect}</p>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
      <Failure error={error} />
      <div class="cluster">
        <Button onClick={() => setAdding(true)}>{t.add}</Button>
        {items.length > 1 && <SignOutOthers onDone={reload} />}
      </div>
      {isAdding && <NewToken title={t.add} onCreate={reload} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
