import { useState } from "preact/hooks";
import { nameAt } from "../board/names.ts";
import { words } from "../shell/language.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure } from "../ui/failure.tsx";
import { Panel } from "../ui/panel.tsx";
import { dateOf } from "../ui/time.tsx";
import { NewToken } from "./new-token.tsx";
import { scopeWords } from "./scopes.ts";
import { useList } from "./use-list.ts";

const text = words(
  {
    title: "Devices and tokens",
    why: "Each signed-in device has a token. Make another for a bot or a script of your own.",
    own: "This browser",
    revoke: "Revoke",
    question: "Revoke this token?",
    effect: "The device or program that uses it is signed out at once.",
    add: "New token",
  },
  {
    title: "Geräte und Tokens",
    why: "Jedes angemeldete Gerät hat ein Token. Erstelle ein weiteres für deinen Bot oder dein Skript.",
    own: "Dieser Browser",
    revoke: "Widerrufen",
    question: "Dieses Token widerrufen?",
    effect: "Das Gerät oder Programm, das es nutzt, wird sofort abgemeldet.",
    add: "Neues Token",
  },
);

export function Tokens({ ownId }: { ownId: string }) {
  const t = text();
  const { items, error, reload } = useList((client, signal) => client.tokens({ signal }));
  const [isAdding, setAdding] = useState(false);
  return (
    <Panel title={t.title}>
      <p class="muted">{t.why}</p>
      <ul class="settings-list plain">
        {items.map(({ id, name, scopes, createdAt }) => (
          <li key={id}>
            <div class="settings-item">
              <bdi>{name}</bdi>
              <p class="muted">
                {scopes.map((scope) => scopeWords()[scope].name).join(", ")} · {dateOf(createdAt)}
              </p>
            </div>
            {id === ownId ? (
              <span class="badge">{t.own}</span>
            ) : (
              <Confirm
                action={t.revoke}
                label={`${t.revoke}: ${nameAt([{ name }], 0)}`}
                question={t.question}
                task={(client) => client.revokeToken(id).then(reload)}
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
      </div>
      {isAdding && <NewToken title={t.add} onCreate={reload} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
