// The wrong programs that pass every case.

import { hitLimit } from "../../findings/finding.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { bannedFinding } from "../../judge/assess/banned.ts";
import { BuiltProgram } from "../../judge/run/built-program.ts";
import { refusedTasks } from "../../judge/run/run-submission.ts";
import { admit, readSolution } from "../../judge/submission.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { ToolchainMissing } from "../../languages/language.ts";
import type { Solution } from "../../problem/problem.ts";
import type { Trial } from "../../problem/task.ts";
import { inParallel } from "../../support/in-parallel.ts";
import type { OnMutantTried } from "../strength/measure.ts";
import { tryMutants } from "../strength/measure.ts";
import type { Mutation } from "../strength/mutants.ts";
import { tryCases, tryStress } from "../strength/try-program.ts";

export type WrongProgram = ({ kind: "mutant" } & Mutation) | { kind: "solution" | "student"; name: string };

/** Why no case can be added for a program. */
export type Obstacle =
  "state" | "limit" | "too-large" | "unwritable" | "no-counterexample" | "no-toolchain" | "outdated";

export type Survivor = {
  program: WrongProgram;
  /** Present if it can be tried on the others' counterexamples, and cheaply. */
  built?: BuiltProgram;
  hitsLimit?: boolean;
} & ({ counterexample: Trial; obstacle?: undefined } | { counterexample?: undefined; obstacle: Obstacle });

export async function survivingMutants(key: AnswerKey, jobs: number, onTried?: OnMutantTried): Promise<Survivor[]> {
  const { fates } = await tryMutants(key, jobs, onTried);
  return fates.flatMap(({ mutation, built, failure }) =>
    failure ? [survivor({ kind: "mutant", ...mutation }, built, failure)] : [],
  );
}

export async function survivingSolutions(key: AnswerKey, jobs: number): Promise<Survivor[]> {
  return (await inParallel(key.problem.solutions, jobs, (solution) => ifSurviving(solution, key))).flat();
}

async function ifSurviving(solution: Solution, key: AnswerKey): Promise<Survivor[]> {
  const { name, verdict, mistake, hint } = solution;
  const program = { kind: "solution", name } as const;
  const admission = admit(readSolution(solution, key.problem), key.problem);
  if (admission.refusal) return [];
  try {
    await admission.language.toolchain();
  } catch (error) {
    if (error instanceof ToolchainMissing) return [{ program, obstacle: "no-toolchain" }];
    throw error;
  }
  const built = await BuiltProgram.build(key, admission);
  if (
    "syntax" in built ||
    (await bannedFinding(admission, key.problem.rules, key.sandbox)) ||
    (await hasRefusedTask(built)) ||
    (await tryCases(built)).failure
  )
    return [];
  const failure = await tryStress(built);
  if (failure) return [survivor(program, built, failure)];
  const isDeclaredWrong = verdict === undefined ? Boolean(mistake ?? hint) : verdict !== "accepted";
  return isDeclaredWrong ? [{ program, built, obstacle: "no-counterexample" }] : [];
}

async function hasRefusedTask(program: BuiltProgram): Promise<boolean> {
  const { event } = await program.inSession((runner) => runner.load());
  return event.kind === "loaded" && (await refusedTasks(program, event)).size > 0;
}

function survivor(
  program: WrongProgram,
  built: BuiltProgram,
  { input, expected, finding, previous }: AssessedRun,
): Survivor {
  if (previous) return { program, built, obstacle: "state" };
  const counterexample = { input, expected };
  return hitLimit(finding) ? { program, counterexample, hitsLimit: true } : { program, counterexample, built };
}
