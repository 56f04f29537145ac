import { fenced, ticksAround } from "../markdown-code.ts";
import { ACCENTS, LAYOUT, LIGATURES, SWITCHES, SYMBOLS, UNSHOWN, WRAPPERS } from "./latex-words.ts";

export interface Converted {
  markdown: string;
  title?: string;
  /** The commands and environments that were passed over. */
  unknown: string[];
}

const MOST_DEPTH = 50;
// These marks, from Unicode's private area, hold a place until the environment around it ends, or the text does.
const ITEM = "\ue000";
const CELL = "\ue001";
const ROW = "\ue002";
/** Keeps the white space beside it from being tidied away. */
const KEPT = "\ue003";
const MATHS = /^(equation|align|gather|displaymath|math|eqnarray)\*?$/;
const PLAIN = /^(center|figure|table|document|flushleft|flushright|Input|Output)\*?$/;

/** Converts a statement's LaTeX to Markdown. Maths stays TeX, and an unknown command leaves its arguments' text. */
export function latexToMarkdown(latex: string): Converted {
  const reader = new Reader(latex.replace(/[\ue000-\ue003]/g, ""));
  const markdown = reader
    .until(undefined, 0)
    .replace(/[\ue000-\ue002]/g, (mark) => (mark === ROW ? "  \n" : " "))
    .replace(/ *\n\s*\n */g, "\n\n")
    .replace(/ {2}\n +/g, "  \n")
    .replaceAll(KEPT, "");
  return { markdown: markdown.trim(), title: reader.title, unknown: [...reader.unknown] };
}

class Reader {
  title?: string;
  readonly unknown = new Set<string>();
  private at = 0;

  constructor(private readonly text: string) {}

  /** Converts up to an end, which it takes too. */
  until(end: RegExp | undefined, depth: number): string {
    let out = "";
    while (this.at < this.text.length && !(end && this.take(end))) {
      const style = depth > 0 && depth < MOST_DEPTH && SWITCHES.get(this.take(/\\(bf|em|it|tt)\b\s*/y)?.[1] ?? "");
      if (style) return out + styled(style, this.until(end, depth + 1));
      out += this.next(depth);
    }
    return out;
  }

  private next(depth: number): string {
    if (this.take(/%.*\n?[ \t]*/y)) return "";
    if (this.take(/[ \t]*\n\s*\n\s*/y)) return "\n\n";
    if (this.take(/\s+/y)) return " ";
    const display = this.take(/\$\$([\s\S]+?)\$\$/y) ?? this.take(/\\\[([\s\S]+?)\\\]/y);
    if (display) return displayed(display[1] ?? "");
    const inline = this.take(/\$((?:\\[\s\S]|[^\\$])+)\$/y) ?? this.take(/\\\(([\s\S]+?)\\\)/y);
    if (inline) return `$${formula(inline[1] ?? "")}$`;
    if (this.take(/\\\\(\[[^\]\n]*\])?/y)) return ROW;
    const command = this.take(/\\(?:([a-zA-Z]+)\*?|([\s\S]))/y);
    if (command) return depth < MOST_DEPTH ? this.command(command[1] ?? command[2] ?? "", depth + 1) : "";
    if (this.take(/\{/y)) return depth < MOST_DEPTH ? this.until(/\}/y, depth + 1) : "";
    const piece = this.take(/---?|``?|''|[\p{L}\d]+|[\s\S]/uy)?.[0] ?? "";
    return piece === "&" ? CELL : piece === "}" ? "" : (LIGATURES.get(piece) ?? escaped(piece));
  }

  private command(name: string, depth: number): string {
    const argument = (): string => (this.take(/\s*\{/y) ? this.until(/\}/y, depth) : "");
    const mark = ACCENTS.get(name);
    if (mark)
      return `${(argument() || this.take(/\s*(\p{L})/uy)?.[1]) ?? ""}${mark}`.normalize().replace(/^\p{M}/u, name);
    if (WRAPPERS.has(name) || name === "texttt") return styled(name, argument());
    if (UNSHOWN.has(name)) this.raw();
    if (UNSHOWN.has(name) || LAYOUT.has(name)) return "";
    switch (name) {
      case "begin":
        return this.environment(this.raw(), depth);
      case "problemname":
        this.title = unescaped(argument());
        return "";
      case "item":
        return ITEM + (this.take(/\s*\[/y) ? styled("textbf", this.until(/\]/y, depth)) : "");
      case "ensuremath":
        return `$${formula(this.raw())}$`;
      case "verb":
        return code(this.take(/(.)(.*?)\1/y)?.[2] ?? "");
      case "url":
        return `<${this.raw()}>`;
      case "href": {
        const address = this.raw();
        return `[${argument()}](<${address}>)`;
      }
      case "includegraphics":
        return `\n\n![](<${this.raw()}>)\n\n`;
      case "illustration":
        this.raw();
        return `\n\n![](<${this.raw()}>)\n\n${argument()}\n\n`;
    }
    const symbol = SYMBOLS.get(name) ?? (/^[a-z]/i.test(name) ? undefined : escaped(name));
    if (symbol === undefined) this.unknown.add(`\\${name}`);
    return symbol ?? "";
  }

  private environment(name: string, depth: number): string {
    if (MATHS.test(name)) {
      const body = this.verbatim(name);
      return displayed(/^(align|eqnarray|gather)/.test(name) ? `\\begin{aligned}${body}\\end{aligned}` : body);
    }
    if (/^(verbatim|lstlisting|Verbatim)$/.test(name)) return listing(this.verbatim(name));
    if (name === "tikzpicture" || name === "comment") {
      if (name !== "comment") this.unknown.add(name);
      this.verbatim(name);
      return "";
    }
    this.take(/\[[^\]\n]*\]/y);
    if (name === "tabular") this.raw();
    const body = this.until(/\\end\s*\{[^}]*\}/y, depth).trim();
    if (name === "tabular") return table(body);
    if (/^(itemize|enumerate|description)$/.test(name)) return list(body, name === "enumerate" ? "1. " : "- ");
    if (/^quot/.test(name)) return `\n\n${body.replace(/^/gm, "> ")}\n\n`;
    if (!PLAIN.test(name)) this.unknown.add(name);
    return `\n\n${/^(Input|Output)$/.test(name) ? `## ${name}\n\n` : ""}${body}\n\n`;
  }

  private verbatim(name: string): string {
    const closing = `\\end{${name}}`;
    const found = this.text.indexOf(closing, this.at);
    const body = this.text.slice(this.at, found < 0 ? undefined : found);
    this.at += body.length + closing.length;
    return body;
  }

  /** Takes an argument as it was typed, past any option. */
  private raw(): string {
    if (!this.take(/\s*(?:\[[^\]]*\])?\{/y)) return "";
    let argument = "";
    for (let depth = 1; this.at < this.text.length; ) {
      const piece = this.take(/\\[\s\S]|[^\\{}]+|[\s\S]/y)?.[0];
      depth += Number(piece === "{") - Number(piece === "}");
      if (depth === 0) break;
      argument += piece;
    }
    return argument.trim();
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text) ?? undefined;
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>#$|&]/g, "\\$&");
const unescaped = (text: string): string => text.replace(/\\([\\`*_[\]<>#$|&~])/g, "$1").trim();
const formula = (tex: string): string =>
  tex
    .replace(/(?<!\\)%.*|\\label\{[^}]*\}|\\(ensuremath|xspace)\b/g, "")
    .replace(/\s+/g, " ")
    .trim();
const displayed = (tex: string): string => `\n\n$$${formula(tex)}$$\n\n`;

function code(text: string): string {
  const ticks = ticksAround(text, 1);
  const gap = text.includes("`") ? " " : "";
  return text && `${ticks}${gap}${text}${gap}${ticks}`;
}

function styled(command: string, text: string): string {
  if (command === "texttt") return code(unescaped(text).replaceAll("–", "--"));
  const [before, after] = WRAPPERS.get(command) ?? [];
  return text.trim() && `${before}${text.trim()}${after}`;
}

function listing(text: string): string {
  const lines = text.replace(/^[ \t]*(\[.*\])?\n/, "").trimEnd();
  return fenced(lines.replace(/^|$/gm, KEPT));
}

function list(body: string, bullet: string): string {
  const indent = `\n${KEPT}${" ".repeat(bullet.length)}`;
  const items = body.split(ITEM).filter((item) => item.trim() !== "");
  const lines = items.map(
    (item) =>
      bullet +
      item
        .trim()
        .replace(/ *\n\s*\n */g, "\n\n")
        .replace(/\n(?!\n)/g, indent),
  );
  return `\n\n${lines.join("\n")}\n\n`;
}

function table(body: string): string {
  // A bar is escaped, because one in a formula would end the cell.
  const cellOf = (cell: string): string =>
    cell
      .replace(/\s+/g, " ")
      .trim()
      .replace(/(?<!\\)\|/g, "\\|");
  const rows = body.split(ROW).flatMap((row) => (row.trim() ? [row.split(CELL).map(cellOf)] : []));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const [head = [], ...rest] = rows;
  const lines = [Array.from({ length: width }, (_, at) => head[at] ?? ""), Array(width).fill("---"), ...rest];
  return width > 0 ? `\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n\n` : "";
}
