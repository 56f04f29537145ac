import type { Translated } from "../messages/lang.ts";
import type { CodeRules } from "./code-rules.ts";
import type { Needs } from "./signature.ts";
import type { Input, Outcome, Task } from "./task.ts";

/** A problem's folder, read and validated. */
export interface Problem {
  id: string;
  folder: string;
  /** Changes whenever a file that Juiz read from the folder does. */
  hash: string;
  title: Translated;
  statement: Translated;
  /** The functions, the classes and the whole program to write. */
  tasks: Task[];
  /** What the tasks together ask of a submission, in the terms that a language builds by. */
  needs: Needs;
  rules: Rules;
  limits: Limits;
  /** Absent when stress is turned off or only explains, or there is no reference to compare with. */
  stress?: StressSettings;
  /** Under `use: explain`: how an input is searched for that shows why a case failed. It earns and costs nothing. */
  explaining?: { stress: StressSettings; referenceFile: string };
  /** Absent when every language is allowed. */
  languages?: string[];
  /** Where `languages` is written. The judge checks the ids, since only it knows which languages exist. */
  languagesPlace?: Place;
  /** What the languages.yaml of the course and of the problem say. */
  languageSettings?: LanguageSettings;
  visibility: "hidden" | "statement" | "open";
  cases: Case[];
  solutions: Solution[];
  /** Code that runs before a submission, in its scope, by file extension. */
  preludes: Record<string, string>;
  /** The files of provided/, which students are given and which are built beside their code. */
  provided: ProvidedFile[];
  /** The hidden mains that call a student's code, by the id of their language. */
  drivers: Record<string, Driver>;
  /** Students see verdicts only. */
  exam: boolean;
  /** The site offers its button for `why`. */
  offersWhy?: boolean;
  /** A student's copy, with the examples alone. */
  pack: boolean;
  referenceFile?: string;
  stressFile?: string;
  checkerFile?: string;
  validator?: ValidatorSource;
  /** The files that are named like a reference, a stress file or a checker, and that Juiz does not call. */
  unusedFiles?: UnusedFile[];
}

export interface UnusedFile {
  file: string;
  why: WhyUnused;
}

export type WhyUnused =
  /** Another file does its job. */
  | { kind: "outranked"; by: string }
  | { kind: "misnamed"; names: string[] }
  | { kind: "inexpressible"; language: string; type: string }
  /** A reference lacks these declarations. */
  | { kind: "incomplete"; lacking: string[] }
  /** It has none of these declarations. */
  | { kind: "no-hook"; wanted: string[] }
  /** It has a main; the problem has nothing to ask of it; or no inputs are generated. */
  | { kind: "program" | "no-say" | "no-stress" };

export interface ProvidedFile {
  /** Its path inside provided/, with `/` between folders. */
  name: string;
  bytes: Buffer;
}

/** A problem's `driver.EXT`. */
export interface Driver {
  name: string;
  text: string;
}

/** A program in solutions/. */
export interface Solution {
  /** The name of its file or its folder. */
  name: string;
  path: string;
  /** The verdict that solutions.yaml declares. */
  verdict?: string;
  /** The name of its mistake, for class reports. */
  mistake?: Translated;
  hint?: Translated;
  /** Present when it is one file that can change a result. */
  source?: string;
  /** Present when it is a folder. */
  files?: { filename: string; source: string }[];
  /** Where it is declared. */
  place?: Place;
}

export type Rule = "forbid" | "warn" | "allow";

export interface Rules extends CodeRules {
  printing: Rule;
  mutation: Rule;
  /** By the name of a function, a class or a `Class.method`. */
  functions?: Record<string, CodeRules>;
  /** On invalid accesses and undefined behaviour, in a language that can check its memory. Default: `allow`. */
  memory?: Rule;
  /** Likewise, on memory that is never freed. */
  leaks?: Rule;
}

/** Each holds for one call. */
export interface Limits {
  timeMs: number;
  /** Replaces `timeMs`, by a language's id. */
  timeMsByLanguage?: Record<string, number>;
  memoryBytes: number;
  outputBytes: number;
  sourceBytes: number;
  /** After this many timeouts, a task's remaining cases are skipped. */
  timeouts: number;
}

export interface StressSettings {
  weight: number;
  /** How many inputs to aim for, for each task. */
  runs: number;
  /** The tasks whose inputs are generated, with the runs of each. Absent if that is every task, with `runs`. */
  runsByTask?: Record<string, number>;
  /** The inputs may be ones that the statement rules out, and may have been drawn from hidden cases. */
  isGuess?: true;
}

export interface Case<Of extends Input = Input> {
  name: string;
  example: boolean;
  input: Of;
  /** What cases.yaml says; the reference supplies the rest. */
  stated: Outcome;
  points: number;
  /** The cases of a group score only if all of them pass. */
  group?: string;
  feedback?: Translated;
  /** Shown in place of the reference's picture. A pack needs this, since it has no reference. */
  picture?: Picture;
  /** Where the case is written. */
  place: Place;
}

/** A drawing of a right answer. */
export interface Picture {
  lines: string[];
  note?: Translated;
}

/** `program.validator`, which rules on each output, or `program.interactor`, which talks to each run and rules on it. */
export interface ValidatorSource {
  /** Which of the two it is. Default: a validator. */
  role?: "validator" | "interactor";
  protocol: "kattis" | "mooshak";
  args: string[];
  /** The folder that `files` are named from, in the problem's. */
  folder: string;
  files: Record<string, Buffer>;
  /** Which of several sources starts it. */
  main?: string;
  place: Place;
}

export interface Place {
  file: string;
  line?: number;
}

/** A fault in the instructor's files, never in a submission. */
export class ProblemError extends Error {
  override name = "ProblemError";
  readonly file: string;
  readonly line?: number;
  /** The message without its place. */
  readonly reason: string;

  constructor({ file, line }: Place, cause: string) {
    super(`${file}${line ? `:${line}` : ""}: ${cause}`);
    this.reason = cause;
    this.file = file;
    this.line = line;
  }
}

/** The tasks whose inputs are generated, if stress runs. */
export function stressedTasks({ tasks, stress }: Pick<Problem, "tasks" | "stress">): Task[] {
  const { runsByTask } = stress ?? {};
  return runsByTask ? tasks.filter(({ name }) => Object.hasOwn(runsByTask, name)) : tasks;
}

export function limitsFor({ limits }: Problem, languageId: string): Limits {
  return { ...limits, timeMs: limits.timeMsByLanguage?.[languageId] ?? limits.timeMs };
}

/** What languages.yaml says of one language: `flags` for one of Juiz's own, the rest for a new one. */
export interface LanguageSetting {
  flags?: string[];
  name?: string;
  extensions?: string[];
  compile?: string[];
  run?: string[];
  readable?: string[];
  package?: string;
  sample?: string;
}

/** The settings of each language, by its id. */
export type LanguageSettings = Map<string, { setting: LanguageSetting; place: Place }>;
