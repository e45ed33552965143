import { words } from "../shell/language.ts";

/** Each includes those before it. */
export const SCOPES = ["read", "play", "manage"] as const;

export const scopeWords = words(
  {
    read: { name: "Read", hint: "Sees your games and your cards." },
    play: { name: "Play", hint: "Also moves and chats for you." },
    manage: { name: "Manage", hint: "Everything, even deleting your account." },
  },
  {
    read: { name: "Lesen", hint: "Sieht deine Partien und deine Karten." },
    play: { name: "Spielen", hint: "Zieht und chattet auch für dich." },
    manage: { name: "Verwalten", hint: "Alles, sogar dein Konto löschen." },
  },
);
