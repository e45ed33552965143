// A notification in words.

import { MAX_SEATS } from "../../domain/rules/cards.ts";
import { shownNames } from "../../domain/table/seat-names.ts";
import { listIn } from "../../locales/catalogue.ts";
import { textsIn } from "../../locales/sent.ts";
import type { Language } from "../accounts/language.ts";
import type { Message, NotificationType } from "./payload.ts";

const TITLES = {
  "game.started": "notification-title-started",
  "game.turn": "notification-title-turn",
  "game.reminder": "notification-title-reminder",
  "game.chat": "notification-title-chat",
  "game.invited": "notification-title-invited",
  "game.rematch": "notification-title-rematch",
  "game.ended": "notification-title-ended",
  "club.inherited": "notification-title-inherited",
  "webhook.test": "notification-title-test",
} as const satisfies Record<NotificationType, string>;

/** Whatever a player wrote passes through `quote`. */
export function wordsOf({ type, about, clubName }: Message, language: Language, quote = (text: string) => text) {
  const t = textsIn(language);
  const title = t(about?.nudge ? "notification-title-nudge" : TITLES[type]);
  if (clubName) return { title, body: t("notification-inherited", { club: quote(clubName) }) };
  if (!about) return { title, body: t("notification-test") };

  const { players, chat, winners, status, seat, gameTitle } = about;
  const bySeat = Array.from({ length: MAX_SEATS }, (_, number) => players.find((player) => player.seat === number));
  const shown = shownNames(bySeat.map((player) => player ?? { name: null }));
  function nameOf({ playerId, name }: { playerId: string; name: string }): string {
    const number = bySeat.findIndex((player) => player?.playerId === playerId && player.name === name);
    return quote(shown[number] ?? name);
  }
  const list = (some: typeof players) => listIn(language, some.map(nameOf));
  const titled = (sentence: string) =>
    gameTitle ? t("notification-titled", { title: quote(gameTitle), sentence }) : sentence;
  const others = list(players);
  if (type === "game.rematch" || type === "game.invited") {
    return { title, body: titled(t("notification-seat-held", { others })) };
  }

  const game = titled(others ? t("notification-game", { others }) : t("notification-game-alone"));
  const after = (lead: string) => ({ title, body: `${lead}\n${game}` });
  if (chat) return after(t("notification-chat", { name: nameOf(chat), text: quote(chat.text) }));
  if (winners && status === "abandoned") return after(t("notification-abandoned"));
  if (seat !== null && winners?.includes(seat)) return after(t("notification-you-won"));
  if (!winners?.length) return { title, body: game };
  const winning = players.filter((player) => winners.includes(player.seat));
  return after(t("notification-won", { winners: list(winning), count: winning.length }));
}
