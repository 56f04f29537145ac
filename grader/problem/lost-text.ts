// YAML takes an unquoted `#..#` for a comment and drops it without a word. These checks look at the comments.
import { choicesOf, type GridType } from "../values/type.ts";
import { ProblemError } from "./problem.ts";
import { QUOTE_ADVICE, textOf, unexpected, type YamlNode } from "./yaml-tree.ts";

interface Comment {
  line: number;
  text: string;
}

/** For a list of texts. */
export function refuseLostText(list: YamlNode): void {
  refuse(
    list,
    commentsInside(list).find(({ text }) => /^#\S*($|,)/.test(text)),
  );
}

/** For one text, such as `Room #1`. */
export function refuseCutText(node: YamlNode): void {
  if (node.kind !== "scalar" || !node.bare) return;
  const text = /^[ \t]+(#\S.*)/.exec(node.source.slice(node.end, node.end + 80))?.[1];
  if (text) refuse(node, { line: node.line ?? 1, text });
}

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

/** Indented comment lines just above and below: a first or last row that lacks its dash or its indentation. */
function commentsBeside({ source, start, end, line = 1 }: YamlNode): Comment[] {
  const lines = source.split("\n");
  const last = line + source.slice(start, end).trimEnd().split("\n").length - 1;
  const run = (from: number, step: number): Comment[] => {
    const found: Comment[] = [];
    for (let at = from; /^\s+#/.test(lines[at - 1] ?? ""); at += step)
      found.push({ line: at, text: lines[at - 1]?.trim() ?? "" });
    return found;
  };
  const startsItsLine = source.slice(source.lastIndexOf("\n", start) + 1, start).trim() === "";
  return [...(startsItsLine ? run(line - 1, -1) : []), ...run(last + 1, 1)];
}

// Without quotes or |, YAML joins lines with spaces and drops those that start with #.
export function readPrinted(node: YamlNode, key = "prints"): string {
  const startsItsLine = /^\s*$/.test(node.source.slice(node.source.lastIndexOf("\n", node.start) + 1, node.start));
  if (
    node.kind === "scalar" &&
    node.bare &&
    (startsItsLine || node.source.slice(node.start, node.end).includes("\n"))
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
