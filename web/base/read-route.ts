// Links travel through chat and mail programs, which add full stops and brackets, escape them, or hide characters in
// them. Such a link must lead where the clean one does.

/** The values of these are letters and digits, perhaps with dashes. Other values are taken as they are. */
const WORD_PARAMETERS = ["invite", "code", "move", "seat", "game", "review", "club", "with", "result"];

const firstWord = (text: string): string => /^[\w-]*[a-z\d]/i.exec(text.replace(/\p{Cf}/gu, ""))?.[0] ?? "";

/** Some programs escape a link twice. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll("%25", "%"));
  } catch {
    return text;
  }
}

/** The screen that a link's fragment names, as in `#/games/abc?invite=xyz`. */
export function readRoute(fragment: string): { page: string; id: string | undefined; query: URLSearchParams } {
  const whole = fragment.replace(/^[^?]*/, unescaped).replaceAll("&amp;", "&");
  const [path = "", ...queries] = whole.replace(/^[#!/]+/, "").split("?");
  const [page = "", id] = path.split("/").map(firstWord);
  const query = new URLSearchParams(queries.join("&").replace(/^invite%3D/i, "invite="));
  for (const name of WORD_PARAMETERS) {
    const value = query.get(name);
    if (value !== null) query.set(name, firstWord(value));
  }
  return { page, id: id || undefined, query };
}
