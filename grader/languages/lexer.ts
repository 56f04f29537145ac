// Tells code from comments and strings without parsing, so it also reads a file that has syntax errors.

/** A stretch of text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/**
 * How a language writes what is not code. Once a pattern has matched its opening it must succeed, if need be at the end
 * of the line or of the text. No text is then read twice, so the time is linear. Flags are ignored.
 */
export interface LexicalRules {
  comment: RegExp;
  string: RegExp;
  /** Code that holds what would otherwise open a string or a comment, such as `1'000`. */
  lookalike?: RegExp;
  /** For strings with code inside them. */
  template?: TemplateRules;
}

export interface TemplateRules {
  opening: RegExp;
  /** A sticky pattern for the text up to the template's end, or up to a group `hole` that opens code. */
  textAfter(opening: string): RegExp;
  /** The characters that end a hole, when they stand outside its own brackets. */
  holeEnds: string;
}

export interface Lexed {
  /** The text with a space for each character of a comment or a string, other than a line end. */
  code: string;
  /** The string literals with their quotes, in order. A template is one literal, holes included. */
  strings: Span[];
}

/** A template whose hole is being read. */
interface OpenTemplate {
  start: number;
  text: RegExp;
  /** How many brackets are open in the hole. */
  depth: number;
}

export function lex(text: string, rules: LexicalRules): Lexed {
  return new Lexer(text, rules).read();
}

export function blank(text: string): string {
  return text.includes("\n") ? text.split("\n").map(blank).join("\n") : " ".repeat(text.length);
}

/** The number of the line that holds this position. */
export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
}

class Lexer {
  private readonly token: RegExp;
  private readonly pieces: string[] = [];
  private readonly strings: Span[] = [];
  private readonly templates: OpenTemplate[] = [];
  private copied = 0;

  constructor(
    private readonly text: string,
    private readonly rules: LexicalRules,
  ) {
    const { comment, string, lookalike, template } = rules;
    const kinds = { comment, template: template?.opening, string, lookalike, bracket: template && /[()[\]{}:]/ };
    const groups = Object.entries(kinds).flatMap(([kind, pattern]) => (pattern ? `(?<${kind}>${pattern.source})` : []));
    this.token = new RegExp(groups.join("|"), "g");
  }

  read(): Lexed {
    for (let match = this.token.exec(this.text); match; match = this.token.exec(this.text)) this.take(match);
    return {
      code: this.pieces.join("") + this.text.slice(this.copied),
      strings: this.strings.sort((one, other) => one.start - other.start),
    };
  }

  private take({ index: start, groups = {} }: RegExpExecArray): void {
    if (groups.comment || groups.string) this.blankFrom(start);
    if (groups.string) this.strings.push({ start, end: this.token.lastIndex });
    if (groups.bracket) this.takeBracket(groups.bracket, start);
    const text = groups.template && this.rules.template?.textAfter(groups.template);
    if (text) this.takeTemplateText({ start, text, depth: 0 }, start);
  }

  private takeBracket(bracket: string, start: number): void {
    const template = this.templates.at(-1);
    if (!template) return;
    if (template.depth === 0 && this.rules.template?.holeEnds.includes(bracket)) {
      this.templates.pop();
      this.takeTemplateText(template, start);
    } else if ("([{".includes(bracket)) template.depth++;
    else if (bracket !== ":" && template.depth > 0) template.depth--;
  }

  private takeTemplateText(template: OpenTemplate, start: number): void {
    template.text.lastIndex = this.token.lastIndex;
    const match = template.text.exec(this.text);
    this.token.lastIndex += match?.[0].length ?? 0;
    this.blankFrom(start);
    if (match?.groups?.hole) this.templates.push(template);
    else this.strings.push({ start: template.start, end: this.token.lastIndex });
  }

  /** Blanks the text from here to where reading has got. */
  private blankFrom(start: number): void {
    const end = this.token.lastIndex;
    this.pieces.push(this.text.slice(this.copied, start), blank(this.text.slice(start, end)));
    this.copied = end;
  }
}
