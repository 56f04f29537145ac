import type { Code } from "../../findings/program-error.ts";
import { placeIn, referenceFault } from "../../findings/reference-fault.ts";
import { codeLanguageFor } from "../../languages/case-programs.ts";
import type { Observation } from "../../languages/observation.ts";
import { type Request, runRequest } from "../../languages/request.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { CodeInput, CodeTask, Outcome } from "../../problem/task.ts";
import { sum } from "../../support/arithmetic.ts";
import type { Kind } from "../kind.ts";
import { codeAssessing } from "./assess.ts";
import { codeReading, placeOfCase } from "./read.ts";
import { codeShowing, failedLine } from "./show.ts";

/** Cases that are code. Each runs with the student's definitions in scope, and is judged on what it prints. */
export const codeKind: Kind<CodeTask, CodeInput> = {
  read: codeReading,
  inputs: {
    parameters: ({ languages }) => languages.map((name) => ({ name, type: { kind: "str" } })),
    fromValues: (task, values) => ({
      task,
      code: Object.fromEntries(task.languages.map((id, index) => [id, values[index] as string])),
    }),
    toValues: ({ task, code }) => task.languages.map((id) => code[id] ?? ""),
    size: ({ code }) => sum(Object.values(code).map(({ length }) => length)),
    forms: (task) => [task],
    exportName: () => "code_cases",
    needsArbitrary: false,
    effort: { runs: 0, probes: 0, shrinkRuns: 0, sweepRuns: 0 },
  },
  call: {
    needs: ({ languages }) => ({ codeLanguages: languages }),
    request,
    calls: () => [],
    isAskedIn: ({ languages }, language) => codeLanguageFor(language, languages) !== undefined,
    reference: ({ languages }, code) => ({
      needs: { codeLanguages: languages },
      lack: () => undefined,
      request,
      outcome: (input, observation) => referenceOutcome(input, observation, code),
    }),
  },
  assess: codeAssessing,
  show: codeShowing,
};

function request({ task, code }: CodeInput): Request {
  return { ...runRequest(task.name, "", []), code };
}

/** A fault is placed at the case, since its code is as likely to be wrong as the reference. */
function referenceOutcome(input: CodeInput, observation: Observation, { sources }: Code): Outcome | ProblemError {
  const { event, printed } = observation;
  if (event.kind === "returned") return { returns: null, prints: printed };
  const place = placeOfCase(input) ?? placeIn(sources);
  const line = failedLine(event);
  const code = line ? `line ${line} of this case's code` : "this case's code";
  const fault = (cause: string): ProblemError =>
    new ProblemError(place, `with ${sources.entry.name}, ${code} ${cause}`);
  if (event.kind === "syntax") return fault(`does not compile: ${event.fault.message}. Mend one of them.`);
  if (event.kind === "raised")
    return fault(`throws ${event.names[0]}: ${event.message}. Mend one of them, or catch the error in the case.`);
  return new ProblemError(place, referenceFault(sources, observation, `on ${code}`).reason);
}
