import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { inRepository } from "./support/juiz.ts";

const manual = readdirSync(inRepository("docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const tokensOf = (page) => new MarkdownIt().parse(readFileSync(inRepository(page), "utf8"), {});

function linksOf(page) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet("href") ?? token.attrGet("src"))
    .filter((link) => link && !/^[a-z]+:/.test(link))
    .map(decodeURI);
}

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ children }) => children.map(({ content }) => content).join(""))
    .map((heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ""))
    .map((words) => words.replaceAll(" ", "-"));
}

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(inRepository(target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

it.each(["README.md", ...manual])("every link in %s leads somewhere", (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

it("the README links to every page", () => {
  const links = linksOf("README.md");
  expect(manual.filter((page) => !links.includes(page))).toEqual([]);
});
