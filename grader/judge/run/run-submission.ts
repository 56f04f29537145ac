import type { Finding } from "../../findings/finding.ts";
import { isSameWarning } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { runFault, syntaxFinding } from "../../findings/run-fault.ts";
import type { Definitions } from "../../kinds/kind.ts";
import { fitsLanguage, kindOfTask } from "../../kinds/kinds.ts";
import type { Language } from "../../languages/language.ts";
import { withProvided } from "../../languages/provided.ts";
import type { Task } from "../../problem/task.ts";
import { allSettled } from "../../support/in-parallel.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { bannedFinding } from "../assess/banned.ts";
import { classOutlines } from "../assess/class-outlines.ts";
import { brokenRules } from "../assess/code-rules/code-rules.ts";
import type { Evidence } from "../result/evidence.ts";
import { noEvidence } from "../result/evidence.ts";
import { BuiltProgram } from "./built-program.ts";
import type { CaseOptions } from "./case-run.ts";
import { CaseRun } from "./case-run.ts";
import { withExplanation } from "./explanation.ts";
import { runStress } from "./stress-run.ts";
import type { TrialRunner } from "./trial-runner.ts";

export interface RunOptions extends CaseOptions {
  /** It is called as a reference is, and `verify` itself holds it to the rules on code. */
  isReference: boolean;
}

/** Builds a submission, loads it, and runs it once through a problem's examples, generated inputs and hidden cases. */
export async function runSubmission(own: Code, key: AnswerKey, options: RunOptions): Promise<Evidence> {
  const code = { ...own, sources: withProvided(key.problem, own.language, own.sources) };
  checkInputsFit(code.language, key);
  const program = await BuiltProgram.build(key, code, { isReference: options.isReference, keepsRules: true });
  if ("syntax" in program) return noEvidence(syntaxFinding(program.syntax, code));
  const evidence = await program.inSession(async (runner) => {
    const admitted = await admitToTrials(program, runner, options.isReference);
    return admitted instanceof Map ? runTrials(program, runner, admitted, options) : noEvidence(admitted);
  });
  return withExplanation(evidence, program);
}

/** Loads a program. It gives the fault that stops the whole file, or else the tasks that are refused. */
export async function admitToTrials(
  program: BuiltProgram,
  runner: TrialRunner,
  isReference = false,
): Promise<Finding | Map<string, Finding>> {
  const { criteria, key } = program;
  const loaded = await runner.load();
  const banned =
    loaded.event.kind !== "syntax" && !isReference && (await bannedFinding(criteria, criteria.rules, key.sandbox));
  if (banned) return banned;
  if (loaded.event.kind !== "loaded") return runFault(loaded, criteria, criteria.limits);
  return refusedTasks(program, loaded.event, isReference);
}

/** The tasks that earn nothing whatever the inputs, because they are missing or their code breaks a rule. */
export async function refusedTasks(
  { key, build, criteria }: BuiltProgram,
  loaded: Definitions,
  isReference = false,
): Promise<Map<string, Finding>> {
  const { problem, sandbox } = key;
  const classes = isReference ? undefined : await classOutlines(criteria, problem.needs, sandbox);
  const missing = missingTasks(problem.tasks, { ...loaded, written: build.written, classes }, criteria);
  const present = isReference ? [] : problem.tasks.filter(({ name }) => !missing.has(name));
  return new Map<string, Finding>([...missing, ...(await brokenRules(criteria, problem, present, sandbox))]);
}

/**
 * Hidden cases come last in their session, because a process that has seen one must never run what is shown. With a
 * spare core, stress has a session of its own and runs beside the cases. If there is no stress, the hidden cases share the cores.
 */
async function runTrials(
  program: BuiltProgram,
  runner: TrialRunner,
  missing: Map<string, Finding>,
  options: RunOptions,
): Promise<Evidence> {
  const { key } = program;
  const plans = key.plans.filter(({ task }) => !missing.has(task.name));
  const trials = key.casesIn(program.criteria.language).filter(({ input }) => !missing.has(input.task.name));
  const examples = trials.filter((trial) => trial.case.example);
  const hidden = trials.filter((trial) => !trial.case.example);
  const cases = new CaseRun(program, runner, options);
  const stressIn = async (own: TrialRunner) => ({ byTask: await runStress(plans, key, own), warnings: own.warnings });
  const warnedByExamples = cases.run(examples, hidden).then(() => cases.warnings);
  const isApart = options.useSpareCore && plans.length > 0;
  const stressing = isApart ? program.inSession(stressIn) : warnedByExamples.then(() => stressIn(runner));
  const runHidden = () => (options.useSpareCore && !isApart ? cases.runInPairs(hidden) : cases.run(hidden));
  const hiddenRun = (isApart ? warnedByExamples : stressing).then(runHidden);
  const [first, stress] = await allSettled([warnedByExamples, stressing, hiddenRun]);
  const warnings = [...first, ...stress.warnings, ...cases.warnings];
  return {
    missing,
    cases: cases.evidence,
    stress: stress.byTask,
    warnings: warnings.filter((warning, index) => warnings.findIndex((one) => isSameWarning(one, warning)) === index),
  };
}

function missingTasks(tasks: Task[], loaded: Definitions, code: Code): Map<string, Finding> {
  return new Map(
    tasks.flatMap((task) => {
      const finding = kindOfTask(task).assess.missing(task, loaded, code);
      return finding ? [[task.name, finding]] : [];
    }),
  );
}

/**
 * Throws if the language cannot hold a case, or if it can hold none of the inputs of some task. That is a plain error,
 * because a `ProblemError` would stop the grading of those who wrote in other languages.
 */
function checkInputsFit(language: Language, key: AnswerKey): void {
  const { name } = language;
  const fix = `Give that type a range in problem.yaml, or leave ${name} out of languages`;
  const unfit = key.cases.find((trial) => !fitsLanguage(trial, language));
  if (unfit)
    throw new Error(`the case "${unfit.case.name}" holds a value that does not fit its type in ${name}. ${fix}`);
  const untried = plansBeyond(language, key).find(
    ({ task }) => !key.cases.some(({ input }) => input.task.name === task.name),
  );
  if (untried)
    throw new Error(`every input of ${untried.task.name} holds a value that does not fit its type in ${name}. ${fix}`);
}

/** The plans of which no input fits the language. */
export function plansBeyond(language: Language, { plans }: AnswerKey): StressPlan[] {
  return plans.filter(({ trials }) => !trials.some((trial) => fitsLanguage(trial, language)));
}
