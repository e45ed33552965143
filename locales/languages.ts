/** Each has a folder here. English comes first: it is the default, and the other catalogues are checked against it. */
export const LANGUAGES = ["en", "de", "es", "fr", "pl"] as const;

export type Language = (typeof LANGUAGES)[number];

/** What a language calls itself, with a capital letter as in a menu. */
export function languageName(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

const languageOf = (tag: string) => LANGUAGES.find((known) => known === tag.split("-")[0]?.toLowerCase());

/** The first of these wishes that can be met. A wish is a tag such as `de` or `es-MX`. */
export const firstSpoken = (wishes: readonly string[]): Language =>
  wishes.map(languageOf).find(Boolean) ?? LANGUAGES[0];

/** The language with the first region that is wished for it. A browser can also name what `Intl` would refuse. */
export function localeOf(language: Language, wishes: readonly string[]): string {
  const regional = wishes.flatMap((tag) => /^[a-z]+-([a-z]{2}|\d{3})\b/i.exec(tag)?.[0] ?? []);
  return regional.find((tag) => languageOf(tag) === language) ?? language;
}
