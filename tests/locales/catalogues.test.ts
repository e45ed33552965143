// The type checker holds the code to the English catalogue. These tests hold the others to it, and find what is unused.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../locales/languages.ts";
import { messagesIn } from "../../scripts/catalogues.ts";
import { filesIn } from "../manual/pages.ts";

const read = (file) => readFileSync(file, "utf8");

const messagesOf = (language) => [`locales/${language}`, `locales/${language}/sent`].flatMap(messagesIn);

const english = messagesOf("en");

const sources = ["web", "functions", "domain", "client", "cli"].flatMap((folder) =>
  filesIn(folder, /\.(tsx?|html|css|webmanifest)$/),
);

test("each folder of locales/ is in the list of languages", () => {
  const folders = readdirSync("locales", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...LANGUAGES, "generated"].sort());
});

describe.each(LANGUAGES)("%s", (language) => {
  const messages = messagesOf(language);
  const originals = new Map(english.map((message) => [message.key, message]));

  test("has each English key once, in the file that the key begins with", () => {
    const keys = messages.map(({ key }) => key);
    expect(keys.toSorted()).toEqual([...originals.keys()].sort());
    expect(messages.filter(({ file, key }) => !`${key}-`.startsWith(`${basename(file, ".ftl")}-`))).toEqual([]);
  });

  test("shows the arguments and elements that English shows, and chooses only by what the code gives", () => {
    const faults = messages.flatMap(({ key, source, needs }) => {
      const given = originals.get(key)?.needs ?? needs;
      const isGiven = (name) => given.shown.has(name) || given.choices.has(name);
      const unknownWords = ([name, words]) => words.filter((word) => !given.choices.get(name)?.includes(word));
      const lacking = [
        ...[...given.shown].filter((name) => !needs.shown.has(name) && !needs.choices.has(name)),
        ...[...given.tags].filter((tag) => !needs.tags.has(tag)),
        ...[...needs.tags]
          .map((tag) => tag.replace("<", "</"))
          .filter((end) => !end.endsWith("/>") && !source.includes(end)),
      ];
      const unknown = [
        ...[...needs.shown, ...needs.choices.keys()].filter((name) => !isGiven(name)),
        ...[...needs.choices].flatMap(unknownWords),
        ...[...needs.tags].filter((tag) => !given.tags.has(tag)),
      ];
      return [...lacking.map((name) => `${key} lacks ${name}`), ...unknown.map((name) => `${key} cannot have ${name}`)];
    });
    expect(faults).toEqual([]);
  });

  test("has a glossary of the words that the English one lists", () => {
    const wordsIn = (code) => read(`locales/${code}/glossary.md`).match(/(?<=^\| )[a-z][^|]*?(?= +\| \S)/gm);
    expect(wordsIn(language)).toContain("row");
    expect(wordsIn(language)).toEqual(wordsIn("en"));
  });

  test("has every plural form of the language wherever it has one", () => {
    // Some languages have a form that only millions or fractions take.
    const rules = new Intl.PluralRules(language);
    const forms = [...new Set(Array.from({ length: 200 }, (_, count) => `[${rules.select(count)}]`))];
    const counted = messages.filter(({ source }) => /\[(one|two|few|many)\]/.test(source));
    expect(counted.filter(({ source }) => !forms.every((form) => source.includes(form)))).toEqual([]);
  });
});

test("French has a no-break space before ! ? : ; and inside its quotation marks", () => {
  const names = /HELP!|No!|https:/g;
  const faulty = messagesOf("fr").filter(({ source }) => /[^\u00a0][!?:;»]|«[^\u00a0]/.test(source.replace(names, "")));
  expect(faulty.map(({ key }) => key)).toEqual([]);
});

/** For each template that begins like a key, such as `bot-level-${level}`, the keys that its types allow. */
function keysMadeByTemplates() {
  const areas = new Set(english.map(({ key }) => key.split("-")[0]));
  const opening = new RegExp(`\`(${[...areas].join("|")})-[\\w-]*\\$\\{`);
  const files = sources.filter((file) => opening.test(read(file)));
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(read("tsconfig.json")).compilerOptions, ".");
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  function valuesOf(expression) {
    const type = checker.getTypeAtLocation(expression);
    return (type.isUnion() ? type.types : [type]).map((one) => (one.isLiteral() ? one.value : ".+")).join("|");
  }
  const patterns = [];
  function visit(node) {
    if (ts.isTemplateExpression(node) && opening.test(node.getText())) {
      const spans = node.templateSpans.map(({ expression, literal }) => `(${valuesOf(expression)})${literal.text}`);
      patterns.push(new RegExp(`^${node.head.text}${spans.join("")}$`));
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return patterns;
}

test("the code uses every key", () => {
  // A class can have the same name as a key.
  const code = sources
    .map(read)
    .join("\n")
    .replaceAll(/class="[^"]*"/g, "");
  const patterns = keysMadeByTemplates();
  const isUsed = (key) => code.includes(`"${key}"`) || patterns.some((pattern) => pattern.test(key));
  expect(english.map(({ key }) => key).filter((key) => !isUsed(key))).toEqual([]);
});

test("the page has words only for problems that the API has", () => {
  const spec = read("openapi.yaml");
  const codes = english.flatMap(({ key }) => /^problem-code-(.*)/.exec(key)?.[1] ?? []);
  expect(codes).toContain("not-your-turn");
  expect(codes.filter((code) => !spec.includes(code))).toEqual([]);
});

test("no source file holds German", () => {
  const german = /[äöüÄÖÜß„]|\b(und|nicht|eine?|der|das|ist|dein|Partie|Deutsch)\b/;
  expect(sources.filter((file) => german.test(read(file)))).toEqual([]);
});
