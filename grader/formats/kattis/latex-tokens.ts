/** Matches a verbatim passage, a comment, a command, a parameter, or any one character. */
const TOKEN =
  /\\begin\{(verbatim|Verbatim|lstlisting|comment)\}[\s\S]*?(?:\\end\{\1\}|$)|\\verb\*?([^a-zA-Z\s]).*?(?:\2|(?=\n)|$)|\\(?:url|href)\{[^{}\n]*\}|%.*\n?[ \t]*|\\[a-zA-Z@]+|\\[\s\S]|#[#1-9]|[\s\S]/gu;

/** How far to look for an optional argument, so that a long run of spaces is not searched again and again. */
const MOST_SPACES = 40;

/** Splits LaTeX into tokens, without its comments. */
export function tokenize(latex: string): string[] {
  return (latex.match(TOKEN) ?? []).flatMap((token) => {
    if (token.startsWith("%")) return [];
    // An address may hold a % that starts no comment, and it may also hold a macro's parameter.
    const link = /^(\\url|\\href)(\{.*\})$/.exec(token);
    return link ? [link[1] ?? "", ...(link[2]?.match(/\\[a-zA-Z@]+|\\.|#[1-9]|./gu) ?? [])] : [token];
  });
}

/** Joins tokens, with a space wherever a command would run into the letter after it. */
export function joinTokens(tokens: string[]): string {
  const runsOn = (token: string, next = ""): boolean => /^\\[a-zA-Z@]+$/.test(token) && /^[a-zA-Z]/.test(next);
  return tokens.map((token, at) => (runsOn(token, tokens[at + 1]) ? `${token} ` : token)).join("");
}

/** The tokens that are yet to be read. A macro's expansion is put back in front of them. */
export class TokenStream {
  /** The next token is the last, so that taking and putting back cost nothing. */
  private readonly reversed: string[] = [];

  putBack(tokens: string[]): void {
    for (let at = tokens.length - 1; at >= 0; at--) this.reversed.push(tokens[at] as string);
  }

  next(): string | undefined {
    return this.reversed.pop();
  }

  skipSpaces(): void {
    while (isSpace(this.reversed.at(-1))) this.reversed.pop();
  }

  /** Takes the given token, and any spaces before it, if it comes next. */
  accept(token: string): boolean {
    const nearby = this.reversed.slice(-MOST_SPACES);
    const at = nearby.findLastIndex((one) => !isSpace(one));
    if (nearby[at] !== token) return false;
    this.reversed.length -= nearby.length - at;
    return true;
  }

  /** Takes a group without its braces, or else one token. */
  argument(): string[] {
    this.skipSpaces();
    if (this.accept("{")) return this.until(["}"]);
    return this.reversed.at(-1) === "}" ? [] : this.reversed.splice(-1);
  }

  /** Takes an argument in square brackets, if one comes next. */
  option(): string[] | undefined {
    return this.accept("[") ? this.until(["]"]) : undefined;
  }

  /** Takes the tokens before an end that is outside any braces, and drops the end. */
  until(end: string[]): string[] {
    const tokens: string[] = [];
    for (let depth = 0; this.reversed.length > 0; ) {
      if (depth <= 0 && end.every((token, at) => this.reversed.at(-1 - at) === token)) {
        this.reversed.length -= end.length;
        break;
      }
      const token = this.reversed.pop() as string;
      depth += Number(token === "{") - Number(token === "}");
      tokens.push(token);
    }
    return tokens;
  }
}

function isSpace(token = ""): boolean {
  return /^\s$/.test(token);
}
