import { chooseLanguage, chosenLanguage, t } from "../../base/language.ts";
import { theme } from "../../base/theme.ts";
import { Choice } from "../../ui/choice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { LanguageChoice } from "./language-choice.tsx";

export function Appearance() {
  return (
    <Panel title={t("settings-appearance-title")}>
      <LanguageChoice
        legend={t("settings-appearance-language")}
        value={chosenLanguage.value}
        onChange={chooseLanguage}
      />
      <Choice
        legend={t("settings-appearance-theme")}
        options={["auto", "light", "dark"] as const}
        value={theme.value}
        label={(name) => t(`settings-appearance-${name}`)}
        onChange={(name) => {
          theme.value = name;
        }}
      />
    </Panel>
  );
}
