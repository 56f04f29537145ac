import { type Finding, hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Verdict } from "../../findings/verdict.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { inputKey, kindOfTask } from "../../kinds/kinds.ts";
import type { Trial } from "../../problem/task.ts";
import { sha256 } from "../../support/text.ts";
import type { StressBudget } from "./budget.ts";
import type { Assessed } from "./trial-runner.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

/** Filling the stack takes a fifth of a second in some languages, and a few such answers say as much as a hundred. */
const MOST_OVERFLOWS = 8;

export interface Probed<Of extends Trial> {
  /** The answer to each probe, worded alike in every programming language. A right answer is the empty text. */
  answers: string[];
  /** The first probe to fail with each verdict. */
  firstOfEachVerdict: Assessed<Of>[];
}

/** Records a program's answers to the probes, up to a limit that it hits, too many overflows or the end of the budget. */
export async function probe<Of extends Trial>(
  probes: Of[],
  runner: TrialRunner,
  budget?: StressBudget,
): Promise<Probed<Of>> {
  const firsts = new Map<Verdict, Assessed<Of>>();
  const answers: string[] = [];
  let error = "";
  let overflows = 0;
  for await (const assessed of runner.inSequence(probes)) {
    answers.push(answerOf(assessed));
    const verdict = verdictOf(assessed.finding);
    if (!passed(assessed) && !firsts.has(verdict)) firsts.set(verdict, assessed);
    if (assessed.finding.kind === "exception") error ||= assessed.finding.error.name;
    if (isOverflow(assessed.finding)) overflows++;
    if (hitLimit(assessed.finding) || overflows >= MOST_OVERFLOWS || budget?.isSpent) break;
  }
  // The error's name is added for programs that never get as far as an answer, which have nothing else in common.
  const neverAnswers = answers.every((answer) => answer === "runtime-error");
  return { answers: neverAnswers ? [...answers, error] : answers, firstOfEachVerdict: [...firsts.values()] };
}

/** A short name for a way of failing. A mistake that no probe shows is known by its counterexample alone. */
export function behaviourDigest(answers: string[], smallest?: AssessedRun): string {
  const known = answers.some(Boolean) || !smallest ? answers : [inputKey(smallest.input), answerOf(smallest)];
  return sha256(JSON.stringify(known)).slice(0, 16);
}

function answerOf(assessed: AssessedRun): string {
  const { finding, input } = assessed;
  if (passed(assessed)) return "";
  if (isOverflow(finding)) return "recursion";
  return kindOfTask(input.task).assess.wrongAnswer(assessed) ?? verdictOf(finding);
}

function isOverflow(finding: Finding): boolean {
  if (finding.kind === "crashed") return finding.stackOverflow;
  return finding.kind === "exception" && finding.error.stumble === "recursion";
}
