import { placeIn } from "../../findings/reference-fault.ts";
import { requestLine } from "../../languages/protocol.ts";
import type { Request } from "../../languages/request.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Needs } from "../../problem/signature.ts";
import type { PresetInput, PresetTask } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import type { Kind } from "../kind.ts";
import { runReferenceFault } from "../program/reference.ts";
import { presetAssessing } from "./assess.ts";
import { presetReading } from "./read.ts";
import { presetShowing } from "./show.ts";

/** A whole program that starts by setting some variables. Each run gives them other values, and it is judged on what it prints. */
export const presetKind: Kind<PresetTask, PresetInput> = {
  read: presetReading,
  inputs: {
    parameters: ({ variables }) => variables,
    fromValues: (task, values) => ({ task, values }),
    toValues: ({ values }) => values,
    size: ({ values }) => JSON.stringify(values).length,
    forms: (task) => [task],
    exportName: () => "default",
    needsArbitrary: false,
    effort: { runs: 100, probes: 12, shrinkRuns: 200, sweepRuns: 200 },
  },
  call: {
    needs,
    request,
    calls: () => [],
    reference(task, { language, sources }) {
      if (!language.assignment)
        throw new ProblemError(placeIn(sources), `${language.name} has no preset variables. Write a reference.py.`);
      return {
        needs: needs(task),
        lack: () => undefined,
        request,
        outcome: (input, observation) =>
          observation.event.kind === "returned"
            ? { returns: null, prints: observation.printed }
            : runReferenceFault(sources, presetShowing.input(input, language), observation),
      };
    },
  },
  assess: presetAssessing,
  show: presetShowing,
};

function needs({ variables }: PresetTask): Partial<Needs> {
  return { main: true, presets: variables.map(({ name }) => name) };
}

function request({ task, values }: PresetInput): Request {
  const tagged = task.variables.map(({ type }, index) => tag(type, values[index] ?? null));
  return { name: task.name, payload: () => requestLine(tagged), args: [], keepsOutput: true };
}
