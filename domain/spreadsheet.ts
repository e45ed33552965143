// Keeps a user's text from becoming a formula or a number when a spreadsheet opens our CSV.

/** A spreadsheet takes a cell that begins like this for a formula or a number, even in quotes. */
const NOT_TEXT = /^[\s\p{Cf}]*([=+\-@＝＋－＠($€]|[.,]?\d)/u;

/** A spreadsheet that splits at another separator than ours begins a new cell inside the name. */
const FORMULA_AFTER_SEPARATOR = /([,;\t])(?=[\s"]*[=+\-@＝＋－＠])/gu;

/** An apostrophe marks what follows it as text. */
export const markedAsText = (text: string): string =>
  (NOT_TEXT.test(text) ? `'${text}` : text).replace(FORMULA_AFTER_SEPARATOR, "$1'");
