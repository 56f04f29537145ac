import type { Language } from "../languages/language.ts";
import type { Request } from "../languages/request.ts";
import type { Input, Task, Trial } from "../problem/task.ts";
import type { Files } from "../sandbox/sandbox.ts";
import { keyOf } from "../values/order.ts";
import { classKind } from "./class/index.ts";
import { codeKind } from "./code/index.ts";
import { withFiles } from "./files/index.ts";
import { functionKind } from "./function/index.ts";
import { interactiveKind } from "./interactive/index.ts";
import type { Kind } from "./kind.ts";
import { presetKind } from "./preset/index.ts";
import { programKind } from "./program/index.ts";

const BY_NAME: Record<Task["kind"], Kind> = {
  function: functionKind,
  class: classKind,
  program: programKind,
  interactive: interactiveKind,
  code: codeKind,
  preset: presetKind,
};

const WITH_FILES = new Map(Object.entries(BY_NAME).map(([name, kind]) => [name, withFiles(kind)]));

export const KINDS: readonly Kind[] = [...WITH_FILES.values()];

export function kindOfTask(task: Task): Kind {
  return WITH_FILES.get(task.kind) as Kind;
}

/** See `Assessing.usesChance`. */
export function usesChance(task: Task): boolean {
  return kindOfTask(task).assess.usesChance?.(task) ?? false;
}

/** Whether a program in this language can be asked about the task. Only a reference's language may fail this. */
export function isAskedIn(task: Task, language: Language): boolean {
  return kindOfTask(task).call.isAskedIn?.(task, language) ?? true;
}

/** The same text for equal inputs of one task, whatever its form, and different texts otherwise. */
export function inputKey(input: Input): string {
  const own = input.task.name + keyOf(kindOfTask(input.task).inputs.toValues(input));
  const { files = {}, earlier } = input.folder ?? {};
  const given = Object.entries(files).sort(([one], [other]) => (one < other ? -1 : 1));
  return own + (given.length > 0 ? JSON.stringify(given) : "") + (earlier ? ` after ${inputKey(earlier)}` : "");
}

const requests = new WeakMap<Input, Request>();

/** What is sent to a program for this input. It is the same object every time, which a caller can know it by. */
export function requestFor(input: Input): Request {
  const request = requests.get(input) ?? kindOfTask(input.task).call.request(input);
  requests.set(input, request);
  return request;
}

/** What these cases put in their folders. Where two have a file of one name, it is the first's. */
export function filesOf(cases: readonly { input: Input }[]): Files | undefined {
  const given = cases.flatMap(({ input }) => (input.folder ? Object.entries(requestFor(input).files ?? {}) : []));
  if (given.length === 0) return undefined;
  const isFolder = (name: string): boolean => given.some(([other]) => other.startsWith(`${name}/`));
  return Object.fromEntries(given.filter(([name]) => !isFolder(name)).reverse());
}

/** The code of those of these cases that are code. */
export function codeOf(cases: readonly { input: Input }[]): Record<string, string>[] {
  return cases.flatMap(({ input }) => ("code" in input ? [input.code] : []));
}

/** The same input for another form of its task. */
export function inForm(input: Input, task: Task): Input {
  const { inputs } = kindOfTask(task);
  const { folder } = input;
  return { ...inputs.fromValues(task, inputs.toValues(input)), ...(folder && { folder }) };
}

/** Whether the types that a student is told to declare in this language hold an input and its right answer. */
export function fitsLanguage(trial: Trial, { holds }: Language): boolean {
  return (
    !holds ||
    kindOfTask(trial.input.task)
      .call.calls(trial)
      .every(({ call, expected }) => holds(call, expected))
  );
}

/** Leaves out the trials that do not fit the language, since what overflows its types is no student's mistake. */
export function fittingLanguage<Of extends Trial>(trials: Of[], language: Language): Of[] {
  return language.holds ? trials.filter((trial) => fitsLanguage(trial, language)) : trials;
}
