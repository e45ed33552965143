// Which messages the page can say before it has loaded any lazy code. Its first screen fetches only those.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+\.tsx?)";/gm;

/** How a template begins that makes a key, such as `board-bot-level-${level}`. */
const KEY_OPENING = /`(\w+-[\w-]*)\$\{/g;

function firstScreenCode(): string {
  const files = new Set([join("web", "main.tsx")]);
  let code = "";
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    code += source;
    for (const [, target = ""] of source.matchAll(STATIC_IMPORT)) {
      const imported = join(dirname(file), target);
      if (imported.startsWith("web")) files.add(imported);
    }
  }
  return code;
}

export function firstScreenKeys(keys: string[]): Set<string> {
  const code = firstScreenCode();
  const openings = [...code.matchAll(KEY_OPENING)].map(([, opening = ""]) => opening);
  return new Set(keys.filter((key) => code.includes(`"${key}"`) || openings.some((start) => key.startsWith(start))));
}
