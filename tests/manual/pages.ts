// The Markdown files of the repository, taken apart as far as the tests of the manual need.
import { readdirSync, readFileSync } from "node:fs";

export const filesIn = (folder, ending = /$/) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

const FENCED = /^( *)```(\w*)\n([\s\S]*?)^ *```$/gm;

/** As GitHub makes it from a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function readPage(file) {
  const text = readFileSync(file, "utf8");
  // Blanking keeps every offset, so that a block can be traced to its heading.
  const prose = text.replace(FENCED, (block) => block.replace(/./g, " "));
  const headings = [...prose.matchAll(/^#+ (.*)/gm)].map((found) => ({ anchor: anchorOf(found[1]), at: found.index }));
  return {
    file,
    text,
    anchors: headings.map(({ anchor }) => anchor),
    links: [...prose.replace(/`[^`]+`/g, "").matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target),
    spans: [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, " ")),
    blocks: [...text.matchAll(FENCED)].map(({ 1: indent, 2: language, 3: code, index }) => ({
      language,
      code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
      anchor: headings.findLast(({ at }) => at < index).anchor,
    })),
  };
}

export const pages = [...readdirSync(".").filter((name) => name.endsWith(".md")), ...filesIn("docs", /\.md$/)].map(
  readPage,
);

export const pageAt = (file) => pages.find((page) => page.file === file);

/** The code blocks under one heading, such as `docs/authors/oauth.md#by-hand`. */
export function examplesAt(place) {
  const [file, anchor] = place.split("#");
  const blocks = pageAt(file).blocks.filter((block) => block.anchor === anchor);
  if (blocks.length === 0) throw new Error(`There is no example at ${place}`);
  return blocks.map(({ code }) => code);
}

/** Whatever `find` objects to on any page, each after its file's name. */
export const faults = (find) => pages.flatMap((page) => find(page).map((fault) => `${page.file}: ${fault}`));
