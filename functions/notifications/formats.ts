// A webhook's body, in each format.
import type { Webhook } from "./channels.ts";
import type { Message, Notification } from "./payload.ts";
import { wordsOf } from "./wording.ts";

const DISCORD_SUPPRESS_EMBEDS = 4;

/** A player's text, still readable, in which no chat service finds a mention, a link or the end of a code span. */
const inert = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Bidi_Control}/gu, "")
    .replaceAll("<", "‹")
    .replaceAll(">", "›")
    .replaceAll("`", "ˋ")
    .replace(/[@#.:](?=\S)/g, "$&\u200b");

function standard(message: Message): Notification {
  const { type, timestamp, url, news } = message;
  return { type, timestamp, data: { ...wordsOf(message, "en"), url, ...news } };
}

/** Discord has no plain text, but it renders nothing inside a code span. */
function discord(message: Message, mention: string | null) {
  const { title, body } = wordsOf(message, "en", (text) => `\`${inert(text)}\``);
  return {
    content: `${mention ? `<@${mention}> ` : ""}**${title}**\n${body}\n${message.url}`,
    allowed_mentions: { parse: [], users: mention ? [mention] : [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  };
}

/** Slack shows the blocks, and uses `text` for its own notification. */
function slack(message: Message, mention: string | null) {
  const { title, body } = wordsOf(message, "en", inert);
  const lead = mention ? `<@${mention}> ` : "";
  return {
    text: `${lead}${title}\n${body}\n${message.url}`,
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: "section", text: { type: "mrkdwn", text: `${lead}*<${message.url}|${title}>*`, verbatim: true } },
      { type: "section", text: { type: "plain_text", text: body, emoji: false } },
    ],
  };
}

export const bodyOf = ({ format, mention }: Pick<Webhook, "format" | "mention">, message: Message) =>
  ({ standard, discord, slack })[format](message, mention);
