import type { Warning } from "../../findings/finding.ts";
import { type Finding, lineOf, reasonOf, verdictOf } from "../../findings/finding.ts";
import { type Verdict, worst } from "../../findings/verdict.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import { type Case, type Problem, stressedTasks } from "../../problem/problem.ts";
import { hasCalls } from "../../problem/signature.ts";
import { roundTo, sum } from "../../support/arithmetic.ts";
import type { Evidence, StressEvidence } from "./evidence.ts";
import type { CaseResult, FunctionStress, Result, StressResult } from "./result.ts";

export type Scored = Pick<
  Result,
  "verdict" | "reason" | "line" | "score" | "cases" | "stress" | "finding" | "notices" | "exam" | "program" | "files"
>;

/** How much of its points a run earns. */
type Share = (verdict: CaseResult["verdict"]) => number;

const ACCEPTED: Finding = { kind: "accepted" };

/** Turns evidence into a verdict and a score. It is pure. `seed` is absent when no stress was to run. */
export function score(problem: Problem, gathered: Evidence, seed?: number): Scored {
  const evidence = withDecidingCounterexample(gathered);
  const earns = Math.max(...problem.tasks.map((task) => kindOfTask(task).assess.presentationEarns?.(task) ?? 0));
  const shareOf: Share = (verdict) => (verdict === "presentation-error" ? earns : Number(verdict === "accepted"));
  const cases = withPoints(
    problem.cases.map((one) => caseResult(one, evidence)),
    shareOf,
  );
  const possible = sum(cases.map(({ maxPoints }) => maxPoints));
  const stressed = seed !== undefined && problem.stress !== undefined;
  const stressShare = stressed ? (possible > 0 ? 100 * (problem.stress?.weight ?? 0) : 100) : 0;
  const generated = stressed ? stressedTasks(problem) : [];
  const functions = generated.map(({ name }) =>
    functionStress(name, stressShare / generated.length, evidence, shareOf),
  );
  const deciding = decidingFinding(evidence);
  const verdict = verdictOf(deciding);
  const explanation = seed === undefined ? undefined : explanationOf(evidence, verdict, seed);
  const explained = explanation?.counterexample?.finding;
  const finding = deciding.kind === "hidden" && explained && verdictOf(explained) === verdict ? explained : deciding;
  const caseShare = possible > 0 ? sum(cases.map(({ points }) => points)) / possible : shareOf(verdict);
  const total = (100 - stressShare) * caseShare + sum(functions.map(({ points }) => points));
  return {
    verdict,
    reason: reasonOf(finding),
    line: lineOf(finding),
    score: verdict === "requires-reevaluation" ? null : roundTo(total, 2),
    cases,
    stress: stressed && !evidence.fileFault ? stressResult(seed, functions) : (explanation ?? null),
    finding,
    notices: [
      ...evidence.warnings,
      ...cutShort(functions),
      ...(problem.pack ? [{ kind: "examples-only" as const }] : []),
    ],
    ...(problem.exam && { exam: true }),
    ...(isOfProgram(finding, problem, evidence) && { program: true }),
  };
}

/** Whether a finding is worded as a whole program's. Beside functions, that is so if a run of the main gave it. */
function isOfProgram(finding: Finding, { needs, tasks, cases }: Problem, evidence: Evidence): boolean {
  if (!needs.main || !hasCalls(needs)) return needs.main;
  const mains = tasks.filter((task) => kindOfTask(task).call.needs(task).main).map(({ name }) => name);
  const isAmong = (found?: StressEvidence): boolean =>
    [found?.counterexample, ...(found?.worse ?? [])].some((one) => one?.finding === finding);
  return (
    mains.some((name) => isAmong(evidence.stress.get(name) ?? evidence.explanations?.get(name))) ||
    cases.some(({ name, input }) => mains.includes(input.task.name) && evidence.cases.get(name)?.finding === finding)
  );
}

/** What only explains, in the form of a stress result that is worth nothing. An input with the deciding verdict is preferred. */
function explanationOf({ explanations }: Evidence, verdict: Verdict, seed: number): StressResult | undefined {
  const functions = [...(explanations ?? [])].flatMap(([name, { worse, planned, ...told }]): FunctionStress[] => {
    const shown = worse.find(({ finding }) => verdictOf(finding) === verdict) ?? told.counterexample;
    if (!shown) return [];
    const counterexample = { ...shown, hint: told.counterexample?.hint };
    return [{ name, verdict: verdictOf(shown.finding), points: 0, maxPoints: 0, ...told, counterexample }];
  });
  return functions.length > 0 ? { ...stressResult(seed, functions), use: "explain" } : undefined;
}

function cutShort(functions: FunctionStress[]): Warning[] {
  return functions.flatMap(({ name, runs, planned }) =>
    planned ? { kind: "stress-cut-short", call: name, runs } : [],
  );
}

/**
 * Where only a hidden case has the worst verdict, shows a generated input with that verdict if there is one. A student
 * cannot mend a Runtime Error from a counterexample with a wrong value.
 */
function withDecidingCounterexample(evidence: Evidence): Evidence {
  const deciding = decidingFinding(evidence);
  if (deciding.kind !== "hidden") return evidence;
  for (const [name, stress] of evidence.stress) {
    const alike = stress.worse.find(({ finding }) => verdictOf(finding) === deciding.verdict);
    if (!alike) continue;
    const counterexample = { ...alike, hint: stress.counterexample?.hint };
    return { ...evidence, stress: new Map(evidence.stress).set(name, { ...stress, counterexample }) };
  }
  return evidence;
}

/** The worst run decides. Among equals the one that explains most does: a counterexample, then a case that is shown. */
function decidingFinding({ fileFault, missing, stress, cases }: Evidence): Finding {
  const ofCases = [...cases.values()].map(({ finding }) => finding);
  const ofStress = [...stress.values()].flatMap(({ counterexample }) => counterexample?.finding ?? []);
  const findings = [...missing.values(), ...ofStress, ...ofCases];
  return fileFault ?? worst(findings.map((finding) => ({ finding, verdict: verdictOf(finding) })))?.finding ?? ACCEPTED;
}

function caseResult({ name, points, example, group, feedback, input }: Case, evidence: Evidence): CaseResult {
  const run = evidence.cases.get(name);
  const finding = run?.finding ?? evidence.missing.get(input.task.name);
  const verdict = finding ? verdictOf(finding) : "skipped";
  return {
    name,
    verdict,
    points: 0,
    maxPoints: points,
    timeMs: run?.timeMs ?? 0,
    memoryKb: run?.memoryKb ?? 0,
    example,
    group,
    feedback: run && verdict !== "accepted" ? feedback : undefined,
    failure: run?.failure,
  };
}

/** The cases of a group all earn the share that the worst of them does. */
function withPoints(cases: CaseResult[], shareOf: Share): CaseResult[] {
  const least = new Map<string | undefined, number>();
  for (const { group, verdict } of cases) least.set(group, Math.min(least.get(group) ?? 1, shareOf(verdict)));
  return cases.map((one) => ({
    ...one,
    points: one.maxPoints * (one.group === undefined ? shareOf(one.verdict) : (least.get(one.group) ?? 0)),
  }));
}

function functionStress(name: string, maxPoints: number, evidence: Evidence, shareOf: Share): FunctionStress {
  const run = evidence.stress.get(name);
  const verdict = run ? verdictOf(run.counterexample?.finding ?? ACCEPTED) : "skipped";
  const { worse, ...told } = run ?? {};
  return { name, verdict, runs: 0, points: shareOf(verdict) * maxPoints, maxPoints, ...told };
}

function stressResult(seed: number, functions: FunctionStress[]): StressResult {
  return {
    seed,
    runs: sum(functions.map(({ runs }) => runs)),
    counterexample: worst(functions)?.counterexample ?? null,
    functions,
  };
}
