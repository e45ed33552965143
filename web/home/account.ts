import { signal } from "@preact/signals";
import type { Client } from "../../client/index.ts";
import { api, session } from "../shell/session.ts";

/** A newcomer's name, which follows them from screen to screen until they are signed up. */
export const typedName = signal("");

/** The client of whoever is signed in. A newcomer is signed up first. */
export async function asPlayer(): Promise<Client> {
  if (!session.value) session.value = await api.value.signUp({ name: typedName.value.trim() });
  return api.value;
}

export async function ownPushSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? undefined;
}

/** Keeps one player's notifications from the next. The server forgets a subscription once its endpoint is gone. */
export const stopPush = (): Promise<unknown> =>
  ownPushSubscription()
    .then((subscription) => subscription?.unsubscribe())
    .catch(() => {});
