import { stored } from "./stored.ts";

export type Language = "en" | "de";

export const LANGUAGE_NAMES = { en: "English", de: "Deutsch" };

export const language = stored<Language>("language", navigator.language.startsWith("de") ? "de" : "en");

/** A screen's words in both languages. Calling the result in a component redraws it when the language changes. */
export function words<Words>(en: Words, de: NoInfer<Words>): () => Words {
  return () => (language.value === "de" ? de : en);
}

/** "A, B and C". */
export const listed = (items: string[]): string => new Intl.ListFormat(language.value).format(items);
