import type { Slip } from "../messages/slips.ts";
import type { Limits } from "../problem/problem.ts";
import type { ClassSignature, Needs, Signature } from "../problem/signature.ts";
import type { Call, Outcome } from "../problem/task.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Dialect } from "../values/conform.ts";
import type { Notation } from "../values/literal.ts";
import type { Value } from "../values/value.ts";
import type { Build } from "./build.ts";
import type { Sources } from "./sources.ts";
import type { StarterPlan } from "./starter.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** All that Juiz knows about one programming language. */
export interface Language {
  id: string;
  name: string;
  /** In lower case, with the dot. */
  extensions: string[];
  dialect: Dialect;
  notation: Notation;
  /** What a problem's `count_neighbours` is called here. */
  functionName(name: string): string;
  /** The first line of the function that the student is to write. */
  declaration(signature: Signature): string;
  /** The class that the student is to write, with a line for each member. Absent if the language has no classes. */
  classDeclaration?(signature: ClassSignature): string;
  /** What must stand before a declaration in a reference, for Juiz to see it. */
  exportKeyword?: string;
  /** The integers of which there is one object each, in a language whose `==` compares the objects in a collection. */
  sharedIntegers?: { min: number; max: number };
  /** A function must stand inside a class. */
  functionsAreMethods?: true;
  /** A call to paste, where a name and literals do not make one. `write` gives a tagged value's literal. */
  callCode?(call: Call, write: (value: Value) => string): string;
  /** What in a signature this language cannot express, in the words of problem.yaml: "dict", "list of set", "raises". */
  cannotExpress?(signature: Signature): string | undefined;
  /** Whether a call and its right answer fit the declared types, such as by `fitsIntegers`. Default: they do. */
  holds?(call: Call, expected: Outcome): boolean;
  /** The text of the file that a student starts from. */
  starter(plan: StarterPlan): string;
  /** The text with its comments and string literals blanked out. Every line keeps its number. */
  codeOnly(text: string): string;
  /** For a language in which a problem's own code may import files from disk: a text that changes when one of those does. */
  importedCode?(sources: Sources, sandbox: Sandbox): Promise<string>;
  /** Throws `ToolchainMissing` if the language cannot run on this machine. */
  toolchain(): Promise<Toolchain>;
  /** Makes sources ready to run. A fault in them is returned; one of the machine or of the settings is thrown. */
  build(sources: Sources, target: Target): Promise<Build | { syntax: SyntaxFault }>;
  /** Recognises a beginner's stumble behind an error, given the line of code on which it happened and the whole file. */
  stumble(error: { name: string; message: string }, code: string, lines: string[]): Stumble | undefined;
  /** The number of a line that seems to return a value, and returns nothing. */
  emptyReturn?(lines: string[]): number | undefined;
  /** A right answer to `double(n)`, for `juiz doctor`. */
  selfTest: string;
}

/** What a file is built for. */
export interface Target extends Needs {
  limits: Limits;
  /** For a compiler, which is confined too. */
  sandbox: Sandbox;
  /** For the compiler, in place of its usual flags. */
  flags?: string[];
  /** As in `Problem`. */
  preludes?: Record<string, string>;
  /** A reference is passed its defaults, and may give a list where students must give a generator. */
  isReference?: boolean;
}

export interface Toolchain {
  /** Such as "Python 3.11.2". */
  runtime: string;
  readable: string[];
  /** Changes when a package is installed or removed. */
  packages?: string;
}

export type Stumble =
  | Slip
  | "input"
  | "exit"
  | "recursion"
  | "arity"
  | "python2"
  | "indentation"
  | "import"
  | "forbidden"
  | "plainError"
  | "noMain"
  | "scanner"
  | "manyScanners"
  | "noKeyboard";

export class ToolchainMissing extends Error {
  override name = "ToolchainMissing";

  constructor(
    readonly program: string,
    /** The Debian package that provides it. */
    readonly debianPackage: string,
  ) {
    super(`${program} was not found. Install it (on Debian or Ubuntu: apt install ${debianPackage}).`);
  }
}
