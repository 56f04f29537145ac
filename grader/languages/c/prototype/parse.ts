// Reads the declarations that courses write: prototypes, typedefs, structs and enums. It takes any text, in time linear
// in its size, and passes over whatever it does not understand. The compiler has the last word on all that it finds.

import { blank } from "../../lexer.ts";
import { codeOnly } from "../reading.ts";
import { type CType, type Declared, named, pointerTo } from "./c-type.ts";

/** What a file defines. A struct or an enum goes by its keyword and tag, as in `struct node`. */
export interface Definitions {
  typedefs: Map<string, CType>;
  structs: Map<string, Declared[]>;
  enums: Map<string, string[]>;
  macros: Map<string, string>;
}

export interface Parsed extends Definitions {
  /** Those that are declared without a body, each with the position where its declaration starts. */
  functions: (Declared & { start: number })[];
  /** The first word that could not be read, or "" for the end of the text. */
  unread?: string;
}

class Unread extends Error {}

const DIRECTIVE = /^[ \t]*#(?:\\\n|[^\n])*/gm;
const MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+([^\n]*)/gm;
const NAME = /^[\p{L}_]/u;
const IGNORED = new Set("static extern inline register volatile restrict __restrict const".split(" "));
const ARITHMETIC = new Set("signed unsigned short long int char float double".split(" "));
const DEEPEST = 40;

export function parseDeclarations(text: string): Parsed {
  return new Parser(codeOnly(text)).all();
}

class Parser {
  private readonly parsed: Parsed;
  private readonly tokens: RegExpExecArray[];
  private at = 0;
  private depth = 0;

  constructor(private readonly code: string) {
    const macros = new Map([...code.matchAll(MACRO)].map(([, name = "", body = ""]) => [name, body.trim()]));
    this.parsed = { typedefs: new Map(), structs: new Map(), enums: new Map(), macros, functions: [] };
    this.tokens = [...code.replace(DIRECTIVE, blank).matchAll(/[\p{L}\d_]+|::|\S/gu)];
  }

  all(): Parsed {
    while (this.at < this.tokens.length) this.orSkip(() => this.topLevel());
    return this.parsed;
  }

  /** Reads one declaration. If it cannot, it goes on after the semicolon or the block that ends it. */
  private orSkip(read: () => void): void {
    const { depth } = this;
    try {
      read();
    } catch (error) {
      if (!(error instanceof Unread)) throw error;
      this.depth = depth;
      this.parsed.unread ??= this.peek();
      this.skipTo(";", "{", "}");
      if (this.peek() === "{") this.skipBlock();
      else if (this.peek() === ";" || depth === 0) this.at++;
    }
  }

  private topLevel(): void {
    const start = this.tokens[this.at]?.index ?? 0;
    // The block of an `extern "C"` is entered, and its closing brace is then passed over.
    if (this.peek() === "extern" && this.peek(1) === "{") this.at += 2;
    const isTypedef = this.take("typedef");
    for (const { name, type } of this.declaration()) {
      if (isTypedef && !(type.kind === "named" && type.name === name)) this.parsed.typedefs.set(name, type);
      else if (type.kind === "function") this.parsed.functions.push({ name, type, start });
    }
  }

  private declaration(): Declared[] {
    const base = this.specifiers();
    const declared: Declared[] = [];
    while (this.peek() !== "" && !this.take(";")) {
      if (declared.length > 0) this.expect(",");
      declared.push(this.declarator(base));
      if (this.take("=")) this.skipTo(",", ";");
    }
    return declared;
  }

  private specifiers(): CType {
    const words: string[] = [];
    let name = "";
    let isConstant = false;
    for (let word = this.peek(); NAME.test(word); word = this.peek()) {
      if (!IGNORED.has(word) && !ARITHMETIC.has(word) && (name || words.length > 0)) break;
      this.at++;
      isConstant ||= word === "const";
      if (ARITHMETIC.has(word)) words.push(word);
      else if (/^(struct|class|union|enum)$/.test(word)) name = this.tagged(word === "class" ? "struct" : word);
      else if (!IGNORED.has(word)) name = word === "std" && this.take("::") ? this.name() : word;
    }
    if (!name && words.length === 0) throw new Unread();
    return named(name || arithmeticName(words), isConstant);
  }

  /** A struct or an enum with no tag gets one that no program can write. */
  private tagged(keyword: string): string {
    const tag = NAME.test(this.peek()) ? this.name() : `#${this.code.length}.${this.at}`;
    const name = `${keyword} ${tag}`;
    if (!this.take("{")) return name;
    if (keyword === "enum") this.parsed.enums.set(name, this.constants());
    else this.parsed.structs.set(name, this.fields());
    return name;
  }

  private constants(): string[] {
    const constants: string[] = [];
    while (!this.take("}")) {
      constants.push(this.name());
      this.skipTo(",", "}");
      this.take(",");
    }
    return constants;
  }

  private fields(): Declared[] {
    const fields: Declared[] = [];
    this.nested(() => {
      while (this.peek() !== "" && !this.take("}")) {
        if (this.peek(1) === ":") this.at += 2;
        else this.orSkip(() => fields.push(...this.declaration()));
      }
    });
    return fields.filter(({ type }) => type.kind !== "function");
  }

  private declarator(base: CType): Declared {
    const { name, wrap } = this.shape();
    return { name, type: wrap(base) };
  }

  /** A declarator's name, and how it makes its type from the one before it. */
  private shape(): { name: string; wrap(base: CType): CType } {
    return this.nested(() => {
      while (IGNORED.has(this.peek())) this.at++;
      if (this.take("*")) {
        const { name, wrap } = this.shape();
        return { name, wrap: (base) => wrap(pointerTo(base)) };
      }
      const isGrouped = this.peek() === "(" && this.peek(1) === "*" && this.take("(");
      const inner = isGrouped ? this.shape() : undefined;
      if (inner) this.expect(")");
      const name = inner?.name ?? (NAME.test(this.peek()) ? this.name() : "");
      const suffixes = this.suffixes();
      return { name, wrap: (base) => (inner ? inner.wrap(suffixes(base)) : suffixes(base)) };
    });
  }

  private suffixes(): (base: CType) => CType {
    if (this.take("[")) {
      const start = this.at;
      this.skipTo("]");
      const words = this.tokens.slice(start, this.at).map(([word]) => word);
      const size = words.filter((word) => !IGNORED.has(word)).join("");
      this.expect("]");
      const rest = this.nested(() => this.suffixes());
      return (base) => ({ kind: "array", of: rest(base), size });
    }
    if (!this.take("(")) return (base) => base;
    const params: Declared[] = [];
    if (this.peek() === "void" && this.peek(1) === ")") this.at++;
    while (!this.take(")")) {
      if (params.length > 0) this.expect(",");
      params.push(this.declarator(this.specifiers()));
    }
    return (returns) => ({ kind: "function", returns, params });
  }

  private nested<Read>(read: () => Read): Read {
    if (++this.depth > DEEPEST) throw new Unread();
    const found = read();
    this.depth--;
    return found;
  }

  /** Moves to the first of these marks that is in no inner block, or to the end. */
  private skipTo(...marks: string[]): void {
    while (this.peek() !== "" && !marks.includes(this.peek())) {
      if (this.peek() === "{") this.skipBlock();
      else this.at++;
    }
  }

  private skipBlock(): void {
    let open = 0;
    do {
      open += Number(this.peek() === "{") - Number(this.peek() === "}");
      this.at++;
    } while (open > 0 && this.peek() !== "");
  }

  private peek(ahead = 0): string {
    return this.tokens[this.at + ahead]?.[0] ?? "";
  }

  private take(token: string): boolean {
    const isNext = this.peek() === token;
    if (isNext) this.at++;
    return isNext;
  }

  private expect(token: string): void {
    if (!this.take(token)) throw new Unread();
  }

  private name(): string {
    if (!NAME.test(this.peek())) throw new Unread();
    return this.tokens[this.at++]?.[0] ?? "";
  }
}

/** The one spelling by which c-type.ts knows a type that C lets be written in several. */
function arithmeticName(words: string[]): string {
  const longs = words.filter((word) => word === "long");
  const core = ["double", "float", "char", "short"].find((word) => words.includes(word));
  const sized = core === "double" ? [...longs, core].join(" ") : (core ?? (longs.join(" ") || "int"));
  if (words.includes("unsigned")) return `unsigned ${sized}`;
  return core === "char" && words.includes("signed") ? "signed char" : sized;
}
