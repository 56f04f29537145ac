import type { Arbiter } from "../../kinds/arbiter.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { Checker } from "./checker.ts";
import { plainComparison } from "./comparison.ts";
import { Validator } from "./validator.ts";
import { buildValidator } from "./validator-build.ts";

/** The one arbiter that a problem has. Throws a `ProblemError` if its checker.ts or its validator cannot be built. */
export async function openArbiter(problem: Problem, sandbox: Sandbox): Promise<Arbiter> {
  if (problem.validator)
    return new Validator(problem.validator, await buildValidator(problem, problem.validator, sandbox), sandbox);
  return problem.checkerFile ? Checker.open(problem.checkerFile, problem.tasks, sandbox) : plainComparison;
}
