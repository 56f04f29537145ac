// Replaces a statement's own macros by what they stand for, since neither Markdown nor a formula remembers them.
import { DEFINING_COMMANDS, type Macro, type Parameter } from "./latex-definitions.ts";
import { joinTokens, TokenStream, tokenize } from "./latex-tokens.ts";

export interface Expanded {
  latex: string;
  /** The macro whose expansion passed a limit. No macro was expanded then. */
  endless?: string;
}

/** Gives the text of the file that `\input` names, or undefined if there is none. */
export type ReadInput = (name: string) => string | undefined;

/** The most characters of a statement, before or after its macros are expanded. */
export const MOST_LATEX = 100_000;
/** The most characters that all expansions may produce, counting those that are expanded again. */
const MOST_WORK = 500_000;
const MOST_DEPTH = 50;

/** Expands the macros that a text defines and the files that it inputs, and removes the definitions and comments. */
export function expandMacros(latex: string, readInput: ReadInput): Expanded {
  try {
    return { latex: new Expander(readInput, true).run(latex) };
  } catch (error) {
    if (!(error instanceof Endless)) throw error;
    return { latex: new Expander(readInput, false).run(latex), endless: error.macro };
  }
}

class Endless extends Error {
  constructor(readonly macro: string) {
    super(`${macro} expands without end`);
  }
}

class Expander {
  private readonly stream = new TokenStream();
  /** The macros of each open group, outermost first. A definition lasts until its group ends. */
  private readonly scopes = [new Map<string, Macro>()];
  private depth = 0;
  private work = 0;
  /** The macro that was expanded last, which is the one to blame when the text grows too long. */
  private latest = "";

  constructor(
    private readonly readInput: ReadInput,
    private readonly expands: boolean,
  ) {}

  run(latex: string): string {
    const written: string[] = [];
    let length = 0;
    this.stream.putBack(tokenize(latex));
    for (let token = this.stream.next(); token !== undefined; token = this.stream.next()) {
      const kept = this.read(token);
      length += kept.length;
      if (length > MOST_LATEX && this.latest) throw new Endless(this.latest);
      if (kept) written.push(kept);
    }
    return joinTokens(written);
  }

  /** Acts on a token, and gives the text that stays in its place. */
  private read(token: string): string {
    const define = DEFINING_COMMANDS.get(token);
    if (define) {
      const scope = this.scopes.at(/^\\[gx]def$/.test(token) ? 0 : -1);
      for (const macro of define(this.stream, (name) => this.find(name))) scope?.set(macro.name, macro);
      return "";
    }
    if (token === "\\input" || token === "\\include") return this.input(token);
    const name = token === "\\begin" || token === "\\end" ? `${token}{${this.stream.argument().join("")}}` : token;
    const macro = this.expands && name.startsWith("\\") ? this.find(name) : undefined;
    if (macro?.isFinal) return macro.body.join("");
    if (macro) {
      this.insert(macro.name, this.substituted(macro));
      return "";
    }
    if (token === "{" || token === "\\begin") this.enterGroup();
    if (token === "}" || token === "\\end") this.leaveGroup();
    return name;
  }

  private input(command: string): string {
    const name = this.stream.argument().join("");
    const whole = `${command}{${name}}`;
    const text = this.expands ? this.readInput(name.trim()) : undefined;
    if (text === undefined) return whole;
    this.spend(whole, text.length);
    this.insert(whole, tokenize(text));
    return "";
  }

  private find(name: string): Macro | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  /** Groups past a depth share one scope, so that looking for a macro stays quick. */
  private enterGroup(): void {
    if (++this.depth <= MOST_DEPTH) this.scopes.push(new Map());
  }

  private leaveGroup(): void {
    if (this.depth > 0 && this.depth-- <= MOST_DEPTH) this.scopes.pop();
  }

  /** Takes a macro's arguments from the stream, and gives its body with them in place. */
  private substituted({ name, parameters, body }: Macro): string[] {
    const args = parameters.map((parameter) => this.argumentFor(parameter)).filter((arg) => arg !== undefined);
    return body.flatMap((token, at) => {
      // A macro that defines another writes that one's first parameter as ##1.
      if (token === "##") return [];
      if (body[at - 1] === "##") return [`#${token}`];
      const tokens = (/^#\d$/.test(token) && args[Number(token[1]) - 1]) || [token];
      this.spend(name, tokens.length + 1);
      return tokens;
    });
  }

  /** Gives undefined for a literal, which is passed over and is no argument. */
  private argumentFor(parameter: Parameter): string[] | undefined {
    switch (parameter.kind) {
      case "required":
        return this.stream.argument();
      case "optional":
        return this.stream.option() ?? parameter.usual;
      case "delimited":
        return this.stream.until(parameter.end);
      case "literal":
        this.stream.accept(parameter.token);
        return undefined;
    }
  }

  private insert(name: string, tokens: string[]): void {
    this.latest = name;
    this.spend(
      name,
      tokens.reduce((sum, { length }) => sum + length, 1),
    );
    this.stream.putBack(tokens);
  }

  private spend(name: string, amount: number): void {
    this.work += amount;
    if (this.work > MOST_WORK) throw new Endless(name);
  }
}
