// A language that is chosen here goes to the account, and one that was chosen on another device comes from there.
import { computed, effect } from "@preact/signals";
import type { Language } from "../../locales/languages.ts";
import { api } from "../base/api.ts";
import { storedChoice, unsentChoice } from "../base/language.ts";
import { me } from "./me.ts";

/** One choice is sent at a time, so that an earlier one cannot overtake a later one. */
let isSending = false;

async function send(language: Language): Promise<void> {
  isSending = true;
  const account = await api
    .peek()
    .updateMe({ language })
    .catch(() => undefined);
  isSending = false;
  // After a failure, the next screen tries again.
  if (!account) return;
  if (unsentChoice.peek() === language) unsentChoice.value = null;
  if (me.peek()?.id === account.id) me.value = account;
}

effect(() => {
  const [account, unsent] = [me.value, unsentChoice.value];
  if (account && unsent && !isSending) void send(unsent);
});

computed(() => me.value?.language).subscribe((language) => {
  if (language && !unsentChoice.peek()) storedChoice.value = language;
});
