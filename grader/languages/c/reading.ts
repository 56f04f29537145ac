import type { CodeReading } from "../language.ts";
import { blank, type Lexed, type LexicalRules, lex } from "../lexer.ts";
import { promptsIn } from "../prompts.ts";

const RAW_STRING = /\b(?:u8|[uUL])?R"(?<delimiter>[^\s()\\]{0,16})\([\s\S]*?(?:\)\k<delimiter>"|$)/;
const STRING = /"(?:\\[\s\S]|[^"\n])*"?|'(?:\\.|[^'\n])*'?/;

const RULES: LexicalRules = {
  // A backslash at the end of a line continues even a comment.
  comment: /\/\/(?:\\\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: new RegExp(`${RAW_STRING.source}|${STRING.source}`),
  lookalike: /\b\d(?:[\w.]|'(?=\w))*/,
};

export const lexC = (text: string): Lexed => lex(text, RULES);
export const codeOnly = (text: string): string => lexC(text).code;

/** A function with its body, as far as that can be told without the preprocessor. */
export interface Definition {
  /** A method is `Class.name`. */
  name: string;
  /** From the start of its type to the end of its parameters. */
  header: string;
  /** The position of the brace that opens its body. */
  body: number;
}

const DIRECTIVE = /^[ \t]*#(?:\\\n|[^\n])*/gm;
const ATTRIBUTE = /\b__attribute__ ?\(\((?:[^()]|\([^()]*\))*\)\) ?/g;
/** The first brackets, which may hold one more level of them, and all that comes before. */
const UP_TO_PARAMETERS = /^([^(]*)\((?:[^()]|\([^()]*\))*\)/;
const LAST_NAME = /(?<![\p{L}\d_])(?:([\p{L}\d_]+)::)?([\p{L}_][\p{L}\d_]*) ?$/u;
const CLASS_HEAD = /\b(?:class|struct) ([\p{L}\d_]+)/u;
const LONGEST_HEAD = 600;

/** The functions of a file in their order, and none that stands inside another. */
export function definitionsIn(text: string): Definition[] {
  const code = codeOnly(text).replace(DIRECTIVE, blank);
  const definitions: Definition[] = [];
  // Each open brace has its class's name, "" for a namespace or the like, or undefined inside a function.
  const scopes: (string | undefined)[] = [""];
  let start = 0;
  for (const { 0: mark, index } of code.matchAll(/[;{}]/g)) {
    const scope = scopes.at(-1);
    if (mark === "}" && scopes.length > 1) scopes.pop();
    if (mark === "{" && scope === undefined) scopes.push(undefined);
    else if (mark === "{") {
      const head = code.slice(start, index).replace(/\s+/g, " ").trim().slice(-LONGEST_HEAD);
      const defined = functionOf(head, scope ?? "");
      if (defined) definitions.push({ ...defined, body: index });
      scopes.push(defined ? undefined : (CLASS_HEAD.exec(head)?.[1] ?? ""));
    }
    start = index + 1;
  }
  return definitions;
}

function functionOf(head: string, className: string): Omit<Definition, "body"> | undefined {
  const [header, before = ""] = UP_TO_PARAMETERS.exec(head.replace(ATTRIBUTE, "")) ?? [];
  const [, owner = className, name] = LAST_NAME.exec(before) ?? [];
  if (!header || !name || /^(if|for|while|switch|catch)$/.test(name)) return undefined;
  return { name: owner ? `${owner}.${name}` : name, header };
}

/** It looks at no brace but the body's, so one that is missing elsewhere hides nothing. */
function defines(text: string, name: string): boolean {
  const definition = String.raw`[\w>\]*&] ?(?<!\w)${name} ?\([^(){};]{0,2000}\)[\w ,.]{0,200}\{`;
  const outOfClass = String.raw`(?<!\w)${name} ?:: ?${name} ?\(`;
  return new RegExp([definition, outOfClass, classHead(name)].join("|")).test(spacedCode(text));
}

export function definesClass(text: string, name: string): boolean {
  return new RegExp(classHead(name)).test(spacedCode(text));
}

const classHead = (name: string): string => String.raw`\b(class|struct) ${name}( final)? ?(:[^;{}]{0,500})?\{`;
const spacedCode = (text: string): string => codeOnly(text).replace(/\s+/g, " ");

export const reading: CodeReading = {
  codeOnly,
  defines,
  startsProgram: (text) => definitionsIn(text).some(({ name }) => name === "main"),
  prompts: (text) => promptsIn(text, lexC(text), { reading: /scanf|gets|getchar|getline|\bcin\b|\bread\(/ }),
};

const LIKE_C = /^[ \t]*(#[ \t]*include\b|(int|void|long|double|float|char|bool|unsigned)\b[\w *]{1,80}\()/m;

export const C_SIGNS: CodeReading["signs"] = {
  sure: /^[ \t]*(#[ \t]*include ?<\w+\.h>|int main ?\()/m,
  likely: LIKE_C,
};

export const CPP_SIGNS: CodeReading["signs"] = {
  sure: /^[ \t]*#[ \t]*include ?<(iostream|fstream|sstream|iomanip|vector|algorithm|cstdio|cstdlib|cstring|cmath|bits\/stdc\+\+\.h)>|\bstd::|\busing namespace\b/m,
  likely: /^[ \t]*(#[ \t]*include ?<\w+>|public:)/m,
};
