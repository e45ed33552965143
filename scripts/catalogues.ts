// Turns the Fluent files of locales/ into locales/generated/, which git ignores: each language's messages in one piece,
// and the types of their keys and arguments.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Junk,
  lineOffset,
  Message,
  parse,
  type SelectExpression,
  type TextElement,
  VariableReference,
  Visitor,
} from "@fluent/syntax";
import { LANGUAGES, type Language } from "../locales/languages.ts";
import { firstScreenKeys } from "./first-screen.ts";

const GENERATED = "locales/generated";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** What a message takes from the code. */
class Needs extends Visitor {
  /** The arguments that it shows. */
  shown = new Set<string>();
  /** By argument, the variants that it chooses between. Numbers and plural forms are not listed. */
  choices = new Map<string, string[]>();
  /** The elements inside it, as they begin: `<link>` around words, or `<time/>` by itself. */
  tags = new Set<string>();

  visitVariableReference({ id }: VariableReference) {
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }: SelectExpression) {
    if (selector instanceof VariableReference) {
      const words = variants.flatMap(({ key }) => ("name" in key ? [String(key.name)] : []));
      const known = this.choices.get(selector.id.name) ?? [];
      this.choices.set(selector.id.name, [...known, ...words.filter((word) => !PLURAL_FORMS.includes(word))]);
    } else this.visit(selector);
    for (const variant of variants) this.visit(variant);
  }

  visitTextElement({ value }: TextElement) {
    for (const [tag] of value.matchAll(/<\w+\/?>/g)) this.tags.add(tag);
  }
}

export interface Entry {
  file: string;
  key: string;
  source: string;
  needs: Needs;
}

function entriesIn(file: string): Entry[] {
  const text = readFileSync(file, "utf8");
  return parse(text, {}).body.flatMap((entry) => {
    if (entry instanceof Junk) {
      const [fault] = entry.annotations;
      throw new Error(`${file}:${lineOffset(text, fault?.span?.start ?? 0) + 1}: ${fault?.message}`);
    }
    if (!(entry instanceof Message)) return [];
    const needs = new Needs();
    needs.visit(entry);
    return [{ file, key: entry.id.name, source: text.slice(entry.id.span?.start, entry.span?.end), needs }];
  });
}

/** The messages of the Fluent files that lie directly in a folder. */
export const messagesIn = (folder: string): Entry[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".ftl"))
    .sort()
    .flatMap((name) => entriesIn(join(folder, name)));

function argumentsType({ shown, choices, tags }: Needs): string {
  const types = new Map([...shown].map((name) => [name, "string | number"]));
  for (const [name, words] of choices) types.set(name, words.map((word) => `"${word}"`).join(" | ") || "number");
  for (const tag of tags) types.set(tag.replace(/\W/g, ""), tag.endsWith("/>") ? "VNode" : "(words: string) => VNode");
  return types.size === 0 ? "unknown" : `{ ${[...types].map(([name, type]) => `"${name}": ${type}`).join("; ")} }`;
}

const interfaceOf = (name: string, entries: Entry[]) =>
  `export interface ${name} {\n${entries.map(({ key, needs }) => `  "${key}": ${argumentsType(needs)};\n`).join("")}}\n`;

const byLanguage = (value: (language: Language) => string) =>
  `{\n${LANGUAGES.map((language) => `  "${language}": ${value(language)},\n`).join("")}}`;

const sourceOf = (entries: Entry[]) => entries.map(({ source }) => `${source}\n`).join("");

/** A file that has not changed is left alone, since another process may be reading it. */
function write(name: string, content: string): void {
  const file = join(GENERATED, name);
  if (!existsSync(file) || readFileSync(file, "utf8") !== content) writeFileSync(file, content);
}

/** For each language the page has a small file for its first screen, and one with all its texts. */
function generateForPage(): void {
  const messages = messagesIn("locales/en");
  const firstKeys = firstScreenKeys(messages.map(({ key }) => key));
  for (const language of LANGUAGES) {
    const all = messagesIn(`locales/${language}`);
    write(`texts-${language}-first.txt`, sourceOf(all.filter(({ key }) => firstKeys.has(key))));
    write(`texts-${language}-all.txt`, sourceOf(all));
  }
  const url = (name: string) => `new URL("./texts-${name}.txt", import.meta.url)`;
  const urls = byLanguage((language) => `{ first: ${url(`${language}-first`)}, all: ${url(`${language}-all`)} }`);
  const plain = messages.filter(({ needs }) => needs.tags.size === 0);
  const rich = messages.filter(({ needs }) => needs.tags.size > 0);
  const head = `import type { VNode } from "preact";\nexport const CATALOGUE_URLS = ${urls};\n`;
  write("page.ts", head + interfaceOf("PageTexts", plain) + interfaceOf("RichTexts", rich));
}

/** The service has all languages in its code. */
function generateForService(): void {
  const sources = byLanguage((language) => JSON.stringify(sourceOf(messagesIn(`locales/${language}/sent`))));
  const types = interfaceOf("SentTexts", messagesIn("locales/en/sent"));
  write("sent.ts", `export const SENT_SOURCES = ${sources};\n${types}`);
}

export function generateCatalogues(): void {
  mkdirSync(GENERATED, { recursive: true });
  generateForPage();
  generateForService();
}
