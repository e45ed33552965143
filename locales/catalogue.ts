// One language's messages, ready to be said. docs/contributors/languages.md tells how they are written.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { isolated } from "./isolate.ts";
import type { Language } from "./languages.ts";

export type Arguments = Record<string, string | number>;

// `Texts` is one of the interfaces in generated/. It gives each key its arguments, or `unknown` if it has none.

export type KeyWithoutArguments<Texts> = {
  [Key in keyof Texts]: unknown extends Texts[Key] ? Key : never;
}[keyof Texts];

/** A union of keys needs the arguments of them all. */
type ArgumentsOf<Texts, Key> = (Key extends keyof Texts ? (given: Texts[Key]) => void : never) extends (
  given: infer All,
) => void
  ? unknown extends All
    ? never
    : All
  : never;

export interface Say<Texts> {
  (key: KeyWithoutArguments<Texts>): string;
  <Key extends keyof Texts>(key: Key, given: ArgumentsOf<Texts, Key>): string;
}

export interface Catalogue {
  language: Language;
  has(key: string): boolean;
  say(key: string, given?: Arguments): string;
}

/** `locale` is the language with the reader's region, such as `es-MX`. Numbers follow it. */
export function catalogueOf(language: Language, source: string, locale: string = language): Catalogue {
  // Fluent's own isolation would put marks around every number and card too.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return {
    language,
    has: (key) => bundle.hasMessage(key),
    say(key, given = {}) {
      const pattern = bundle.getMessage(key)?.value;
      if (!pattern) throw new Error(`locales/${language} has no message ${key}`);
      return bundle.formatPattern(pattern, mapStrings(given, isolated));
    },
  };
}

export const mapStrings = (given: Arguments, change: (text: string) => string): Arguments =>
  Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, typeof value === "string" ? change(value) : value]),
  );

/** "A, B and C". */
export const listIn = (locale: string, items: string[]): string =>
  new Intl.ListFormat(locale).format(items.map(isolated));
