// The reader's language, and its texts. Whatever says a text while it is drawn is drawn again when the language changes.

import { computed, signal } from "@preact/signals";
import { nullable, picklist, string } from "valibot";
import { type Arguments, catalogueOf, type KeyWithoutArguments, listIn, type Say } from "../../locales/catalogue.ts";
import { CATALOGUE_URLS, type PageTexts } from "../../locales/generated/page.ts";
import { firstSpoken, LANGUAGES, type Language, localeOf } from "../../locales/languages.ts";
import { stored } from "./stored.ts";

/** The player's choice, as this browser last knew it. */
export const storedChoice = stored("language", nullable(string()), null);

/** That choice, or else the first of the browser's languages that the page speaks. */
export const chosenLanguage = computed(() => firstSpoken([storedChoice.value ?? "", ...navigator.languages]));

/** The first screen needs only the texts that its own code names. */
type Extent = "first" | "all";

/** It is fetched and not imported, since a browser never tries a failed import again. */
async function load(language: Language, extent: Extent) {
  const response = await fetch(CATALOGUE_URLS[language][extent]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return { ...catalogueOf(language, await response.text(), localeOf(language, navigator.languages)), extent };
}

/** Offline the page takes whichever language the service worker has kept. */
const loadAny = (wanted: Language, extent: Extent) =>
  LANGUAGES.reduce((tried, other) => tried.catch(() => load(other, extent)), load(wanted, extent));

// The page waits for its words.
export const catalogue = signal(await loadAny(chosenLanguage.value, "first"));

/** Lazy code waits for this before it is drawn. From then on the page has all texts, in whichever language. */
export async function loadAllTexts(): Promise<void> {
  const before = catalogue.peek();
  if (before.extent === "all") return;
  const loaded = await loadAny(before.language, "all");
  if (catalogue.peek() === before) catalogue.value = loaded;
}

/** The language on the screen. It follows the chosen one as soon as that has arrived. */
export const language = computed(() => catalogue.value.language);

/** What `Intl` is given: that language with the browser's region, such as `de-AT`. */
export const locale = computed(() => localeOf(language.value, navigator.languages));

/** Why the chosen language has not arrived. */
export const languageFailure = signal<unknown>(undefined);

async function followChoice(): Promise<void> {
  const wanted = chosenLanguage.peek();
  languageFailure.value = undefined;
  if (wanted === language.peek()) return;
  try {
    const loaded = await load(wanted, "all");
    if (wanted === chosenLanguage.peek()) catalogue.value = loaded;
  } catch (error) {
    if (wanted === chosenLanguage.peek()) languageFailure.value = error;
  }
}

chosenLanguage.subscribe(followChoice);
addEventListener("online", followChoice);

/** A choice that was made here, until an account has it. */
export const unsentChoice = stored("unsentLanguage", nullable(picklist(LANGUAGES)), null);

export function chooseLanguage(chosen: Language): void {
  const isRetry = chosen === chosenLanguage.value;
  storedChoice.value = chosen;
  unsentChoice.value = chosen;
  if (isRetry) void followChoice();
}

/** The key of a text without arguments. */
export type TextKey = KeyWithoutArguments<PageTexts>;

/** Says a message of `locales/`. */
export const t: Say<PageTexts> = (key: string, given?: unknown) => catalogue.value.say(key, given as Arguments);

/** For a key that is made of what a server sent. */
export const isTextKey = (key: string): key is TextKey => catalogue.value.has(key);

/** "A, B and C". */
export const listed = (items: string[]): string => listIn(locale.value, items);
