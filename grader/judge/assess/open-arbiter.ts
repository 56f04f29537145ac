import type { Arbiter } from "../../kinds/arbiter.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { Checker } from "./checker.ts";
import { plainComparison } from "./comparison.ts";
import { interactorArbiter } from "./interactor.ts";
import { Validator } from "./validator.ts";
import { buildValidator } from "./validator-build.ts";

/** The one arbiter that a problem has. Throws a `ProblemError` if its own code for that cannot be built. */
export async function openArbiter(problem: Problem, sandbox: Sandbox): Promise<Arbiter> {
  const { validator } = problem;
  if (validator) {
    const program = await buildValidator(problem, validator, sandbox);
    return validator.role === "interactor"
      ? interactorArbiter(validator, program)
      : new Validator(validator, program, sandbox);
  }
  return problem.checkerFile ? Checker.open(problem.checkerFile, problem.tasks, sandbox) : plainComparison;
}
