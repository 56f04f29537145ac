import type { Language } from "../../languages/language.ts";
import type { Task } from "../../problem/task.ts";
import { ANY, type Parameter } from "../../values/type.ts";
import { effortFor } from "../effort.ts";
import { generationOf } from "../files/generation.ts";
import { kindOfTask } from "../kinds.ts";
import { type Hook, hook } from "./hook.ts";

/** What a stress file may define for one task. In each list, the first that the file has is the one that counts. */
export interface StressHooks {
  task: Task;
  preconditions: Hook[];
  generators: Hook[];
  /** Where each of a precondition's arguments stands among the values of a generated input. */
  positions: number[];
}

const RANDOM: Parameter = { name: "random", type: ANY };

/** The short names `requires` and `generate` serve a problem of one task. An untyped `requires` serves any number. */
export function stressHooks(tasks: Task[], language: Language): StressHooks[] {
  const generated = tasks.filter((task) => effortFor(task).runs > 0);
  const isAlone = generated.length === 1;
  return generated.map((task) => {
    const { exportName, needsArbitrary, parameters } = kindOfTask(task).inputs;
    const subject = exportName(task) === "default" ? "input" : exportName(task);
    const names = (verb: string, hasShort: boolean): string[] => [`${verb}_${subject}`, ...(hasShort ? [verb] : [])];
    // A generated run of a program has only its input. Its command line is always empty.
    const empty = needsArbitrary ? parameters(task).slice(1) : [];
    const all = generationOf(task).parameters;
    const params = all.filter(({ name }) => !empty.some((one) => one.name === name));
    return {
      task,
      preconditions: names("requires", isAlone || language.isUntyped === true).map((name) =>
        hook(name, params, { kind: "bool" }, [], task),
      ),
      generators: language.generating
        ? names("generate", isAlone).map((name) => hook(name, [RANDOM], ANY, [RANDOM]))
        : [],
      positions: params.map((param) => all.indexOf(param)),
    };
  });
}
