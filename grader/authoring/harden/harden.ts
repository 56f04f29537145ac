import { join } from "node:path";
import type { Judge } from "../../judge/judge.ts";
import { inForm, inputKey } from "../../kinds/kinds.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import type { Task } from "../../problem/task.ts";
import { inParallel } from "../../support/in-parallel.ts";
import type { OnMutantTried } from "../strength/measure.ts";
import { failedAsCases } from "../strength/try-program.ts";
import { blockMap, type NewCase } from "./case-writer.ts";
import { appendCases, casesPath, writable } from "./cases-file.ts";
import { greedyCover } from "./cover.ts";
import { readGradedClass, survivingStudents } from "./graded-class.ts";
import { type Obstacle, type Survivor, survivingMutants, survivingSolutions, type WrongProgram } from "./survivors.ts";

export interface HardenOptions {
  seed?: number;
  jobs?: number;
  /** What `juiz grade` wrote. */
  results?: string;
  dryRun?: boolean;
  /** It is told how many of the reference's mutants have been tried, which is most of the work. */
  onProgress?: OnMutantTried;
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

/** The longest case that is added, in characters of JSON. Nobody would read a longer one. */
const LONGEST_CASE = 4000;

/** Adds to cases.yaml a few small cases that fail the known wrong programs that pass it today. */
export async function harden(judge: Judge, problem: Problem, options: HardenOptions = {}): Promise<Hardening> {
  const { seed, jobs = 1, results, dryRun = false } = options;
  if (problem.explaining) {
    const cause =
      "under `use: explain` the inputs are a guess, and a case made of one could cost a mark. Check the declaration against the statement, and remove `use: explain`.";
    throw new ProblemError({ file: join(problem.folder, "problem.yaml") }, cause);
  }
  if (!problem.stress) {
    const cause =
      "counterexamples come from stress, which this problem lacks. Add a reference (and `program.input` or a stress.ts, for a whole program), and remove `stress: false`. Cases that are code cannot be generated.";
    throw new ProblemError({ file: join(problem.folder, "problem.yaml") }, cause);
  }
  const graded = results === undefined ? [] : readGradedClass(results, problem);
  const key = await judge.answerKey(problem, { seed });
  const survivors = [
    ...(await survivingMutants(key, jobs, options.onProgress)),
    ...(await survivingSolutions(key, jobs)),
    ...(await survivingStudents(key, graded)),
  ];
  const kills = await whatEachKills(newCasesFor(survivors, problem), survivors, jobs);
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
    notKilled: survivors
      .filter((one) => !killed.has(one))
      .map((one) => ({ program: one.program, why: obstacleOf(one) })),
    points: { before, after: before + chosen.length },
  };
}

/** The distinct counterexamples that can be cases, shortest first. */
function newCasesFor(survivors: Survivor[], problem: Problem): NewCase[] {
  const trials = survivors.flatMap(({ counterexample }) => counterexample ?? []);
  const present = new Set(problem.cases.map(({ input }) => inputKey(input)));
  return [...new Map(trials.map((trial) => [inputKey(trial.input), trial]))]
    .filter(([call]) => call.length <= LONGEST_CASE && !present.has(call))
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([, { input, expected }]) => {
      // The case takes the task's first form, whichever one stress used, since a case is tried in all of them.
      const task = problem.tasks.find(({ name }) => name === input.task.name) as Task;
      const one = writable({ input: inForm(input, task), expected }, problem);
      return one ? [{ ...one, statesAnswer: one.statesAnswer && JSON.stringify(expected).length <= LONGEST_CASE }] : [];
    });
}

async function whatEachKills(
  newCases: NewCase[],
  survivors: Survivor[],
  jobs: number,
): Promise<Map<NewCase, Survivor[]>> {
  const failed = await inParallel(survivors, jobs, async ({ built, counterexample }) => {
    if (built && newCases.length > 0) return failedAsCases(built, newCases);
    return newCases.filter(({ input }) => counterexample && inputKey(input) === inputKey(counterexample.input));
  });
  return new Map(newCases.map((one) => [one, survivors.filter((_, index) => failed[index]?.includes(one))]));
}

function obstacleOf({ obstacle, counterexample, hitsLimit }: Survivor): Obstacle {
  if (obstacle) return obstacle;
  if (hitsLimit) return "limit";
  return inputKey(counterexample.input).length > LONGEST_CASE ? "too-large" : "unwritable";
}
