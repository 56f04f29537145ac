import type { Code } from "../../findings/program-error.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Request } from "../../languages/request.ts";
import { objectRequest } from "../../languages/request.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { ClassInput, ClassTask, Outcome } from "../../problem/task.ts";
import { violation } from "../../values/constraints.ts";
import { afterType } from "../../values/objects.ts";
import { byName } from "../../values/type.ts";
import { brokenConstraint, lackOf, plainValue, referenceOutcome } from "../function/reference.ts";
import type { Kind } from "../kind.ts";
import { classAssessing, declaredClass } from "./assess.ts";
import { classGenerating, construction, expectedSteps } from "./inputs.ts";
import { classReading } from "./read.ts";
import { classShowing } from "./show.ts";

/** A class. An object is made, steps are taken on it, and each step is judged as a call of its own. */
export const classKind: Kind<ClassTask, ClassInput> = {
  read: classReading,
  inputs: classGenerating,
  call: {
    needs: (task) => ({ classes: [task] }),
    request,
    calls: (trial) => [{ call: construction(trial.input), expected: trial.expected }, ...expectedSteps(trial)],
    reference: (task, code) => ({
      needs: { classes: [task] },
      lack: (found) =>
        found.includes(task.name) ? undefined : lackOf(task.name, declaredClass(task, code.language), code.language),
      request,
      outcome: (input, observation) => objectOutcome(input, observation, code),
    }),
  },
  assess: classAssessing,
  show: classShowing,
};

function request(input: ClassInput): Request {
  return objectRequest(input.task, input.args, input.steps);
}

/** What the reference's object did, step by step. */
function objectOutcome(input: ClassInput, observation: Observation, code: Code): Outcome | ProblemError {
  const made = construction(input);
  const whole = referenceOutcome(made, observation, code);
  if (whole instanceof ProblemError || observation.event.kind !== "returned") return whole;
  const steps: Outcome[] = [];
  for (const [index, { signature }] of input.steps.entries()) {
    const { returns = null, raises, changed = {} } = observation.event.steps?.[index] ?? {};
    if (raises !== undefined) {
      steps.push({ raises });
      continue;
    }
    const value = plainValue(`the reference's ${signature.name}`, signature.returns, returns, made, code);
    if (value instanceof ProblemError) return value;
    const broken = violation(signature.returns, value, byName(input.task.params, input.args));
    if (broken) return brokenConstraint(broken, made, code);
    const step: Outcome = { returns: value };
    for (const [position, param] of signature.params.entries()) {
      if (!signature.changes.includes(param.name)) continue;
      const after = plainValue(param.name, afterType(param), changed[position] ?? null, made, code);
      if (after instanceof ProblemError) return after;
      step.after = { ...step.after, [param.name]: after };
    }
    steps.push(step);
  }
  return { steps, ...(whole.prints !== undefined && { prints: whole.prints }) };
}
