// The wrong programs that pass every case.

import { hitLimit } from "../../findings/finding.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { bannedFinding } from "../../judge/assess/banned.ts";
import type { Trial } from "../../judge/assess.ts";
import type { Failure } from "../../judge/failed-call.ts";
import { admit, readSubmission } from "../../judge/submission.ts";
import { ToolchainMissing } from "../../languages/language.ts";
import type { Solution } from "../../problem/problem.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { tryMutants } from "../strength/measure.ts";
import type { Mutation } from "../strength/mutants.ts";
import { Suspect } from "../strength/suspect.ts";

export type WrongProgram = ({ kind: "mutant" } & Mutation) | { kind: "solution" | "student"; name: string };

/** Why no case can be added for a program. */
export type Obstacle =
  "state" | "limit" | "too-large" | "unwritable" | "no-counterexample" | "no-toolchain" | "outdated";

export type Escapee = {
  program: WrongProgram;
  /** Present if it can be tried on the others' counterexamples, and cheaply. */
  suspect?: Suspect;
  hitsLimit?: boolean;
} & ({ counterexample: Trial; obstacle?: undefined } | { counterexample?: undefined; obstacle: Obstacle });

export async function escapedMutants(key: AnswerKey, jobs: number): Promise<Escapee[]> {
  const { fates } = await tryMutants(key, jobs);
  return fates.flatMap(({ mutation, suspect, failure }) =>
    failure ? [escapee({ kind: "mutant", ...mutation }, suspect, failure)] : [],
  );
}

export async function escapedSolutions(key: AnswerKey, jobs: number): Promise<Escapee[]> {
  return (await inParallel(key.problem.solutions, jobs, (solution) => ifEscaped(solution, key))).flat();
}

async function ifEscaped({ name, path, verdict, mistake, hint }: Solution, key: AnswerKey): Promise<Escapee[]> {
  const program = { kind: "solution", name } as const;
  const admission = admit(readSubmission(path, key.problem), key.problem);
  if (admission.refusal) return [];
  try {
    await admission.language.toolchain();
  } catch (error) {
    if (error instanceof ToolchainMissing) return [{ program, obstacle: "no-toolchain" }];
    throw error;
  }
  const suspect = await Suspect.ofSolution(key, admission.language, admission.text);
  if (!suspect || (await bannedFinding(suspect.standards)) || (await suspect.tryCases()).failure) return [];
  const failure = await suspect.tryStress();
  if (failure) return [escapee(program, suspect, failure)];
  const isDeclaredWrong = verdict === undefined ? Boolean(mistake ?? hint) : verdict !== "accepted";
  return isDeclaredWrong ? [{ program, suspect, obstacle: "no-counterexample" }] : [];
}

function escapee(program: WrongProgram, suspect: Suspect, { input, expected, finding, previous }: Failure): Escapee {
  if (previous) return { program, suspect, obstacle: "state" };
  const counterexample = { input, expected };
  return hitLimit(finding) ? { program, counterexample, hitsLimit: true } : { program, counterexample, suspect };
}
