// What each mail says. A notification's own words are those of every other channel.
import { textsIn } from "../../../locales/sent.ts";
import type { Language } from "../../accounts/language.ts";
import type { Settings } from "../../settings.ts";
import type { Mailbox } from "../channels.ts";
import type { Message } from "../payload.ts";
import { wordsOf } from "../wording.ts";
import { CONFIRMATION_HOURS } from "./confirmation.ts";
import type { Mail, Section } from "./layout.ts";
import { oneClickUrl, pageWithCode, unsubscribeKeyOf } from "./links.ts";
import type { Parting } from "./outbox.ts";

interface Recipient {
  address: string;
  language: Language;
}

/** Anybody can have this sent to any address, so it holds nothing that they wrote, not even their name. */
export function confirmationMail(settings: Settings, { address, language }: Recipient, code: string): Mail {
  const t = textsIn(language);
  const link = { label: t("email-confirm-link"), url: pageWithCode(settings, "mail/confirm", code) };
  const sections = [{ text: t("email-confirm-text", { hours: CONFIRMATION_HOURS }), code, link }];
  return { address, language, title: t("email-confirm-title"), sections, footer: { text: t("email-confirm-footer") } };
}

export function signInMail(
  settings: Settings,
  { address, language }: Recipient,
  name: string,
  code: string,
  minutes: number,
): Mail {
  const t = textsIn(language);
  const link = { label: t("email-sign-in-link"), url: pageWithCode(settings, "sign-in", code) };
  const sections = [{ text: t("email-sign-in-text", { name, minutes }), code, link }];
  return { address, language, title: t("email-sign-in-title"), sections, footer: { text: t("email-sign-in-footer") } };
}

export function farewellMail(
  { publicUrl }: Settings,
  { address, language }: Recipient,
  name: string,
  parting: Parting,
): Mail {
  const t = textsIn(language);
  const link = { label: t("email-farewell-link"), url: `${publicUrl}/#/settings` };
  return {
    address,
    language,
    title: t(`email-farewell-${parting}-title`),
    sections: [{ text: t(`email-farewell-${parting}-text`, { name }) }],
    footer: { text: t("email-farewell-footer"), link },
  };
}

/** One notification, or several turns. */
export function noticeMail(
  settings: Settings,
  playerId: string,
  mailbox: Mailbox,
  messages: [Message, ...Message[]],
): Mail {
  const { address, language, timeZone = "UTC" } = mailbox;
  const t = textsIn(language);
  const date = { weekday: "long", day: "numeric", month: "long" } as const;
  const time = { hour: "2-digit", minute: "2-digit", timeZone, timeZoneName: "short" } as const;
  const clock = new Intl.DateTimeFormat(t("email-notice-time-locale"), { ...date, ...time });
  const sectionOf = (message: Message): Section => {
    const deadline = message.about?.deadline;
    const moveBy = deadline ? `\n${t("email-notice-move-by", { time: clock.format(Date.parse(deadline)) })}` : "";
    return {
      text: wordsOf(message, language).body + moveBy,
      link: { label: t(message.clubName ? "email-notice-open-club" : "email-notice-open"), url: message.url },
    };
  };
  const key = unsubscribeKeyOf(playerId, mailbox);
  return {
    address,
    language,
    title:
      messages.length > 1 ? t("email-notice-turns", { count: messages.length }) : wordsOf(messages[0], language).title,
    sections: messages.map(sectionOf),
    footer: {
      text: t("email-notice-why"),
      link: { label: t("email-notice-unsubscribe"), url: pageWithCode(settings, "mail/unsubscribe", key) },
    },
    oneClickUrl: oneClickUrl(settings, key),
  };
}
