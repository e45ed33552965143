import { useState } from "preact/hooks";
import type { Token } from "../../../client/index.ts";
import { listed, t } from "../../base/language.ts";
import { RevokeDialog } from "../../parts/account/revoke-dialog.tsx";
import { labelOf } from "../../parts/account/token-label.ts";
import { useList } from "../../state/load.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { dateAndTimeOf, dateOf } from "../../ui/time.tsx";
import { NewToken } from "./new-token.tsx";

function detailsOf({ scopes, createdAt, lastUsedAt }: Token): string {
  const since = dateAndTimeOf(createdAt);
  const rights = listed(scopes.map((scope) => t(`devices-scope-${scope}-name`)));
  return [
    lastUsedAt && t("devices-tokens-used", { date: dateOf(lastUsedAt) }),
    t("devices-tokens-since", { date: since }),
    rights,
  ]
    .filter(Boolean)
    .join(" · ");
}

const latestFirst = (one: Token, other: Token) =>
  (other.lastUsedAt ?? other.createdAt).localeCompare(one.lastUsedAt ?? one.createdAt);

export function Tokens({ ownId }: { ownId: string }) {
  const tokens = useList((client, signal) => client.tokens({ signal }), []);
  const [isAdding, setAdding] = useState(false);
  // The dialog outlasts the row of its token, since it may have a new recovery code to show.
  const [revoking, setRevoking] = useState<{ tokenId?: string }>();
  function closeNew() {
    setAdding(false);
    tokens.reload();
  }
  const row = (token: Token) => (
    <li key={token.id}>
      <div class="item-text">
        <bdi translate={false}>{labelOf(token)}</bdi>
        <p class="muted">{detailsOf(token)}</p>
      </div>
      {token.id === ownId ? (
        <span class="badge">{t("devices-tokens-own")}</span>
      ) : (
        <Button
          label={t("ui-action-on", { action: t("devices-tokens-revoke"), name: labelOf(token) })}
          onClick={() => setRevoking({ tokenId: token.id })}
        >
          {t("devices-tokens-revoke")}
        </Button>
      )}
    </li>
  );
  return (
    <Panel title={t("devices-tokens-title")}>
      <p class="muted">{t("devices-tokens-why")}</p>
      <Loaded load={tokens}>
        {(items) => <ul class="item-list plain">{items.toSorted(latestFirst).map(row)}</ul>}
      </Loaded>
      <div class="cluster">
        <Button onClick={() => setAdding(true)}>{t("devices-tokens-add")}</Button>
        {/* Also with no other token: one that has signed itself out may have left things behind. */}
        <Button onClick={() => setRevoking({})}>{t("devices-sign-out-others-action")}</Button>
      </div>
      {isAdding && <NewToken title={t("devices-tokens-add")} onClose={closeNew} />}
      {revoking && <RevokeDialog tokenId={revoking.tokenId} onClose={() => setRevoking(undefined)} />}
    </Panel>
  );
}
