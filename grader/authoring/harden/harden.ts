import { join } from "node:path";
import type { Judge } from "../../judge/judge.ts";
import { type Problem, ProblemError, type Signature } from "../../problem/problem.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { blockMap, type NewCase } from "./case-writer.ts";
import { appendCases, casesPath, writable } from "./cases-file.ts";
import { greedyCover } from "./cover.ts";
import { type Escapee, escapedMutants, escapedSolutions, type Obstacle, type WrongProgram } from "./escapees.ts";
import { callKey, escapedStudents, readGradedClass } from "./graded-class.ts";

export interface HardenOptions {
  seed?: number;
  jobs?: number;
  /** What `juiz grade` wrote. */
  results?: string;
  dryRun?: boolean;
}

/** Plain JSON. */
export interface Hardening {
  problem: string;
  file: string;
  written: boolean;
  added: { name: string; yaml: string; kills: WrongProgram[] }[];
  notKilled: { program: WrongProgram; why: Obstacle }[];
  /** What the cases are worth together. */
  points: { before: number; after: number };
}

/** In characters of JSON. A longer case is one that nobody would read. */
const LONGEST_CASE = 4000;

/** Adds to cases.yaml a few small cases that fail the known wrong programs that pass it today. */
export async function harden(judge: Judge, problem: Problem, options: HardenOptions = {}): Promise<Hardening> {
  const { seed, jobs = 1, results, dryRun = false } = options;
  if (!problem.stress) {
    const cause =
      "counterexamples come from stress, which this problem lacks. Add a reference (and a stress.ts, for a whole program), and remove `stress: false`.";
    throw new ProblemError({ file: join(problem.folder, "problem.yaml") }, cause);
  }
  const graded = results === undefined ? [] : readGradedClass(results, problem);
  const key = await judge.answerKey(problem, { seed });
  const escapees = [
    ...(await escapedMutants(key, jobs)),
    ...(await escapedSolutions(key, jobs)),
    ...(await escapedStudents(key, graded)),
  ];
  const kills = await whatEachKills(candidatesOf(escapees, problem), escapees, jobs);
  const chosen = greedyCover(kills);
  const items = await appendCases(problem, chosen, dryRun);
  const killed = new Set([...kills.values()].flat());
  const before = problem.cases.reduce((sum, { points }) => sum + points, 0);
  return {
    problem: problem.id,
    file: casesPath(problem),
    written: !dryRun && chosen.length > 0,
    added: items.map((fields, index) => ({
      name: String(fields[0]?.[1]),
      yaml: `- ${blockMap(fields).join("\n  ")}`,
      kills: (kills.get(chosen[index] as NewCase) ?? []).map(({ program }) => program),
    })),
    notKilled: escapees
      .filter((one) => !killed.has(one))
      .map((one) => ({ program: one.program, why: obstacleOf(one) })),
    points: { before, after: before + chosen.length },
  };
}

/** The distinct counterexamples that can be cases, shortest first. */
function candidatesOf(escapees: Escapee[], problem: Problem): NewCase[] {
  const trials = escapees.flatMap(({ counterexample }) => counterexample ?? []);
  const present = new Set(problem.cases.map(({ input }) => callKey(input)));
  return [...new Map(trials.map((trial) => [callKey(trial.input), trial]))]
    .filter(([call]) => call.length <= LONGEST_CASE && !present.has(call))
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([, { input, expected }]) => {
      // A case is tried in every form of its signature, whichever one stress used.
      const signature = problem.functions.find(({ name }) => name === input.signature.name) as Signature;
      const one = writable({ input: { signature, args: input.args }, expected }, problem);
      return one ? [{ ...one, statesAnswer: one.statesAnswer && JSON.stringify(expected).length <= LONGEST_CASE }] : [];
    });
}

async function whatEachKills(
  candidates: NewCase[],
  escapees: Escapee[],
  jobs: number,
): Promise<Map<NewCase, Escapee[]>> {
  const failed = await inParallel(escapees, jobs, async ({ suspect, counterexample }) => {
    if (suspect && candidates.length > 0) return suspect.failsOn(candidates);
    return candidates.filter(({ input }) => counterexample && callKey(input) === callKey(counterexample.input));
  });
  return new Map(candidates.map((one) => [one, escapees.filter((_, index) => failed[index]?.includes(one))]));
}

function obstacleOf({ obstacle, counterexample, hitsLimit }: Escapee): Obstacle {
  if (obstacle) return obstacle;
  if (hitsLimit) return "limit";
  return callKey(counterexample.input).length > LONGEST_CASE ? "too-large" : "unwritable";
}
