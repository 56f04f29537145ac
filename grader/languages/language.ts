import type { Catalogue } from "../messages/catalogue.ts";
import type { Limits, ProvidedFile } from "../problem/problem.ts";
import type { ClassSignature, HiddenMember, Needs, Signature } from "../problem/signature.ts";
import type { Call, ExpectedCall, Outcome } from "../problem/task.ts";
import type { Program, Sandbox } from "../sandbox/sandbox.ts";
import type { Dialect } from "../values/conform.ts";
import type { Notation } from "../values/literal.ts";
import type { PointerFault } from "../values/pointer-fault.ts";
import type { Value } from "../values/value.ts";
import type { Build, Built } from "./build.ts";
import type { ErrorInCode, IoFault, LikelyCause } from "./causes.ts";
import type { EditorMode } from "./editor-mode.ts";
import type { Linking } from "./linking.ts";
import type { MemoryChecks, MemorySamples } from "./memory-fault.ts";
import type { Complaint, PlainFault } from "./plain-fault.ts";
import type { Prompts } from "./prompts.ts";
import type { Changed } from "./protocol.ts";
import type { SourceFile, Sources } from "./sources.ts";
import type { StarterPlan } from "./starter.ts";
import type { Syntax } from "./syntax/syntax.ts";
import type { SyntaxFault } from "./syntax-fault.ts";
import type { Tracing } from "./trace.ts";

/** All that Juiz knows about one programming language. test/languages/contract.test.ts holds each one to this. */
export interface Language extends CodeWriting, CodeReading, Building, Hinting {
  /** What settings, options and results call it. It is in lower case, and never changes once released. */
  id: string;
  /** What people call it. It is the same in English and in Portuguese. */
  name: string;
  /**
   * The endings of its files, with the dot; no other language has any of them. The first names the files that Juiz
   * writes. One in lower case also matches a name in capitals, unless another language lists that very spelling.
   */
  extensions: string[];
  /** The endings of other files of code that its programs include or import, which another language may share. */
  headerExtensions?: string[];
  /** The id of a language whose code is nearly always valid in this one too, as C's is in C++. */
  supersetOf?: string;
  /** How its files need one another, which picks those of a submission that are built. */
  linking: Linking;
  /** How the site's editor colours it. */
  editorMode: EditorMode;
  /**
   * How its syntax tree is read, for bans, similarity and mutants. Without it the language has none of the three, and
   * `verify` warns of a problem that counts on bans or mutants.
   */
  syntax?: Syntax;
}

/** How a problem's functions and values are written in a language. Nothing here needs the toolchain. */
export interface CodeWriting {
  /** Whether an answer must tell a tuple from a list. */
  dialect: Dialect;
  /** How values, and the names of their types, are written in statements and in feedback. */
  notation: Notation;
  /** What a problem's `count_neighbours` is called here. It is never a reserved word. */
  functionName(name: string): string;
  /** The first line of the function that the student is to write. It is asked only for what the language can express. */
  declaration(signature: Signature): string;
  /** The class that the student is to write, with a line for each member. Without it, no class is offered here. */
  classDeclaration?(signature: ClassSignature): string;
  /** How a class's structure is written, where that differs from the usual. */
  classes?: {
    /** What starts the name of a hidden member, in a language that has no keyword for it. */
    prefixes?: Record<HiddenMember["access"], string>;
    /** A class can be asked to implement an interface. */
    hasInterfaces?: true;
    /** What stands between a class's name and its static member's. Default: a dot. */
    scope?: string;
    /** An attribute is declared as a method of the same name, and so is shown as a call. */
    hasGetters?: true;
  };
  /** What must stand before a declaration in a reference, for Juiz to see it. Default: nothing. */
  exportKeyword?: string;
  /** The integers of which there is one object each, in a language whose `==` compares the objects in a collection. */
  sharedIntegers?: { min: number; max: number };
  /** A function takes and returns values of any type, whatever it declares. */
  isUntyped?: true;
  /** A function must stand inside a class. */
  functionsAreMethods?: true;
  /** A call to paste. `write` gives a tagged value's literal. Default: the name, then the literals in brackets. */
  callCode?(call: Call, write: (value: Value) => string, most: number): string;
  /** A tagged outcome as the caller finds it. `most` is how many items of a collection to write. Default: its literals. */
  outcomeCode?(
    signature: Signature,
    outcome: Outcome,
    write: (value: Value) => string,
    most: number,
  ): WrittenOutcome | undefined;
  /** The types that a declaration needs and that the student must define, as code. */
  definitions?(signature: Signature): string[];
  /** The parameter in which a function leaves its answer; or for each field of its answer, any that receives it. */
  answerHolders?(signature: Signature): string | (string | undefined)[] | undefined;
  /** Sentences for a statement, on where the function leaves its answer. */
  answerRules?(signature: Signature, say: Catalogue["pointers"]): string[];
  /** Completes a problem's functions when it is loaded, and finds the first whose `headers` do not fit it. */
  settle?(functions: Signature[], provided: ProvidedFile[]): { call: string; cause: string } | undefined;
  /** Reads what a call left in memory, where functions answer through pointers. Default: it is compared as it came. */
  inspect?(trial: ExpectedCall, returned: Returned): Inspected;
  /** What in a signature the language cannot express, in the words of problem.yaml, such as "dict". Default: nothing. */
  cannotExpress?(signature: Signature): string | undefined;
  /** The structs that a declaration needs. Present if a function with other types counts as missing. */
  typeDefinitions?(signature: Signature): string[];
  /** Whether a call and its right answer fit the declared types, such as by `fitsIntegers`. Default: they do. */
  holds?(call: Call, expected: Outcome): boolean;
  /** The file that a student starts from, for functions and classes. It builds as it is, and answers nothing right. */
  starter(plan: StarterPlan): string;
  /**
   * A whole program that prints nothing, with the lines of `header` and with `todo` in comments. It builds whatever
   * those lines hold. `opening` is code to put first, from `assignment` or `lineReader`. Without this method,
   * students get only a starter that the instructor wrote.
   */
  programStarter?(header: string[], todo: string, opening?: string[]): string;
  /** Code that reads one line at a time. Only a language whose usual starter reads all of its input at once has it. */
  lineReader?: string[];
  /** A line that sets a variable to a literal. Only a language whose `build` heeds `Target.presets` has it. */
  assignment?(name: string, literal: string): string;
}

/** What a call returned and changed, tagged. */
export interface Returned {
  value: Value;
  changed: Changed;
}

/** The same, as it is to be compared and shown. */
export interface Inspected extends Returned {
  fault?: PointerFault;
}

/** What a call returns, and what it leaves in its arguments, as code. */
export interface WrittenOutcome {
  returns?: string;
  after?: Record<string, string>;
}

/** What can be told from a file's text alone. Each member takes any text, valid or not, in time linear in its size. */
export interface CodeReading {
  /**
   * The text with a space for each character of a comment or a string literal, other than a line end. Every position
   * and line number stays as it was. Code inside a string, as in `${n}`, is kept.
   */
  codeOnly(text: string): string;
  /** Whether the text seems to define a function of this name, which is an identifier. A call alone does not count. */
  defines(text: string, name: string): boolean;
  /** Whether the text has the `main` at which a program starts. Absent where any file can be run. */
  startsProgram?(text: string): boolean;
  /** The texts that a whole program may print to ask for its input. */
  prompts(text: string): Prompts;
  /**
   * What gives the language away in code whose file's name says nothing, or the wrong thing. They are tried on
   * `codeOnly`. `sure` matches no right program of another language but a superset. Without them it is never guessed.
   */
  signs?: { sure: RegExp; likely: RegExp };
}

/** How a language's code is made ready to run. */
export interface Building {
  /** Finds the compiler or the runtime. Throws `ToolchainMissing` if the language cannot run on this machine. */
  toolchain(): Promise<Toolchain>;
  /**
   * Makes sources ready to run, and runs none of them. A fault in them is returned with its file and line, or else is
   * reported by the first load. A fault of the machine or of the settings is thrown, whatever the sources say.
   */
  build(sources: Sources, target: Target): Promise<Build | { syntax: SyntaxFault }>;
  /** How a driver and a case's code are built with a student's. Without it, a problem that has either is not offered. */
  driving?: Driving;
  /** Where a problem's own code may import files from disk: a text that changes when one of those does. */
  importedCode?(sources: Sources, sandbox: Sandbox): Promise<string>;
  /** Right programs, valid in every version of the language, by which Juiz proves a toolchain and its settings. */
  samples: {
    /** Defines `double(n)` for an integer. Absent only if the language runs no functions. */
    function?: string;
    /** Prints 42. Absent only if languages.yaml gives none. */
    program?: string;
  };
  /** Present if `build` heeds `Target.checksMemory`. */
  memorySamples?: MemorySamples;
  /** Present if `build` heeds `Target.recordsSteps`. */
  tracing?: Tracing;
  /** `build` cannot heed `Target.flushesToRead`, so a program's prompts may all come out when it ends. */
  holdsBackOutput?: true;
  /** Juiz itself needs this toolchain, so `juiz doctor` fails without it even if no problem names the language. */
  isRequired?: true;
  /** `build` heeds `Target.flags`, so languages.yaml may give some. */
  takesFlags?: true;
  /** The extensions of the `prelude` files that `build` heeds. The first that a problem has is used. Default: none. */
  preludeExtensions?: string[];
  /** Adds classes of records to the preludes. Present if code that never names such a class still needs it. */
  withRecordClasses?(preludes: Record<string, string>, classes: [string, string[]][]): Record<string, string>;
  /** A `reference` file in this language always counts. In another, it counts only if it defines all that is asked for. */
  writesReferences?: true;
  /** What a stress file is built with so that its generators can be called. Without it, such a file has only preconditions. */
  generating?(preludes: Record<string, string>): GeneratorHost;
  /** Of several right programs, an import takes the one with the lowest rank as the reference. Faster ones rank lower. */
  speedRank: number;
}

/** The code that draws and shrinks inputs with a stress file's generators. */
export interface GeneratorHost {
  files: SourceFile[];
  /** They replace the problem's, and define the functions with these `names`. */
  preludes: Record<string, string>;
  names: string[];
}

/** What a language knows of beginners' mistakes. Where a hint could be false, a member answers undefined. */
export interface Hinting {
  /** The usual mistake behind an error. */
  likelyCause(error: ErrorInCode): LikelyCause | undefined;
  /** A compiler's first error in plain words. */
  plainFault?(complaint: Complaint): PlainFault | undefined;
  /** For a whole program of one file that failed: a line that spoils its input or its output. */
  ioFault?(text: string): IoFault | undefined;
  /** For a function that returned nothing: the number of a line that only seems to return a value. */
  emptyReturn?(lines: string[]): number | undefined;
}

/** What sources are built for. */
export interface Target extends Needs {
  limits: Limits;
  /** For a compiler, which is confined too. */
  sandbox: Sandbox;
  /** For the compiler, in place of its usual flags. */
  flags?: string[];
  /** The program is to end with a `memory-fault` event at the first fault of these sorts. */
  checksMemory?: MemoryChecks;
  /** A run prints the steps that it took, in place of its own output, and gives no answer. See trace.ts. */
  recordsSteps?: boolean;
  /** A whole program that does not compile may be left to fail when it runs, where that saves a process. */
  mayPutOffFaults?: boolean;
  /** See `Build.peer`. A language need not heed it. */
  peer?: Program;
  /** The greatest measure of any known call of a function, by which a language may size what it passes. */
  largest?(name: string, measure: (trial: ExpectedCall) => number): number;
  /** As in `Problem`. */
  preludes?: Record<string, string>;
  /** The code of the cases that may be compiled together with the sources, since none is kept secret from them. */
  knownCode?: Record<string, string>[];
  /** A reference is passed its defaults. A language may let it give a list for a generator, and may stop it where it overflows. */
  isReference?: boolean;
  /** Without `main`: the sources have a main too. It must not read any input, nor keep the functions from loading. */
  isBesideMain?: true;
  /**
   * With `main`: it is a tool of the problem's, such as a validator. It gets no runner and none of a course's flags, so
   * `Build.program` can be run as it is, and its exit status and all that it prints are its own.
   */
  isTool?: boolean;
}

export interface Toolchain {
  /** Such as "Python 3.11.2". */
  runtime: string;
  /** The files and folders that a build or a run can read. No problem and no class may lie in them. */
  readable: string[];
  /** Changes when a package is installed or removed. */
  packages?: string;
}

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

/** How a language builds a student's code under a main of the problem's. The student's own main is not run. */
export interface Driving {
  /** Builds a whole program that starts at the driver, which is among the sources. */
  build(sources: Sources, target: Target): Promise<Built>;
  /**
   * Builds a whole program for each piece of code, in order. None holds anything of another's code, and one that does
   * not compile fails alone. Each writes `END_OF_CASE` on standard error when its code has reached its end.
   */
  buildCases(codes: string[], sources: Sources, target: Target): Promise<Built[]>;
  /** Whether a fault in one of the problem's files would be there whatever the student wrote. If in doubt, false. */
  isOwnFault(fault: SyntaxFault, sources: Sources): boolean;
  /** A line of text as a comment, for the starter of a problem that declares nothing. */
  comment(line: string): string;
  /** The names of the errors that a driver or a case meets when the student's code lacks something that it uses. */
  lackErrors?: string[];
}
