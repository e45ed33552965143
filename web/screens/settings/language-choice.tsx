import { LANGUAGES, type Language, languageName } from "../../../locales/languages.ts";
import { Choice } from "../../ui/choice.tsx";

/** It is marked, so that a screen reader pronounces it in that language and no browser translates it. */
export const LanguageName = ({ language }: { language: Language }) => (
  <span lang={language} translate={false}>
    {languageName(language)}
  </span>
);

export const LanguageChoice = (props: { legend: string; value: Language; onChange(language: Language): void }) => (
  <Choice {...props} options={LANGUAGES} label={(language) => <LanguageName language={language} />} />
);
