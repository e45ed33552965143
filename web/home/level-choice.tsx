import type { BotLevel } from "../../client/index.ts";
import { botLevels } from "../board/names.ts";
import { words } from "../shell/language.ts";
import { Choice } from "../ui/choice.tsx";
import { LEVELS } from "./terms.ts";

const legend = words("Level of the bots", "Stärke der Bots");

export const LevelChoice = ({ value, onChange }: { value: BotLevel; onChange(level: BotLevel): void }) => (
  <Choice legend={legend()} options={LEVELS} value={value} label={(level) => botLevels()[level]} onChange={onChange} />
);
