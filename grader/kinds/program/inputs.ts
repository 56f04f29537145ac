import type { Input, ProgramInput, ProgramTask } from "../../problem/task.ts";
import { brief } from "../../values/constraints.ts";
import type { Parameter } from "../../values/type.ts";
import type { Generating } from "../kind.ts";
import { structureOf } from "./input/structure.ts";

export const PROGRAM_PARAMETERS: Parameter[] = [
  { name: "input", type: { kind: "str" } },
  { name: "args", type: { kind: "list", of: { kind: "str" } } },
];

export const programGenerating: Generating<ProgramTask, ProgramInput> = {
  parameters: () => PROGRAM_PARAMETERS,
  fromValues: (task, [text, args]) => ({ task, text: text as string, args: args as string[] }),
  toValues: ({ text, args }) => [text, args],
  size: ({ text }) => text.length,
  forms: (task) => [task],
  exportName: () => "default",
  needsArbitrary: true,
  structure: ({ format }) => format && structureOf(format),
  fromArbitrary: (generated) =>
    typeof generated === "string" ? [generated, []] : `expected text, found ${brief(generated)}`,
  // Far fewer runs are made than of a function, because each costs a process.
  effort: { runs: 50, probes: 12, shrinkRuns: 100, sweepRuns: 100 },
};

/** For a format that has only whole programs, such as Mooshak's. Throws for an input of another kind. */
export function programRun(input: Input): ProgramInput {
  if ("text" in input) return input;
  throw new Error(`${input.task.name} is not a whole program`);
}
