/** Puts a user's text on one line, and replaces whatever a terminal would obey or that would reorder the text around it. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "\ufffd");
