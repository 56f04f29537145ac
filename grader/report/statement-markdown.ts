import type { Language } from "../languages/language.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import type { Problem } from "../problem/problem.ts";
import type { Block } from "../statement/blocks.ts";
import { type Example, statementBlocks } from "../statement/statement.ts";
import { escapeControls } from "../support/text.ts";
import { PLAIN } from "./style.ts";
import { blocksText } from "./terminal.ts";

/** A whole statement as Markdown. Its images keep their addresses, relative to the problem's folder. */
export function statementAsMarkdown(problem: Problem, examples: Example[], language: Language, lang: Lang): string {
  const blocks = statementBlocks(problem, examples, language, lang).map(blockMarkdown);
  return `${[`# ${plain(inLang(problem.title, lang))}`, ...blocks].join("\n\n")}\n`;
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case "markdown":
      return block.text.trimEnd();
    case "heading":
      return `## ${plain(block.text)}`;
    case "text":
    case "note":
      return plain(block.text);
    case "list":
      return block.items.map((item) => `- ${plain(item)}`).join("\n");
    default: {
      const text = blocksText([block], PLAIN).replace(/^ {4}/gm, "");
      const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return `${fence}\n${text}${fence}`;
    }
  }
}

function plain(text: string): string {
  return escapeControls(text.replaceAll("\n", " ")).replace(/[\\`*[\]<>&$~#]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}
