import { LANGUAGE_NAMES, language, words } from "../shell/language.ts";
import { theme } from "../shell/theme.ts";
import { Choice } from "../ui/choice.tsx";
import { Panel } from "../ui/panel.tsx";

const text = words(
  { title: "Appearance", language: "Language", theme: "Theme", auto: "System", light: "Light", dark: "Dark" },
  { title: "Darstellung", language: "Sprache", theme: "Farben", auto: "System", light: "Hell", dark: "Dunkel" },
);

export function Appearance() {
  const t = text();
  return (
    <Panel title={t.title}>
      <Choice
        legend={t.language}
        options={["en", "de"] as const}
        value={language.value}
        label={(code) => LANGUAGE_NAMES[code]}
        onChange={(code) => {
          language.value = code;
        }}
      />
      <Choice
        legend={t.theme}
        options={["auto", "light", "dark"] as const}
        value={theme.value}
        label={(name) => t[name]}
        onChange={(name) => {
          theme.value = name;
        }}
      />
    </Panel>
  );
}
