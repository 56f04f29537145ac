// Runs the programs in a problem's solutions/ while students are judged.

import type { Code } from "../../findings/program-error.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { singleFile } from "../../languages/sources.ts";
import type { Problem, Solution } from "../../problem/problem.ts";
import { cacheForEach } from "../../support/promise-cache.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import { CheckerFailedOnAnswer } from "../assess/checker.ts";
import { admit } from "../submission.ts";
import { BuiltProgram } from "./built-program.ts";
import type { TrialRunner } from "./trial-runner.ts";

const built = cacheForEach<AnswerKey, string, BuiltProgram | undefined>();

/** Gives nothing if the program does not build, or if the checker fails on it. That costs a hint, and `verify` reports it. */
export async function withSolution<Answer>(
  key: AnswerKey,
  solution: Solution,
  work: (runner: TrialRunner) => Promise<Answer>,
): Promise<Answer | undefined> {
  const program = await built(key).get(solution.name, () => buildSolution(key, solution));
  return program
    ?.inSession(work)
    .catch((error) => (error instanceof CheckerFailedOnAnswer ? undefined : Promise.reject(error)));
}

async function buildSolution(key: AnswerKey, solution: Solution): Promise<BuiltProgram | undefined> {
  const code = codeOf(solution, key.problem);
  if (!code || !(await code.language.toolchain().catch(() => undefined))) return undefined;
  const program = await BuiltProgram.build(key, code);
  return "syntax" in program ? undefined : program;
}

/** One file may be in a language that students cannot use, since only its behaviour matters. */
function codeOf({ name, source = "", files }: Solution, problem: Problem): Code | undefined {
  if (files) {
    const admission = admit({ files }, problem);
    return admission.refusal ? undefined : admission;
  }
  const language = languageOfFile(name, problem);
  return language && { language, sources: singleFile(name, source) };
}
