// Asks before a revocation, with all that it would end, and shows the new recovery code afterwards.

import { useEffect, useState } from "preact/hooks";
import type { Client, Schemas } from "../../../client/index.ts";
import { unlessGone, useAction } from "../../base/action.ts";
import { catchUp } from "../../base/attention.ts";
import { t } from "../../base/language.ts";
import { useLoad } from "../../state/load.ts";
import { changeSession, session } from "../../state/session.ts";
import { ActionStatus } from "../../ui/action-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogButtons } from "../../ui/dialog-buttons.tsx";
import { Explained } from "../../ui/failure.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { dateAndTimeOf } from "../../ui/time.tsx";
import { expectingCode, replaceCode } from "./replace-code.tsx";
import { labelOf } from "./token-label.ts";
import { hasUnsavedCode, UnsavedCode } from "./unsaved-code.tsx";

type Item = Schemas["Revocable"];
type Preview = Schemas["RevocationPreview"];

/** No revocation ends this code, so the page replaces it itself. */
const SIGN_UP_CODE: Item = { kind: "recoveryCode", id: "recoveryCode" };

const isCode = ({ kind }: Item) => kind === "recoveryCode";
const isSame = (one: Item, other: Item) => one.id === other.id && one.createdAt === other.createdAt;

async function revoke(client: Client, tokenId: string | undefined, ending: Item[], kept: Item[]): Promise<void> {
  const keep = kept.map(({ id }) => id);
  const request = async () =>
    (await (tokenId ? client.revokeToken(tokenId, { keep }).catch(unlessGone) : client.revokeOtherTokens({ keep }))) ??
    {};
  await expectingCode(request, ending.some(isCode) && !kept.some(isCode));
}

async function takeBack(client: Client, tokenId: string | undefined, preview: Preview, kept: Item[]): Promise<void> {
  // This comes first, so that nobody signs in with the old code once the tokens have ended.
  if (preview.signUpCodeExposed && !kept.includes(SIGN_UP_CODE)) await replaceCode(client);
  await revoke(client, tokenId, preview.ending, kept);
  if (kept.length > 0) {
    // While the dialog was open, a finder may have swapped the address or the code that the owner chose to keep.
    const { ending } = await client.previewRevocation({ tokenId });
    const known = ending.filter((item) => kept.some((chosen) => isSame(chosen, item)));
    if (known.length < ending.length) await revoke(client, tokenId, ending, known);
  }
}

interface Props {
  /** Without it, all other tokens are revoked. */
  tokenId?: string;
  onClose(): void;
}

export function RevokeDialog({ tokenId, onClose }: Props) {
  // The player decides about what they were shown, so the list does not change under their hand.
  const load = useLoad((client, signal) => client.previewRevocation({ tokenId, signal }), [tokenId], { isFixed: true });
  const [kept, setKept] = useState<Item[]>([]);
  const [codeBefore] = useState(session.value?.recoveryCode);
  const [isDone, setDone] = useState(false);
  const action = useAction();
  function close() {
    action.callOff();
    if (isDone && !tokenId) changeSession({ recovered: undefined });
    // Tokens, webhooks and the address may have ended, also by a request that was called off too late.
    catchUp();
    onClose();
  }
  const hasNewCode = hasUnsavedCode() && (session.value?.isCodeInDoubt || session.value?.recoveryCode !== codeBefore);
  useEffect(() => {
    if (isDone && !hasNewCode) close();
  }, [isDone, hasNewCode]);

  const closeButton = <Button onClick={close}>{t("devices-revoke-close")}</Button>;
  if (isDone && hasNewCode) {
    return (
      <Dialog key="code" title={t("devices-revoke-new-code")} onClose={close}>
        <p>{t("devices-revoke-old-code")}</p>
        <UnsavedCode />
        {closeButton}
      </Dialog>
    );
  }
  const revokeAsChosen = (preview: Preview) =>
    action.run((client) => takeBack(client, tokenId, preview, kept).then(() => setDone(true)));
  return (
    <Dialog title={tokenId ? t("devices-revoke-one") : t("devices-revoke-all")} onClose={close}>
      <p>{tokenId ? t("devices-revoke-one-effect") : t("devices-revoke-all-effect")}</p>
      <Explained sentences={{ "not-found": t("devices-revoke-gone") }}>
        <Loaded load={load}>
          {(preview) => (
            <>
              <Ending preview={preview} tokenId={tokenId} kept={kept} onChange={setKept} />
              <ActionStatus action={action} />
              <DialogButtons
                action={tokenId ? t("devices-tokens-revoke") : t("devices-sign-out-others-action")}
                busy={action.busy}
                onBack={close}
                onConfirm={() => revokeAsChosen(preview)}
              />
            </>
          )}
        </Loaded>
      </Explained>
      {load.state !== "ready" && closeButton}
    </Dialog>
  );
}

interface EndingProps {
  preview: Preview;
  tokenId?: string;
  kept: Item[];
  onChange(kept: Item[]): void;
}

/** What would end with the tokens. The player ticks what they want to keep. */
function Ending({ preview, tokenId, kept, onChange }: EndingProps) {
  const listed = preview.ending.filter(({ id }) => id !== tokenId);
  const items = preview.signUpCodeExposed ? [...listed, SIGN_UP_CODE] : listed;
  const toggle = (item: Item) => onChange(kept.includes(item) ? kept.filter((one) => one !== item) : [...kept, item]);
  return (
    <>
      <p>{items.length > 0 ? t("devices-revoke-choose") : t("devices-revoke-nothing")}</p>
      <ul class="item-list plain">
        {items.map((item) => (
          <li key={item.id}>
            <label class="item-choice">
              <input type="checkbox" checked={kept.includes(item)} onChange={() => toggle(item)} />
              <span class="item-text">
                <bdi translate={isCode(item)}>{nameOf(item)}</bdi>
                <span class="muted">{detailsOf(item, preview.ending)}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}

function nameOf(item: Item): string {
  const { kind, name = "" } = item;
  if (kind === "token") return labelOf(item);
  // The path of a chat service's webhook is its password.
  if (kind === "webhook") return t("devices-revoke-webhook", { host: new URL(name).host });
  return kind === "email" ? t("devices-revoke-email", { address: name }) : t("devices-revoke-recovery-code");
}

function detailsOf(item: Item, all: Item[]): string {
  const maker = all.find(({ id }) => id === item.madeBy);
  const time = item.createdAt && dateAndTimeOf(item.createdAt);
  const origin =
    item === SIGN_UP_CODE
      ? t("devices-revoke-seen")
      : [time, maker && t("devices-revoke-by", { device: labelOf(maker) })].filter(Boolean).join(", ");
  return [origin, isCode(item) && t("devices-revoke-renewed")].filter(Boolean).join("\n");
}
