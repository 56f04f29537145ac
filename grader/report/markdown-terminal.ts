import { statementMarkdown, type Token } from "../statement/markdown.ts";
import { mathText } from "../statement/maths-text.ts";
import { escapeControls } from "../support/text.ts";
import { aligned, type Look, type Style, wrapped } from "./style.ts";

const LOOKS: Record<string, Look> = { strong: "bold", em: "italic" };

/** An instructor's Markdown, for a terminal. */
export function markdownLines(text: string, style: Style): string[] {
  return new Writer(style).write(statementMarkdown().parse(text, {}));
}

class Writer {
  private readonly lines: string[] = [];
  /** What starts each line of the open lists and quotations. */
  private readonly margins: string[] = [];
  private marker?: string;
  private table?: string[][];
  private inHeading = false;

  constructor(private readonly style: Style) {}

  write(tokens: Token[]): string[] {
    for (const token of tokens) {
      this.handle(token);
      if (token.level === 0 && token.nesting <= 0) this.lines.push("");
    }
    return this.lines.slice(0, -1);
  }

  private handle(token: Token): void {
    if (token.type === "inline") this.paragraph(inlineText(token.children ?? [], this.style));
    else if (token.type === "fence" || token.type === "code_block") this.verbatim(token.content.trimEnd().split("\n"));
    else if (token.type === "hr") this.lines.push("─".repeat(20));
    else if (token.type === "list_item_open") this.openItem(token.info ? `  ${token.info}. ` : "  - ");
    else if (token.type === "blockquote_open") this.margins.push("  │ ");
    else if (token.type === "list_item_close" || token.type === "blockquote_close") this.margins.pop();
    else if (token.type.startsWith("heading_")) this.inHeading = token.nesting === 1;
    else if (token.type === "tr_open") this.table = [...(this.table ?? []), []];
    else if (token.type === "table_close") this.closeTable();
  }

  private openItem(marker: string): void {
    this.marker = this.margins.join("") + marker;
    this.margins.push(" ".repeat(marker.length));
  }

  private paragraph(text: string): void {
    if (this.table) {
      this.table.at(-1)?.push(this.table.length === 1 ? this.style.paint("bold", text) : text);
      return;
    }
    const margin = this.margins.join("");
    const shown = this.inHeading ? this.style.paint("bold", text) : text;
    this.lines.push(...wrapped((this.marker ?? margin) + shown, this.style.columns, margin));
    this.marker = undefined;
  }

  private closeTable(): void {
    this.verbatim(aligned(this.table ?? []));
    this.table = undefined;
  }

  private verbatim(lines: string[]): void {
    this.lines.push(...lines.map((line) => `${this.margins.join("")}    ${line}`));
  }
}

function inlineText(tokens: Token[], style: Style): string {
  const looks: Look[] = [];
  let link = "";
  const parts = tokens.map((token) => {
    const look = LOOKS[token.tag];
    if (look && token.nesting === 1) looks.push(look);
    else if (look) looks.pop();
    if (token.type === "link_open") link = String(token.attrGet("href"));
    if (token.type === "link_close") return ` (${link})`;
    if (token.type === "softbreak") return " ";
    if (token.type === "hardbreak") return "\n";
    if (token.type === "image") return imageText(token);
    if (token.type === "math") return formulaText(token, tokens.length === 1);
    if (token.type === "code_inline") return codeText(token.content, style);
    return token.content && looks.reduce((text, outer) => style.paint(outer, text), escapeControls(token.content));
  });
  return parts.join("");
}

function imageText(token: Token): string {
  const address = String(token.attrGet("src"));
  return `[${[token.content, address.startsWith("data:") ? "" : address].filter(Boolean).join(": ")}]`;
}

function formulaText({ content, markup }: Token, isAlone: boolean): string {
  const text = escapeControls(mathText(content));
  return markup === "$$" && isAlone ? `    ${text}` : text;
}

/** Draws code in colour or else between backticks, which are then all that sets a `.` apart from a full stop. */
function codeText(code: string, style: Style): string {
  const painted = style.paint("cyan", code);
  return painted === code ? `\`${code}\`` : painted;
}
