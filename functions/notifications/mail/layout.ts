// A mail as plain text and as HTML. Both are made from the same parts, so they always say the same.
import { html } from "hono/html";
import { textsIn } from "../../../locales/sent.ts";
import type { Language } from "../../accounts/language.ts";

export interface Section {
  text: string;
  /** It gets a line of its own. */
  code?: string;
  link?: { label: string; url: string };
}

export interface Mail {
  address: string;
  language: Language;
  /** It goes into the subject, so it never holds anything that a player wrote. */
  title: string;
  sections: Section[];
  footer: Section;
  oneClickUrl?: string;
}

/** Programs look for the line that begins with "Code: ", so the plain text has that word in every language. */
export function textOf({ language, title, sections, footer }: Mail): string {
  const paragraph = ({ text, code, link }: Section) =>
    [text, code && `Code: ${code}`, link && textsIn(language)("email-link", link)].filter(Boolean).join("\n");
  return `${[title, ...sections.map(paragraph), `-- \n${paragraph(footer)}`].join("\n\n")}\n`;
}

const BUTTON = "display:inline-block;padding:10px 18px;border-radius:8px;background:#c73e16;color:#fff;font-weight:600";

/** It loads no picture, and so tracks nobody. `html` escapes whatever is put into it. */
export function htmlOf({ language, title, sections, footer }: Mail): string {
  const lines = (text: string) => text.split("\n").map((line) => html`${line}<br>`);
  const section = ({ text, code, link }: Section) => html`
    <p>${lines(text)}</p>
    ${code && html`<p style="font:600 20px monospace">${textsIn(language)("email-code", { code })}</p>`}
    ${link && html`<p><a href="${link.url}" style="${BUTTON};text-decoration:none">${link.label}</a></p>`}`;
  return String(html`<!doctype html>
<html lang="${language}">
  <head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title></head>
  <body style="max-width:560px;margin:0 auto;padding:16px;font:16px/1.5 system-ui,sans-serif;overflow-wrap:anywhere">
    <h1 style="font-size:22px">${title}</h1>
    ${sections.map(section)}
    <p style="margin-top:32px;font-size:14px;color:#666">
      ${lines(footer.text)}
      ${footer.link && html`<a href="${footer.link.url}" style="color:inherit">${footer.link.label}</a>`}
    </p>
  </body>
</html>`);
}
