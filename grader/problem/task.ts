// The data of each kind of exercise. What is done with it lives in that kind's folder under kinds/.

import type { Dialogue } from "../values/dialogue.ts";
import type { Comparison } from "../values/output.ts";
import type { Parameter } from "../values/type.ts";
import type { Arguments, Value } from "../values/value.ts";
import type { InputFormat } from "./input-format.ts";
import type { InputFolder, TaskFiles, WrittenTexts } from "./run-files.ts";
import type { ClassSignature, Method, Signature } from "./signature.ts";

/** One thing that a problem asks a student to write. */
export type Task = (FunctionTask | ClassTask | ProgramTask | InteractiveTask | PresetTask | CodeTask) & {
  /** Present if problem.yaml or any of its cases gives it files. */
  files?: TaskFiles;
};

/** What one run of a task is given. Its values are plain: see values/value.ts. */
export type Input = (FunctionInput | ClassInput | ProgramInput | InteractiveInput | PresetInput | CodeInput) & {
  task: { files?: TaskFiles };
  folder?: InputFolder<Input>;
};

export interface FunctionTask extends Signature {
  kind: "function";
}

export interface FunctionInput {
  task: FunctionTask;
  args: Value[];
}

export interface ClassTask extends ClassSignature {
  kind: "class";
}

export interface ClassInput {
  task: ClassTask;
  /** The arguments of the constructor. */
  args: Value[];
  /** What is then done to the object. */
  steps: Call<Method>[];
}

export interface ProgramTask {
  kind: "program";
  name: string;
  comparison: Comparison;
  /** With this, its input is typed a line at a time. It says whether prompts are left out of what is judged. */
  prompts?: "ignore" | "keep";
  format?: InputFormat;
}

export interface ProgramInput {
  task: ProgramTask;
  /** Its standard input. */
  text: string;
  /** Its command line. */
  args: string[];
}

export interface InteractiveTask {
  kind: "interactive";
  name: string;
}

export interface InteractiveInput {
  task: InteractiveTask;
  /** The interactor's input file, which the program never sees. */
  secret: string;
  /** The interactor's answer file. */
  answer: string;
  /** The program's command line. */
  args: string[];
}

export interface PresetTask {
  kind: "preset";
  name: string;
  /** The variables that the program starts by setting. */
  variables: Parameter[];
  comparison: Comparison;
}

export interface PresetInput {
  task: PresetTask;
  values: Value[];
}

/** The cases that are code, of which a problem may have any number. */
export interface CodeTask {
  kind: "code";
  name: string;
  /** The ids of the languages in which every case is written. */
  languages: string[];
}

export interface CodeInput {
  task: CodeTask;
  /** By the id of its language. */
  code: Record<string, string>;
}

/** One call of a function, a constructor or a method, with plain values in the order of the parameters. */
export interface Call<Of extends Signature = Signature> {
  signature: Of;
  args: Value[];
}

/** What a run does, or should do. A part that is absent is not known, or not judged. */
export interface Outcome {
  returns?: Value;
  prints?: string;
  /** A whole program's run as it looks in a terminal. It has the prompts too, which `prints` may leave out. */
  dialogue?: Dialogue;
  /** The arguments that were changed in place, afterwards. */
  after?: Arguments;
  raises?: string;
  /** What came of each step on an object. */
  steps?: Outcome[];
  /** The files that it leaves, of those that are compared. */
  writes?: WrittenTexts;
  /** For a function that uses chance: its answers to this input must not be all alike. */
  varies?: boolean;
}

/** An input with its right answer. */
export interface Trial<Of extends Input = Input> {
  input: Of;
  expected: Outcome;
}

/** A call with its right answer. */
export interface ExpectedCall {
  call: Call<Method>;
  expected: Outcome;
}
