import type { Language } from "../../languages/language.ts";
import type { Outcome, Task, Trial } from "../../problem/task.ts";
import { ANY, type Parameter, type Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { kindOfTask, usesChance } from "../kinds.ts";
import { type Hook, headerOf, hook, TEXT } from "./hook.ts";

/** A function of a checker file. `Given` is what it rules on. */
export interface CheckerHook<Given> extends Hook {
  argumentsFor(trial: Trial, given: Given): Value[];
}

export interface WrittenFile {
  name: string;
  text: string;
}

export interface CheckerHooks {
  /** By the name of each task on whose answers a checker has a say. */
  answers: Map<string, CheckerHook<Outcome>>;
  /** Absent if no task has files. */
  file?: CheckerHook<WrittenFile>;
}

const FILES: Parameter = { name: "files", type: { kind: "dict", keys: TEXT, values: TEXT } };

const filesIn = ({ input }: Trial): Value => ({ $dict: Object.entries(input.folder?.files ?? {}) });

/** The file's `text` decides each function's result type, and whether it takes the parameters that are optional. */
export function checkerHooks(tasks: Task[], language: Language, text: string): CheckerHooks {
  const answers = tasks.flatMap((task) => {
    const found = answerHook(task, language, text);
    return found ? [[task.name, found] as const] : [];
  });
  return { answers: new Map(answers), file: tasks.some(({ files }) => files) ? fileHook(language, text) : undefined };
}

export function allCheckerHooks({ answers, file }: CheckerHooks): Hook[] {
  return [...answers.values(), ...(file ? [file] : [])];
}

/** It takes the answer, the input, and then the right answer, of which there is none where answers come by chance. */
function answerHook(task: Task, language: Language, text: string): CheckerHook<Outcome> | undefined {
  const { assess, inputs } = kindOfTask(task);
  const checked = assess.checkedPart?.(task);
  if (!checked) return undefined;
  const name = `check_${inputs.exportName(task) === "default" ? "output" : inputs.exportName(task)}`;
  const own = inputs.parameters(task);
  const count = inputs.needsArbitrary ? 1 : own.length;
  const expected = usesChance(task) ? [] : [{ name: "expected", type: checked.param.type }];
  const asks = (param: Parameter): boolean => headerOf(name, text, language)?.words.includes(param.name) ?? false;
  const commandLine = own.slice(count).filter(asks);
  const takesFiles = asks(FILES) && !own.some((param) => param.name === FILES.name);
  const params = [checked.param, ...own.slice(0, count), ...expected, ...commandLine, ...(takesFiles ? [FILES] : [])];
  const marks = [checked.param, ...(inputs.needsArbitrary ? own.slice(0, count) : []), ...expected];
  return {
    ...hook(name, params, resultType(name, language, text), marks, task),
    argumentsFor(trial, answer) {
      const values = inputs.toValues(trial.input);
      return [
        checked.valueIn(answer),
        ...values.slice(0, count),
        ...expected.map(() => checked.valueIn(trial.expected)),
        ...commandLine.map((param) => values[own.indexOf(param)] ?? null),
        ...(takesFiles ? [filesIn(trial)] : []),
      ];
    },
  };
}

function fileHook(language: Language, source: string): CheckerHook<WrittenFile> {
  const hookName = "check_file";
  const marks = ["text", "name", "expected"].map((name) => ({ name, type: TEXT }));
  const takesFiles = headerOf(hookName, source, language)?.words.includes(FILES.name);
  return {
    ...hook(hookName, [...marks, ...(takesFiles ? [FILES] : [])], resultType(hookName, language, source), marks),
    argumentsFor: (trial, { name, text }) => [
      text.replaceAll("\r\n", "\n"),
      name,
      trial.expected.writes?.[name] ?? "",
      ...(takesFiles ? [filesIn(trial)] : []),
    ],
  };
}

/** A typed function has one type of result: a truth value, or else the reason for refusing, with none for a right answer. */
function resultType(name: string, language: Language, text: string): Type {
  if (language.isUntyped) return ANY;
  const isTruth = /^(bool|_Bool|boolean|Boolean|int)$/.test(headerOf(name, text, language)?.result ?? "");
  return isTruth ? { kind: "bool" } : { kind: "optional", of: TEXT };
}
