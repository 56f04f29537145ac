// Converts HTML to a statement's Markdown. Authors often made it with latex2html, or wrote it for MathJax.
import TurndownService from "turndown";
import { mathMl } from "../statement/maths.ts";
import { fenced } from "./markdown-code.ts";

/** The few parts of the DOM that are used here. */
interface Element {
  nodeName: string;
  textContent: string | null;
  getAttribute(name: string): string | null;
  querySelector(selector: string): Element | null | undefined;
  querySelectorAll(selector: string): ArrayLike<Element>;
  closest(selector: string): Element | null;
}

/** Marks the examples that an export adds to a statement, which Juiz would show twice. */
export const EXAMPLES_CLASS = "juiz-examples";

const FORMULA = /(\\\(.{1,2000}?\\\)|\\\[.{1,2000}?\\\]|\$\$[^$]+\$\$|(?<![\p{L}\d])\$(?!\s)[^$]+(?<!\s)\$(?!\d))/su;
const RAISED = ["0123456789+-ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ"] as const;
const LOWERED = ["0123456789+-nijk", "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₖ"] as const;

/** Gives the new address of an image or a link. Undefined leaves only its words. */
export type NewAddress = (given: string, isImage: boolean) => string | undefined;

export function toMarkdown(html: string, address: NewAddress): string {
  const service = new TurndownService({ headingStyle: "atx", hr: "---", bulletListMarker: "-", emDelimiter: "*" });
  const escapeMarks = service.escape.bind(service);
  const plain = (text: string): string => escapeMarks(text).replace(/[$|~]|&(?=#?\w+;)|<(?=\S)/g, "\\$&");
  service.escape = (text) =>
    text
      .split(FORMULA)
      .map((part, index) => (index % 2 ? formula(part) : undefined) ?? plain(part))
      .join("");
  const rule = (names: string, write: (content: string, node: Element) => string): void => {
    service.addRule(names, {
      filter: (node) => names.split(" ").includes(node.nodeName.toLowerCase()),
      replacement: (content, node) => write(content, node as Element),
    });
  };
  rule("script style title head noscript", () => "");
  rule("div", (content, node) => (node.getAttribute("class") === EXAMPLES_CLASS ? "" : block(content)));
  rule("pre xmp", (_, node) => preformatted(node));
  rule("tt kbd samp", (content, node) => (/[`\n]/.test(node.textContent ?? "") ? content : `\`${node.textContent}\``));
  rule("sup", (content) => shifted(content, RAISED, "^"));
  rule("sub", (content) => shifted(content, LOWERED, "\\_"));
  rule("dt", (content) => block(content));
  rule("math", (content, node) => {
    const tex = node.querySelector("annotation")?.textContent;
    const mark = node.getAttribute("display") ? "$$" : "$";
    return (tex && formula(mark + tex + mark)) || content;
  });
  rule("a", (content, node) => {
    const target = address(node.getAttribute("href") ?? "", false);
    return target && content.trim() ? `[${content.trim()}](${linkTo(target)})` : content;
  });
  rule("img", (_, node) => {
    const words = (node.getAttribute("alt") ?? "").replace(/\s+/g, " ").trim();
    // latex2html draws each formula and keeps its TeX as the description, with the middle of a long one cut out.
    const tex = /^(\$.+\$|\\\(.+\\\))$/.test(words) && !words.includes("...") ? formula(words) : undefined;
    const target = tex ? undefined : address(node.getAttribute("src") ?? "", true);
    return tex ?? (target ? `![${plain(words)}](${linkTo(target)})` : plain(words));
  });
  rule("td th", (content, node) => (isGrid(node) ? `| ${content.trim().replace(/\s*\n\s*/g, " ")} ` : block(content)));
  rule("tr", (content, node) => (isGrid(node) ? `\n${content}|\n` : content));
  rule("thead tbody tfoot", (content) => content);
  rule("caption", (content) => block(content));
  rule("table", (content, node) => (isGrid(node) ? table(content, node) : block(content)));
  // An empty cell gets a dash, so that it still holds its column.
  return tidied(
    service.turndown(html.replace(/(<t[dh]\b[^<>]*>)\s*(?=<\/?t[dhr]\b)/gi, "$1\u2013").replaceAll(EDGE, "")),
  );
}

/** Stands on each side of an inline formula until its neighbours are known. */
const EDGE = "\uf8fe";

/** Puts a space between a formula and a word or a number beside it, or it would be taken for a price. */
function tidied(markdown: string): string {
  return markdown
    .replace(/(?<=[\p{L}\d]|\$\uf8fe)\uf8fe(?=\$)|(?<=\$)\uf8fe(?=\d)/gu, " ")
    .replaceAll(EDGE, "")
    .replaceAll("\n\n  \n\n", "\n\n")
    .trim();
}

const block = (content: string): string => `\n\n${content.trim()}\n\n`;

export const linkTo = (address: string): string => address.replace(/[\s()<>\\]/g, percent);

function percent(char: string): string {
  return [...Buffer.from(char)].map((byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`).join("");
}

function formula(marked: string): string | undefined {
  const isDisplay = /^(\$\$|\\\[)/.test(marked);
  const width = isDisplay || marked.startsWith("\\") ? 2 : 1;
  const tex = marked.slice(width, -width).replace(/\s+/g, " ").trim();
  if (tex === "" || /[$`]|\\$/.test(tex)) return undefined;
  try {
    mathMl(tex, isDisplay);
    return isDisplay ? `$$${tex}$$` : `${EDGE}$${tex}$${EDGE}`;
  } catch {
    return undefined;
  }
}

function preformatted(node: Element): string {
  for (const br of Array.from(node.querySelectorAll("br"))) br.textContent = "\n";
  return fenced(node.textContent ?? "");
}

function shifted(content: string, [from, to]: readonly [string, string], mark: string): string {
  const chars = [...content.replaceAll("\\", "")].map((char) => to[from.indexOf(char)]);
  return chars.every(Boolean) ? chars.join("") : `${mark}(${content})`;
}

const grids = new WeakMap<Element, boolean>();

/** Tells whether Markdown can hold a node's table. One that lays out blocks, such as samples, is unrolled. */
function isGrid(node: Element): boolean {
  const owner = node.closest("table");
  if (!owner) return false;
  if (!grids.has(owner)) grids.set(owner, !owner.querySelector("pre, table, ul, ol, br, h1, h2, h3"));
  return grids.get(owner) === true;
}

function table(content: string, node: Element): string {
  const lines = content.split("\n").filter((line) => line.trim() !== "");
  const [first = "", ...rest] = lines.filter((line) => line.startsWith("|"));
  const cells = Array.from(node.querySelectorAll("tr")).map((row) => row.querySelectorAll("td, th").length);
  const width = cells.reduce((most, count) => Math.max(most, count), 1);
  const heading = first + " |".repeat(width - (cells.find(Boolean) ?? width));
  const captions = lines.filter((line) => !line.startsWith("|"));
  return block(`${captions.join("\n")}\n\n${[heading, `${"| --- ".repeat(width)}|`, ...rest].join("\n")}`);
}
