import { type Finding, lineOf, reasonOf, verdictOf } from "../../findings/finding.ts";
import { worst } from "../../findings/verdict.ts";
import type { Case, Problem } from "../../problem/problem.ts";
import { isWholeProgram } from "../../problem/program.ts";
import { roundTo, sum } from "../../support/arithmetic.ts";
import type { Evidence } from "../run/run-submission.ts";
import type { CaseResult, FunctionStress, Result, StressResult } from "./result.ts";

type Scored = Pick<
  Result,
  "verdict" | "reason" | "line" | "score" | "cases" | "stress" | "finding" | "notices" | "exam" | "program"
>;

/** How much of its points a run earns. */
type Share = (verdict: CaseResult["verdict"]) => number;

const ACCEPTED: Finding = { kind: "accepted" };

/** Turns evidence into a verdict and a score. It is pure. `seed` is absent when no stress was to run. */
export function score(problem: Problem, evidence: Evidence, seed?: number): Scored {
  const earns = problem.functions[0]?.comparison?.presentation.earns ?? 0;
  const shareOf: Share = (verdict) => (verdict === "presentation-error" ? earns : Number(verdict === "accepted"));
  const cases = withPoints(
    problem.cases.map((one) => caseResult(one, evidence)),
    shareOf,
  );
  const possible = sum(cases.map(({ maxPoints }) => maxPoints));
  const stressed = seed !== undefined && problem.stress !== undefined;
  const stressShare = stressed ? (possible > 0 ? 100 * (problem.stress?.weight ?? 0) : 100) : 0;
  const functions = stressed
    ? problem.functions.map(({ name }) =>
        functionStress(name, stressShare / problem.functions.length, evidence, shareOf),
      )
    : [];
  const finding = decidingFinding(evidence);
  const verdict = verdictOf(finding);
  const caseShare = possible > 0 ? sum(cases.map(({ points }) => points)) / possible : shareOf(verdict);
  const total = (100 - stressShare) * caseShare + sum(functions.map(({ points }) => points));
  return {
    verdict,
    reason: reasonOf(finding),
    line: lineOf(finding),
    score: verdict === "requires-reevaluation" ? null : roundTo(total, 2),
    cases,
    stress: stressed && !evidence.fileFault ? stressResult(seed, functions) : null,
    finding,
    notices: problem.pack ? [...evidence.warnings, { kind: "examples-only" }] : evidence.warnings,
    ...(problem.exam && { exam: true }),
    ...(isWholeProgram(problem) && { program: true }),
  };
}

// The worst run decides. Among equals the one that explains most does: a counterexample, then a case that is shown.
export function decidingFinding({ fileFault, missing, stress, cases }: Evidence): Finding {
  const ofCases = [...cases.values()].map(({ finding }) => finding);
  const ofStress = [...stress.values()].flatMap(({ counterexample }) => counterexample?.finding ?? []);
  const findings = [...missing.values(), ...ofStress, ...ofCases];
  return fileFault ?? worst(findings.map((finding) => ({ finding, verdict: verdictOf(finding) })))?.finding ?? ACCEPTED;
}

function caseResult({ name, points, example, group, feedback, input }: Case, evidence: Evidence): CaseResult {
  const run = evidence.cases.get(name);
  const finding = run?.finding ?? evidence.missing.get(input.signature.name);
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
  return { name, verdict, runs: 0, points: shareOf(verdict) * maxPoints, maxPoints, ...run };
}

function stressResult(seed: number, functions: FunctionStress[]): StressResult {
  return {
    seed,
    runs: sum(functions.map(({ runs }) => runs)),
    counterexample: worst(functions)?.counterexample ?? null,
    functions,
  };
}
