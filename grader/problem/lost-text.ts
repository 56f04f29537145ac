// YAML takes an unquoted `#..#` for a comment and drops it without a word. These checks look at the comments.
import { choicesOf, type GridType } from "../values/type.ts";
import { ProblemError } from "./problem.ts";
import type { YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { QUOTE_ADVICE, unexpected } from "./yaml-tree.ts";

interface Comment {
  line: number;
  text: string;
}

/** Refuses a list of texts in which an item became a comment. */
export function refuseLostText(list: YamlNode): void {
  refuse(
    list,
    commentsInside(list).find(({ text }) => /^#\S*($|,)/.test(text)),
  );
}

/** Refuses a text whose end became a comment, such as `Room #1`. */
export function refuseCutText(node: YamlNode): void {
  if (node.kind !== "scalar" || !node.bare) return;
  const text = /^[ \t]+(#\S.*)/.exec(node.source.slice(node.end, node.end + 80))?.[1];
  if (text) refuse(node, { line: node.line ?? 1, text });
}

/** Refuses a grid in which a row that starts with # became a comment. */
export function refuseLostRows(grid: YamlNode, type: GridType): void {
  const cells = choicesOf(type.of) ?? [];
  if (!cells.includes("#")) return;
  const cell = `[${cells.join("").replace(/[\\\]^-]/g, "\\$&")}]`;
  const onlyCells = new RegExp(String.raw`^#(${cell}|[,\] ])*$`, "u");
  const startsAsRow = new RegExp(`^#(${cell}(?<! )|,)`, "u");
  const lost =
    commentsInside(grid).find(({ text }) => onlyCells.test(text) || startsAsRow.test(text)) ??
    commentsBeside(grid).find(({ text }) => onlyCells.test(text));
  refuse(grid, lost);
}

function refuse({ file }: YamlNode, lost: Comment | undefined): void {
  if (!lost) return;
  const cause = `YAML reads ${lost.text} as a comment, so it would be lost. ${QUOTE_ADVICE}`;
  throw new ProblemError({ file, line: lost.line }, `${cause} Start a real comment with "# " and a word.`);
}

function commentsInside({ kind, source, start, end, line = 1 }: YamlNode): Comment[] {
  const typed = source.slice(start, end);
  if (kind !== "list" || !typed.includes("#")) return [];
  const unquoted = typed.replace(/(?<=^|[\s[,])("(?:[^"\\\n]|\\.)*"|'[^'\n]*')/g, '""');
  return unquoted.split("\n").flatMap((row, offset) => {
    const text = /(?:^|\s)(#.*)$/.exec(row)?.[1]?.trim();
    return text ? [{ line: line + offset, text }] : [];
  });
}

/** Finds the indented comments just above and below, which may be a first or last row that lacks its dash. */
function commentsBeside(grid: YamlNode): Comment[] {
  const { source, start, end, line = 1 } = grid;
  const typed = source.slice(start, end).trimEnd();
  const found: Comment[] = [];
  const isKept = (from: number, at: number): boolean => {
    const text = matchAt(/[^\S\n]+(#[^\n]*)/y, source, from)?.[1];
    if (text) found.push({ line: at, text: text.trim() });
    return Boolean(text);
  };
  let from = startsItsLine(grid) ? lineStart(source, start) : 0;
  for (let at = line - 1; from > 0; at--) {
    from = lineStart(source, from - 1);
    if (!isKept(from, at)) break;
  }
  from = source.indexOf("\n", start + typed.length) + 1;
  for (let at = line + typed.split("\n").length; from > 0 && isKept(from, at); at++)
    from = source.indexOf("\n", from) + 1;
  return found;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function lineStart(source: string, at: number): number {
  return at > 0 ? source.lastIndexOf("\n", at - 1) + 1 : 0;
}

/** Looks back only over the spaces before a node, because a file may hold all its cases on one line. */
function startsItsLine({ source, start }: YamlNode): boolean {
  return source[start] === "\n" || matchAt(/(?<=(?:^|\n)[^\S\n]*)/y, source, start) !== null;
}

/** Reads printed text. Bare lines are refused, because YAML joins them with spaces and drops those that start with #. */
export function readPrinted(node: YamlNode, key = "prints"): string {
  if (
    node.kind === "scalar" &&
    node.bare &&
    (startsItsLine(node) || node.source.slice(node.start, node.end).includes("\n"))
  ) {
    throw unexpected(
      node,
      key === "input" ? "the lines as a block" : "the printed lines as a block",
      `Write \`${key}: |\` above them.`,
    );
  }
  refuseCutText(node);
  return textOf(node);
}
