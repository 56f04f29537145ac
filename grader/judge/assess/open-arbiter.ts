import type { Arbiter } from "../../kinds/arbiter.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { hasHooks } from "../hook-file.ts";
import { Checker } from "./checker.ts";
import { plainComparison } from "./comparison.ts";
import { HookedChecker } from "./hooked-checker.ts";
import { interactorArbiter } from "./interactor.ts";
import { Validator } from "./validator.ts";
import { buildValidator } from "./validator-build.ts";

/** The one arbiter that a problem has. Throws a `ProblemError` if its own code for that cannot be built. */
export async function openArbiter(problem: Problem, sandbox: Sandbox): Promise<Arbiter> {
  const { validator, checkerFile } = problem;
  if (validator) {
    const program = await buildValidator(problem, validator, sandbox);
    return validator.role === "interactor"
      ? interactorArbiter(validator, program)
      : new Validator(validator, program, sandbox);
  }
  if (!checkerFile) return plainComparison;
  return hasHooks(checkerFile)
    ? HookedChecker.open(checkerFile, problem, sandbox)
    : Checker.open(checkerFile, problem.tasks, sandbox);
}
