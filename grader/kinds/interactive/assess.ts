import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { placeIn } from "../../findings/reference-fault.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { Observation } from "../../languages/observation.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { InteractiveInput, InteractiveTask, Outcome } from "../../problem/task.ts";
import type { Assessing, Criteria } from "../kind.ts";
import { runReferenceFault } from "../program/reference.ts";
import { ruleOn } from "./ruling.ts";
import { secretText } from "./show.ts";

/** The interactor has ruled by the time that a run ends, so no two outcomes are ever compared. */
export const interactiveAssessing: Assessing<InteractiveTask, InteractiveInput> = {
  missing: () => undefined,
  run: async (_trial, observation, criteria) => ({ finding: findingOf(observation, criteria), warnings: [] }),
  compare: () => "different",
  agrees: () => true,
  reconcile: async (_input, stated, reference) => ({ ...reference, ...stated }),
  wrongAnswer: ({ finding }) => (finding.kind === "interactor" ? `refused ${finding.why ?? ""}` : undefined),
};

/** Throws if the interactor fails, which leaves this one submission to be judged again. */
function findingOf(observation: Observation, criteria: Criteria): Finding {
  const ruling = ruleOn(observation);
  if (ruling.kind === "broken") throw new Error(`the problem's interactor ${ruling.how}`);
  if (ruling.kind === "refused") return { kind: "interactor", why: ruling.why };
  if (ruling.kind === "accepted") return { kind: "accepted" };
  const fault = runFault(observation, { ...criteria, isProgram: true }, criteria.limits);
  return fault.kind === "idle" && !observation.peer?.endedFirst ? { kind: "deadlock" } : fault;
}

/** The reference's dialogue, if the interactor accepts it. Only an instructor reads these errors, so they quote the input. */
export function referenceDialogue(
  { sources }: Code,
  input: InteractiveInput,
  run: Observation,
): Outcome | ProblemError {
  const ruling = ruleOn(run);
  const on = secretText(input);
  if (ruling.kind === "run") return runReferenceFault(sources, on, run);
  if (ruling.kind === "refused")
    return new ProblemError(
      placeIn(sources),
      `the interactor refuses the reference on ${on}. ${ruling.why ?? ""}`.trim(),
    );
  if (ruling.kind !== "broken") return { dialogue: run.dialogue };
  const lastWords = run.peer?.stderr.trim().split("\n").at(-1) ?? "";
  return new ProblemError(
    placeIn(sources),
    `with the reference on ${on}, the interactor ${ruling.how}. ${lastWords}`.trim(),
  );
}
