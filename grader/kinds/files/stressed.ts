// Whether inputs can be generated for a task that uses files.

import type { Case, ProvidedFile } from "../../problem/problem.ts";
import type { TaskFiles } from "../../problem/run-files.ts";
import type { Task } from "../../problem/task.ts";
import type { Type } from "../../values/type.ts";
import { itemType, optionType } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { itemsOf } from "../../values/value.ts";
import { kindOfTask } from "../kinds.ts";

/** Completes each task's `files` from its cases. */
export function settleFiles(tasks: Task[], cases: Case[], provided: ProvidedFile[], hasStressFile: boolean): void {
  for (const task of tasks) {
    const own = cases.filter(({ input }) => input.task === task);
    if (!task.files && !own.some(({ input }) => input.folder)) continue;
    const declared = task.files ?? { files: [], writes: [] };
    const { needsArbitrary, structure, toValues } = kindOfTask(task).inputs;
    const example = own.find((one) => one.example);
    const isFixed = needsArbitrary && !structure?.(task) && !hasStressFile && declared.files.length > 0 && example;
    // The object is completed in place, because the task's other forms share it.
    task.files = Object.assign(declared, {
      lacks: lackOf(
        task,
        declared,
        own,
        provided.map(({ name }) => name),
      ),
      fixedValues: isFixed ? toValues(example.input) : undefined,
    });
  }
}

function lackOf(task: Task, declared: TaskFiles, cases: Case[], provided: string[]): TaskFiles["lacks"] {
  const given = cases.flatMap(({ input }) => Object.keys(input.folder?.files ?? {}));
  const written = cases.flatMap(({ input }) => input.folder?.writes ?? []);
  const present = [...provided, ...[...declared.files, ...declared.writes].map(({ name }) => name)];
  const lacksFiles = declared.files.length === 0 && given.some((name) => !provided.includes(name));
  if (lacksFiles || mayNameOtherFiles(task, cases, given, present)) return "files";
  const lacksWrites = declared.writes.length === 0 && written.length > 0;
  return lacksWrites || mayNameOtherFiles(task, cases, written, present) ? "writes" : undefined;
}

/** Whether a case passes one of `names` where a generated input could pass a name that is not `present`. */
function mayNameOtherFiles(task: Task, cases: Case[], names: string[], present: string[]): boolean {
  const { parameters, toValues, needsArbitrary } = kindOfTask(task).inputs;
  if (needsArbitrary || names.length === 0) return false;
  const isLoose = (type: Type, value: Value): boolean => {
    if (typeof value === "string")
      return (
        names.includes(value) && !(type.kind === "str" && type.oneOf?.every((one) => present.includes(String(one))))
      );
    if (typeof value !== "object" || value === null) return false;
    if (type.kind === "optional") return isLoose(type.of, value);
    if (type.kind === "variant") return isLoose(optionType(type, value), itemsOf(value)[1] ?? null);
    return itemsOf(value).some((item, index) => isLoose(itemType(type, index), item));
  };
  const namers = [...(task.files?.files ?? []), ...(task.files?.writes ?? [])].map(({ param }) => param);
  return cases.some(({ input }) => {
    const values = toValues(input);
    return parameters(task).some(
      ({ name, type }, index) => !namers.includes(name) && isLoose(type, values[index] ?? null),
    );
  });
}
