import type { Translated } from "../messages/lang.ts";
import { UNSTATED } from "../values/compare.ts";
import type { Comparison } from "../values/output.ts";
import type { Parameter, Type } from "../values/type.ts";
import { type Arguments, itemsOf, type Value } from "../values/value.ts";
import type { ValidatorSource } from "./read-validator.ts";

/** A problem's folder, read and validated. */
export interface Problem {
  id: string;
  folder: string;
  /** Changes whenever a file that Juiz read from the folder does. */
  hash: string;
  title: Translated;
  statement: Translated;
  functions: Signature[];
  rules: Rules;
  limits: Limits;
  /** Absent when stress is turned off, or there is no reference to compare with. */
  stress?: StressSettings;
  /** Absent when every language is allowed. */
  languages?: string[];
  /** Where `languages` is written, because only the judge knows which exist. */
  languagesPlace?: Place;
  /** From the languages.yaml of the course and of the problem. */
  languageSettings?: LanguageSettings;
  visibility: "hidden" | "statement" | "open";
  cases: Case[];
  solutions: Solution[];
  /** Code that runs before a submission, in its scope, by file extension. */
  preludes: Record<string, string>;
  /** Students see verdicts only. */
  exam: boolean;
  /** A student's copy, with the examples alone. */
  pack: boolean;
  referenceFile?: string;
  stressFile?: string;
  checkerFile?: string;
  validator?: ValidatorSource;
}

export interface Signature {
  name: string;
  params: Parameter[];
  returns: Type;
  prints: boolean;
  changes: string[];
  raises: string[];
  /** For a class. Its last parameter is then `STEPS`, and it returns an item for each step. */
  methods?: Method[];
  /** It stands for a whole program: see program.ts. */
  isProgram?: true;
  /** Of what it prints, where that is not the default. */
  comparison?: Comparison;
}

export interface Method extends Pick<Signature, "name" | "params" | "returns" | "raises"> {
  /** Read, not called. */
  isAttribute?: boolean;
}

export const STEPS = "steps";
/** In a class's answer, marks a step that raised. No method can have this name. */
export const RAISES = "!raises";

/** A program in solutions/. */
export interface Solution {
  /** Its file's name. */
  name: string;
  path: string;
  /** As declared. */
  verdict?: string;
  /** The name of its mistake, for class reports. */
  mistake?: Translated;
  hint?: Translated;
  /** Present when it has a mistake or a hint. */
  source?: string;
  /** Where it is declared. */
  place?: Place;
}

export type Rule = "forbid" | "warn" | "allow";

export interface Rules {
  printing: Rule;
  mutation: Rule;
  /** Names, `.methods` and imports that a submission may not use. */
  banned: string[];
}

/** Each holds for one call. */
export interface Limits {
  timeMs: number;
  /** Replaces `timeMs`, by a language's id. */
  timeMsByLanguage?: Record<string, number>;
  memoryBytes: number;
  outputBytes: number;
  sourceBytes: number;
  /** After this many timeouts, a function's remaining cases are skipped. */
  timeouts: number;
}

export interface StressSettings {
  weight: number;
  /** How many inputs to aim for, for each function. */
  runs: number;
}

/** One call to make: plain values in the order of the parameters. */
export interface Input {
  signature: Signature;
  args: Value[];
}

/** What a call does, or should do. */
export interface Outcome {
  returns?: Value;
  prints?: string;
  after?: Arguments;
  raises?: string;
}

export interface Case {
  name: string;
  example: boolean;
  input: Input;
  /** What cases.yaml says; the reference supplies the rest. */
  stated: Outcome;
  points: number;
  /** The cases of a group score only if all of them pass. */
  group?: string;
  feedback?: Translated;
  /** In place of the reference's, which a pack lacks. */
  picture?: { lines: string[]; note?: Translated };
  /** Where the case is written. */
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

  constructor({ file, line }: Place, cause: string) {
    super(`${file}${line ? `:${line}` : ""}: ${cause}`);
    this.file = file;
    this.line = line;
  }
}

export function limitsFor({ limits }: Problem, languageId: string): Limits {
  return { ...limits, timeMs: limits.timeMsByLanguage?.[languageId] ?? limits.timeMs };
}

export function camelCase(name: string): string {
  return name.replace(/(?<=[^_])_+([^_])/gu, (_, letter: string) => letter.toUpperCase());
}

/** A function's or a method's name in JavaScript and Java. */
export function memberName(name: string): string {
  return name === "__str__" ? "toString" : camelCase(name);
}

/** Whether an outcome says all that a call to this function is judged on. */
export function isComplete({ returns, prints, changes, methods }: Signature, outcome: Outcome): boolean {
  if (outcome.raises !== undefined) return true;
  if (methods && itemsOf(outcome.returns ?? null).some((step) => itemsOf(step)[0] === UNSTATED)) return false;
  const saysReturn = outcome.returns !== undefined || (returns.kind === "none" && Object.keys(outcome).length > 0);
  return (
    saysReturn && (!prints || outcome.prints !== undefined) && changes.every((name) => name in (outcome.after ?? {}))
  );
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

/** By a language's id. */
export type LanguageSettings = Map<string, { setting: LanguageSetting; place: Place }>;
