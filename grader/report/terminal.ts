import type { Verdict } from "../findings/verdict.ts";
import type { Result } from "../judge/result/result.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import type { Block, Column } from "../statement/blocks.ts";
import { escapeControls } from "../support/text.ts";
import { type CodeLine, markTyped } from "../values/dialogue.ts";
import { feedbackBlocks, headlineFacts } from "./feedback.ts";
import { aligned, type Look, PLAIN, type Style, wrapped } from "./style.ts";

const INDENT = "    ";

export function verdictMark(verdict: Verdict): { mark: string; look: Look } {
  if (verdict === "accepted") return { mark: "✓", look: "green" };
  return verdict === "requires-reevaluation" ? { mark: "?", look: "yellow" } : { mark: "✗", look: "red" };
}

/** A result as its student reads it. */
export function resultText(result: Result, lang: Lang, style: Style = PLAIN): string {
  const { mark, look } = verdictMark(result.verdict);
  const verdict = style.paint("bold", style.paint(look, `${mark} ${catalogue(lang).verdict[result.verdict]}`));
  const headline = [verdict, escapeControls(result.problem), ...headlineFacts(result, lang)].join("   ");
  return `${headline}\n\n${blocksText(feedbackBlocks(result, lang, { withSteps: true }), style)}`;
}

/** `markdown` draws the instructor's text; without it, that is shown as it was typed. */
export function blocksText(blocks: Block[], style: Style, markdown?: (text: string, style: Style) => string[]): string {
  const drawn = blocks.map((block) =>
    block.kind === "markdown" && markdown ? markdown(escapeControls(block.text), style) : blockLines(block, style),
  );
  return `${drawn.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function blockLines(block: Block, { paint, columns }: Style): string[] {
  switch (block.kind) {
    case "heading":
      return [paint("bold", escapeControls(block.text))];
    case "text":
    case "markdown":
      // A student's later lines are indented, so that they cannot pass for the judge's own.
      return wrapped(escapeControls(block.text).replaceAll("\n", `\n${INDENT}`), columns);
    case "note":
      return wrapped(
        `${paint(block.tone === "hint" ? "cyan" : "yellow", `${block.label}:`)} ${escapeControls(block.text)}`,
        columns,
      );
    case "list":
      return block.items.flatMap((item) => wrapped(`  - ${escapeControls(item)}`, columns, INDENT));
    case "code":
      return block.lines.map((line) => (INDENT + codeLine(line, paint)).trimEnd());
    case "grids": {
      const caption = block.caption
        ? ["", ...wrapped(escapeControls(block.caption), columns - INDENT.length).map((line) => paint("dim", line))]
        : [];
      return [...sideBySide(block.columns, paint), ...caption].map((line) => (INDENT + line).trimEnd());
    }
  }
}

function codeLine(line: CodeLine, paint: Style["paint"]): string {
  if (typeof line === "string") return escapeControls(line);
  return escapeControls(line.printed) + paint("bold", paint("cyan", markTyped(escapeControls(line.typed))));
}

function sideBySide(columns: Column[], paint: Style["paint"]): string[] {
  const height = Math.max(...columns.map(({ lines }) => lines.length));
  const rows = Array.from({ length: height }, (_, row) => columns.map(({ lines }) => escapeControls(lines[row] ?? "")));
  return aligned([columns.map(({ title }) => paint("dim", title)), ...rows], 4);
}
