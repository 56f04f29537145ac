// Reads the commands by which LaTeX defines a macro, such as \newcommand and \def.
import type { TokenStream } from "./latex-tokens.ts";

export interface Macro {
  /** A command such as `\most`, or one end of an environment such as `\begin{note}`. */
  name: string;
  parameters: Parameter[];
  /** The tokens that replace it, in which `#1` stands for the first argument. */
  body: string[];
  /** A command that `\let` copied before it was defined anew, and which must not be expanded. */
  isFinal?: boolean;
}

export type Parameter =
  | { kind: "required" }
  | { kind: "optional"; usual: string[] }
  | { kind: "delimited"; end: string[] }
  | { kind: "literal"; token: string };

/** Reads what follows a defining command. `find` gives the macro that a name has at this point. */
type Definer = (stream: TokenStream, find: (name: string) => Macro | undefined) => Macro[];

const MOST_PARAMETER_TOKENS = 40;
/** `\providecommand` leaves these alone, because Juiz has its own reading of them. */
const BUILT_IN = /^\\(problemname|illustration|includegraphics|url|href|emph|text(bf|it|tt)?|ensuremath|xspace)$/;

const DEFINERS: [names: string, read: Definer][] = [
  ["newcommand renewcommand DeclareRobustCommand", readCommand],
  ["providecommand", (stream, find) => readCommand(stream).filter(({ name }) => !find(name) && !BUILT_IN.test(name))],
  ["def gdef edef xdef", readDef],
  ["let", readLet],
  ["DeclareMathOperator", readOperator],
  ["DeclarePairedDelimiter", readDelimiters],
  ["newenvironment renewenvironment", readEnvironment],
];

/** The reader of each defining command, by its token. */
export const DEFINING_COMMANDS = new Map(
  DEFINERS.flatMap(([names, read]) => names.split(" ").map((name): [string, Definer] => [`\\${name}`, read])),
);

const readName = (stream: TokenStream): string => stream.argument().join("").trim();

/** Reads `{\name}[count][usual]{body}`. */
function readCommand(stream: TokenStream): Macro[] {
  stream.accept("*");
  const name = readName(stream);
  const count = Math.min(Number(stream.option()?.join("")) || 0, 9);
  const usual = stream.option();
  const parameterAt = (at: number): Parameter =>
    at === 0 && usual ? { kind: "optional", usual } : { kind: "required" };
  return [{ name, parameters: Array.from({ length: count }, (_, at) => parameterAt(at)), body: stream.argument() }];
}

/** Reads `\name#1,#2{body}`, in which the tokens after a parameter mark the end of its argument. */
function readDef(stream: TokenStream): Macro[] {
  const name = readName(stream);
  stream.skipSpaces();
  const parts: string[][] = [[]];
  for (const token of stream.until(["{"]).slice(0, MOST_PARAMETER_TOKENS)) {
    if (/^#\d$/.test(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const [before = [], ...ends] = parts;
  const parameters = [
    ...before.map((token): Parameter => ({ kind: "literal", token })),
    ...ends.map((end): Parameter => (end.length > 0 ? { kind: "delimited", end } : { kind: "required" })),
  ];
  return [{ name, parameters, body: stream.until(["}"]) }];
}

/** Reads `\name=\other`, which copies the meaning that the other has now. */
function readLet(stream: TokenStream, find: (name: string) => Macro | undefined): Macro[] {
  const name = readName(stream);
  stream.accept("=");
  const other = readName(stream);
  return [{ ...(find(other) ?? { parameters: [], body: [other], isFinal: true }), name }];
}

function readOperator(stream: TokenStream): Macro[] {
  const star = stream.accept("*") ? ["*"] : [];
  const name = readName(stream);
  return [{ name, parameters: [], body: ["\\operatorname", ...star, "{", ...stream.argument(), "}"] }];
}

/** Reads `{\name}{left}{right}`. The macro may be given a star or a size, and always fits what it encloses. */
function readDelimiters(stream: TokenStream): Macro[] {
  const name = readName(stream);
  const body = ["\\left", ...stream.argument(), "#2", "\\right", ...stream.argument()];
  return [
    {
      name,
      body,
      parameters: [{ kind: "literal", token: "*" }, { kind: "optional", usual: [] }, { kind: "required" }],
    },
  ];
}

/** Reads `{name}[count][usual]{opening}{closing}`. */
function readEnvironment(stream: TokenStream): Macro[] {
  return readCommand(stream).flatMap(({ name, parameters, body }) => [
    { name: `\\begin{${name}}`, parameters, body },
    { name: `\\end{${name}}`, parameters: [], body: stream.argument() },
  ]);
}
