import type { Drawing, FailedCall } from "../findings/failed-call.ts";
import type { Finding, Warning } from "../findings/finding.ts";
import type { Code } from "../findings/program-error.ts";
import type { Language } from "../languages/language.ts";
import type { Observation } from "../languages/observation.ts";
import type { Request } from "../languages/request.ts";
import type { SourceFile, Sources } from "../languages/sources.ts";
import type { ClassOutline } from "../languages/syntax/classes.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { ProblemFiles } from "../problem/files.ts";
import type { Case, Limits, ProblemError, Rules } from "../problem/problem.ts";
import type { Needs } from "../problem/signature.ts";
import type { Call, ExpectedCall, Input, Outcome, Task, Trial } from "../problem/task.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import type { Files } from "../sandbox/sandbox.ts";
import type { Structure } from "../stress/structured-inputs.ts";
import type { CodeLine } from "../values/dialogue.ts";
import type { OutputMatch } from "../values/output.ts";
import type { Parameter, Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { Arbiter } from "./arbiter.ts";

/**
 * One kind of exercise: a function, a class or a whole program. Its parts are in the order of the work. Every method
 * is given only tasks and inputs of its own kind, and changes none of its arguments.
 */
export interface Kind<OwnTask extends Task = Task, OwnInput extends Input = Input> {
  read: Reading<OwnTask, OwnInput>;
  inputs: Generating<OwnTask, OwnInput>;
  call: Calling<OwnTask, OwnInput>;
  assess: Assessing<OwnTask, OwnInput>;
  show: Showing<OwnTask, OwnInput>;
}

/** Reads the kind's part of a problem's files, and writes it back. A fault in a file is thrown as a `ProblemError`. */
export interface Reading<OwnTask extends Task, OwnInput extends Input> {
  /** The keys that it adds to problem.yaml, each with an optional zod schema. */
  problemKeys: Record<string, object>;
  /** The keys that it adds to a case in cases.yaml, each with an optional zod schema. Those of other kinds are refused. */
  caseKeys: Record<string, object>;
  /**
   * Its tasks in a problem.yaml that fits the schema; none if the problem has none of this kind. Each task must have
   * `Type` objects of its own, and give those same ones everywhere, because loading then sets their integers' widths.
   */
  tasks(root: YamlNode, files: ProblemFiles): OwnTask[];
  /** Beside other tasks, its task gets every entry that has no `call`, all at once. */
  takesUnnamed?: true;
  /** Whether an entry of cases.yaml is its task's, whatever other tasks there are. */
  owns?(entry: YamlNode): boolean;
  /** Sees each entry of cases.yaml before the schema does, so that it can refuse one in clearer words. Not beside other kinds. */
  checkEntry?(entry: YamlNode): void;
  /** The cases that these entries give, and any that the kind keeps elsewhere. It is called even with no entries. */
  cases(task: OwnTask, entries: CaseEntry[], files: ProblemFiles): Case<OwnInput>[];
  /** Undefined if the case states all that a run is judged on. Otherwise it continues the sentence "the case X …". */
  lackOfAnswer(input: OwnInput, stated: Outcome): string | undefined;
  /** Whether a reference, if there is one, is asked about a case that needs none to be judged. Default: it is not. */
  wantsReference?(one: Case<OwnInput>): boolean;
  /** Each type that the task declares, with its place in problem.yaml. */
  declaredTypes(task: OwnTask): DeclaredType[];
  /** The fields of a case that `cases` reads back as this trial. Parts absent from `expected` are left out. */
  write(trial: Trial<OwnInput>): CaseField[];
  /** For a kind that keeps a pack's example in files: those files by path, and what remains for cases.yaml. */
  writeFiles?(trial: Trial<OwnInput>, name: string): { files: Files; fields: CaseField[] };
}

/** Says how inputs are made from typed values, which is all that stress/ generates and shrinks. */
export interface Generating<OwnTask extends Task, OwnInput extends Input> {
  /** The values that make one input. A result's `args`, and `requires` in stress.ts, have the same ones. */
  parameters(task: OwnTask): Parameter[];
  /** The input for values that fit `parameters`. */
  fromValues(task: OwnTask, values: Value[]): OwnInput;
  /** The inverse of `fromValues`. */
  toValues(input: OwnInput): Value[];
  /** A measure by which cases are run smallest first. */
  size(input: OwnInput): number;
  /** The task itself, then each other form in which its inputs are tried. Every call gives the same objects. */
  forms(task: OwnTask): OwnTask[];
  /** The name under which stress.ts and checker.ts export what they have for this task. */
  exportName(task: OwnTask): string;
  /** Its parameters say too little to generate from, so inputs come only from an arbitrary in stress.ts, or a `structure`. */
  needsArbitrary: boolean;
  /** The parts from which the task's values are written, if it declares them. */
  structure?(task: OwnTask): Structure | undefined;
  /** Turns what that arbitrary generated into a list of the values, or says what is wrong. Default: it is that list. */
  fromArbitrary?(generated: Value): Value[] | string;
  /** How many runs to spend, by default on searching, on recording behaviour in each phase, and on shrinking. With 0 `runs`, nothing is ever generated. */
  effort: Effort;
}

export interface Effort {
  runs: number;
  probes: number;
  shrinkRuns: number;
  /** How many inputs of smaller shapes are then tried, in order of size. */
  sweepRuns: number;
}

/** Says what is asked of a built program. */
export interface Calling<OwnTask extends Task, OwnInput extends Input> {
  /** What a submission must provide for this task. */
  needs(task: OwnTask): Partial<Needs>;
  /** What is sent to the program for this input. It must hold nothing of the answer. */
  request(input: OwnInput): Request;
  /** The typed calls that a trial makes, in order, so that a language can tell whether its types hold them. */
  calls(trial: Trial<OwnInput>): ExpectedCall[];
  /** Whether the task's inputs can be put to a program in this language. Default: they can. */
  isAskedIn?(task: OwnTask, language: Language): boolean;
  /** How this reference, in this language, is asked for the task's answers. */
  reference(task: OwnTask, code: Code): ReferenceUse<OwnInput>;
}

/** Turns what happened in a run into a finding. It runs nothing but the arbiter. */
export interface Assessing<OwnTask extends Task, OwnInput extends Input> {
  /** What a submission that loaded lacks for this task. The task is run only if this is undefined. */
  missing(task: OwnTask, loaded: Definitions, code: Code): Finding | undefined;
  /**
   * Makes a finding of a run. Only a positive answer is accepted, and the arbiter is asked about that. The rules on
   * printing and mutation are the kind's to apply: `withEffects` in function/effects.ts does that for a call.
   */
  run(trial: Trial<OwnInput>, observation: Observation, criteria: Criteria): Promise<Assessment>;
  /** For the arbiters, which all start from it: the plain comparison of a student's answer with the expected one. */
  compare(trial: Trial<OwnInput>, answer: Outcome): OutputMatch;
  /** The share of its points that a run with a Presentation Error earns. Default: none. */
  presentationEarns?(task: OwnTask): number;
  /** Whether right answers to one input differ by chance. Each input is then put many times. Default: they do not. */
  usesChance?(task: OwnTask): boolean;
  /** The tagged arguments for checker.ts. Absent if a checker has no say on this kind. */
  checkerArguments?(trial: Trial<OwnInput>, answer: Outcome): Value[];
  /** The same for a checker in another language: the parameter that takes the answer, and its plain value. */
  checkedPart?(task: OwnTask): { param: Parameter; valueIn(outcome: Outcome): Value } | undefined;
  /** For the problem's own outcomes, not a student's: whether `given` matches all that `stated` says. */
  agrees(input: OwnInput, stated: Outcome, given: Outcome): boolean;
  /** For the answer key: a case's right answer, from what it states and what the reference gave. Undefined if they contradict. */
  reconcile(
    input: OwnInput,
    stated: Outcome,
    reference: Outcome | undefined,
    arbiter: Arbiter,
  ): Promise<Outcome | undefined>;
  /** A wrong run's answer, as text that is the same for one mistake in every language. Undefined if it gave none. */
  wrongAnswer(failure: AssessedRun<OwnInput>): string | undefined;
  /** What `verify` should tell the instructor, given the task's right answers and the programs meant to be right. */
  review?(task: OwnTask, trials: Trial<OwnInput>[], programs: Code[], say: Catalogue): Remark[];
}

/** Words a task and its runs for people. Its text is raw: whoever prints it escapes it. */
export interface Showing<OwnTask extends Task, OwnInput extends Input> {
  /** The code that a student starts from; undefined if there is nothing to declare. */
  declaration(task: OwnTask, language: Language): string | undefined;
  /** For a task with a main: what the statement says it is, and what its starter says of trying it. Default: a plain program's. */
  introduction?(task: OwnTask, say: Catalogue): { write: string; tryIt: string } | undefined;
  /** For a task with a main: the lines that its starter begins with, given its first example if it has one. Default: none. */
  opening?(input: OwnInput | undefined, language: Language): string[] | undefined;
  /** A sentence for each of the task's constraints. `isAlone` says that the problem has no other task. */
  rules(task: OwnTask, language: Language, say: Catalogue, isAlone: boolean): string[];
  /** An input on one line, for the instructor. */
  input(input: OwnInput, language: Language): string;
  /** The same with nothing left out, for a kind whose `input` shows only the start of one. */
  wholeInput?(input: OwnInput, language: Language): string;
  /** The grids in an input. */
  drawings(trial: Trial<OwnInput>, language: Language): Drawing[];
  /** An example as the statement shows it. `oneOfMany` says that other answers may be right too. */
  example(trial: Trial<OwnInput>, oneOfMany: boolean, language: Language, say: Catalogue): CodeLine[];
  /** An example's answer for `juiz show --json`, if that differs from the outcome itself. */
  answerJson?(trial: Trial<OwnInput>): Outcome;
  /** A run that went wrong, for a result. It is plain JSON, of a bounded size whatever the program did. */
  failure(failure: AssessedRun<OwnInput>, criteria: Criteria): FailedCall;
}

/** All of a case but its input and its answer. */
export type CaseHeading = Omit<Case, "input" | "stated">;

/** One item of cases.yaml. */
export interface CaseEntry {
  node: YamlNode;
  heading: CaseHeading;
}

export interface DeclaredType {
  type: Type;
  /** The keys that lead to it. */
  path: string[];
  /** A parameter's default value. */
  default?: Value;
}

export type CaseField = [key: string, value: CaseValue];

/** What stands under a key of a case: a bare name, a typed value, a map, or a list of maps. */
export type CaseValue =
  { name: string } | { type: Type; value: Value } | { fields: CaseField[] } | { items: CaseField[][] };

/** How a reference is built and asked for one task. */
export interface ReferenceUse<OwnInput extends Input = Input> {
  /** What the reference is built for, which need not be what students write. */
  needs: Partial<Needs>;
  /** What is wrong with a reference that defines only these names, if anything. */
  lack(found: string[]): string | undefined;
  request(input: OwnInput): Request;
  /** The outcome that students must match, or why this run of the reference will not serve. */
  outcome(input: OwnInput, observation: Observation): Outcome | ProblemError;
  /** The call of its function that draws the answer, for a kind that has pictures. */
  pictureCall?(input: OwnInput): Call;
  /** The reference as a student would hand it in, if it is not in that form already. */
  asSubmission?: Sources;
}

/** What a submission turned out to define when it was loaded. */
export interface Definitions {
  /** Those of the problem's names that it has. */
  found: string[];
  /** Every function and class that it has, with `Class.method` for a method. */
  defined: string[];
  /** See `Build.written`. */
  written?: Map<string, string>;
  /** The classes that its files declare. Absent if nothing is asked of their structure. */
  classes?: OutlinedClass[];
}

export interface OutlinedClass extends ClassOutline {
  file: SourceFile;
}

/** What a program's runs are judged by. */
export interface Criteria extends Code {
  rules: Rules;
  limits: Limits;
  arbiter: Arbiter;
}

export interface Remark {
  level: "note" | "warning";
  message: string;
}

export interface Assessment {
  finding: Finding;
  /** What an accepted run did that costs nothing. */
  warnings: Warning[];
}

/** A trial with what happened and what that amounts to, right or wrong. */
export interface AssessedRun<Of extends Input = Input> extends Trial<Of> {
  observation: Observation;
  finding: Finding;
  /** The earlier inputs in the same process without which it does not fail. */
  previous?: Of[];
  /** Where an input is put many times: which of those calls this is, counting from 1. */
  callNumber?: number;
}
