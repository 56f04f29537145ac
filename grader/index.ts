// The public API. All that is exported here must keep working in every later release.
import type { Verification } from "./authoring/verify/report.ts";
import { type VerifyOptions as AllVerifyOptions, verifyProblem } from "./authoring/verify/verify.ts";
import { type ClassOptions, gradeClass } from "./classroom/grade.ts";
import { readHandedIn } from "./classroom/intake/handed-in.ts";
import type { ClassResults } from "./classroom/results.ts";
import { type Check, diagnose } from "./judge/doctor.ts";
import { type JudgeOptions as AllJudgeOptions, Judge } from "./judge/judge.ts";
import type { SandboxChoice } from "./judge/open-sandbox.ts";
import type { Result } from "./judge/result/result.ts";
import type { Submission, SubmittedFiles } from "./judge/submission.ts";
import { forStudent } from "./judge/wording/for-student.ts";
import { statementLanguage } from "./languages/languages.ts";
import { loadProblem } from "./load/load.ts";
import type { Lang } from "./messages/lang.ts";
import { DEFAULT_PROBLEMS, findProblem } from "./problem/find.ts";
import type { Problem } from "./problem/problem.ts";
import { type OutputOptions, requireWritableOutputs, writeOutputs } from "./report/outputs.ts";
import { statementText } from "./report/statement-text.ts";
import { PLAIN } from "./report/style.ts";
import { resultText } from "./report/terminal.ts";
import { examplesOf } from "./statement/statement.ts";

export type { Verification, VerifyFinding } from "./authoring/verify/report.ts";
export type { Progress } from "./classroom/batch.ts";
export type { Grade } from "./classroom/grades/grade.ts";
export type { ClassResults, Mistake, StudentResult } from "./classroom/results.ts";
export type { FailedCall } from "./findings/failed-call.ts";
export { type Reason, VERDICTS, type Verdict } from "./findings/verdict.ts";
export type { Check } from "./judge/doctor.ts";
export type { SandboxChoice } from "./judge/open-sandbox.ts";
export type { CaseResult, Result, StressResult } from "./judge/result/result.ts";
export type { Submission, SubmittedFiles } from "./judge/submission.ts";
export { UsageError } from "./messages/errors.ts";
export type { Lang } from "./messages/lang.ts";
export { ProblemError } from "./problem/problem.ts";
export { SandboxError } from "./sandbox/sandbox.ts";
export type { Value } from "./values/value.ts";

export interface JuizOptions {
  /** The folder in which a problem's id is looked up. Default: `problems`. */
  problems?: string;
  /** Default: `required`. */
  sandbox?: SandboxChoice;
}

// Each option is named here, so that one added for Juiz's own use does not become public.
type Usual = "lang" | "seed" | "stress";
type OfClass = "course" | "roster" | "teams" | "overrides" | "similarity";
type OfRun = "jobs" | "out" | "excel" | "cache" | "refresh" | "onProgress" | "onWarning";

export type JudgeOptions = Pick<AllJudgeOptions, Usual | "reveal" | "why">;
export type GradeOptions = Pick<ClassOptions & OutputOptions, Usual | "why" | OfClass | OfRun>;
export type VerifyOptions = Pick<AllVerifyOptions, Usual | "mutate">;

export interface ShowOptions {
  lang?: Lang;
  /** The id of the programming language for the signature and the examples. */
  language?: string;
}

/** A grader with warm processes. Wherever a method takes a `problem`, that is a folder or an id, and is read once. */
export interface Juiz {
  /** Judges a file, several files, a folder or a zip, given by their paths; or files given by their contents. Calls may overlap. */
  judge(
    problem: string,
    submission: string | string[] | Submission | SubmittedFiles,
    options?: JudgeOptions,
  ): Promise<Result>;
  /** Grades a class. With `out`, it also writes the files of `juiz grade`. */
  grade(submissions: string, options?: GradeOptions): Promise<ClassResults>;
  /** A problem's statement, as plain text. */
  show(problem: string, options?: ShowOptions): Promise<string>;
  /** Checks a problem, reading its files afresh. A fault in it is in the answer, and is not thrown. */
  verify(problem: string, options?: VerifyOptions): Promise<Verification>;
  /** Ends the warm processes, which otherwise keep Node running. */
  close(): Promise<void>;
}

export async function openJuiz({ problems = DEFAULT_PROBLEMS, sandbox }: JuizOptions = {}): Promise<Juiz> {
  const judge = await Judge.open(sandbox);
  const loaded = new Map<string, Problem>();
  const load = (name: string): Problem => {
    const folder = findProblem(name, problems);
    const problem = loaded.get(folder) ?? loadProblem(folder);
    loaded.set(folder, problem);
    return problem;
  };
  return {
    async judge(name, submission, options) {
      const problem = load(name);
      const result = await judge.judge(
        problem,
        typeof submission === "string" || Array.isArray(submission)
          ? await readHandedIn([submission].flat(), problem)
          : submission,
        options,
      );
      return options?.reveal ? { ...result, exam: undefined } : forStudent(result, options?.lang ?? "en");
    },
    async grade(submissions, options = {}) {
      if (options.out !== undefined) requireWritableOutputs(options.out);
      return gradeClass(judge, submissions, problems, options, async (graded, sourceOf) => {
        if (options.out !== undefined) await writeOutputs(options.out, graded, sourceOf, options);
        return graded;
      });
    },
    async show(name, { lang = "en", language } = {}) {
      const problem = load(name);
      const examples = await examplesOf(await judge.answerKey(problem, { stress: false }));
      return statementText(problem, examples, statementLanguage(problem, language), lang, PLAIN);
    },
    verify: async (name, options) => verifyProblem(judge, findProblem(name, problems), options),
    close: () => judge.close(),
  };
}

/** A result as its student reads it, in plain text. */
export function explain(result: Result, lang: Lang = "en"): string {
  return resultText(result, lang);
}

/** Proves the sandbox and each language with real runs. */
export function doctor({ lang }: { lang?: Lang } = {}): Promise<Check[]> {
  return diagnose(lang);
}
