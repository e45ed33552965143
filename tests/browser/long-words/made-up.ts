// A language that is made from English while the test runs. Each word is about half as long again, and still readable.
import { parse, serialize, Transformer } from "@fluent/syntax";

const ENDING = "ñøłüşðéžåœ";

const lengthened = (word) => word + ENDING.slice(0, Math.max(2, Math.ceil(word.length * 0.4)));

class Lengthen extends Transformer {
  visitTextElement(element) {
    element.value = element.value.replace(/<[^>]+>|[A-Za-z]+/g, (word) => (word[0] === "<" ? word : lengthened(word)));
    return element;
  }
}

export const madeUp = (source) => serialize(new Lengthen().visit(parse(source, {})), {});

/** Runs in the page. `Intl` then speaks Greek, so that any English word that is left has passed it by. */
export function makeIntlGreek() {
  for (const name of ["DateTimeFormat", "ListFormat", "NumberFormat", "RelativeTimeFormat"]) {
    Intl[name] = new Proxy(Intl[name], { construct: (Format, [, options]) => new Format("el", options) });
  }
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
    const format = Date.prototype[name];
    Date.prototype[name] = function (locale, options) {
      return format.call(this, locale && "el", options);
    };
  }
}
