import { basename, resolve } from "node:path";
import type { Judge } from "../../judge/judge.ts";
import { loadProblem } from "../../load/load.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { UsageError } from "../../messages/errors.ts";
import type { Lang } from "../../messages/lang.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import { checkStatement } from "../../statement/assets.ts";
import { checkBannedList } from "./bans.ts";
import { checkChance } from "./chance.ts";
import { checkCodeRules, checkRulesKept } from "./code-rules.ts";
import { checkExplaining } from "./explaining.ts";
import { checkFiles } from "./files.ts";
import { checkInputs, checkSharedIntegers } from "./generated.ts";
import { checkGivenCode } from "./given.ts";
import { checkHints } from "./hints.ts";
import { askIfLegal } from "./legal-inputs.ts";
import { checkLineEnds } from "./line-ends.ts";
import { checkMemoryRules } from "./memory-rules.ts";
import { checkUnusedFiles, tryChecker } from "./own-files.ts";
import { checkRecordClasses } from "./records.ts";
import { checkBans, checkPictures, checkReference, tryReference } from "./reference.ts";
import { checkKinds } from "./remarks.ts";
import { finding, type Verification, type VerifyFinding } from "./report.ts";
import { checkSolution } from "./solutions.ts";
import { checkSolvable } from "./solvable.ts";
import { checkStrayHooks } from "./stray-hooks.ts";
import { checkStrength } from "./strength.ts";
import { checkExamples, checkTranslations } from "./texts.ts";
import { checkTime } from "./time.ts";
import { trySolution, type VerifyContext } from "./tried.ts";

export interface VerifyOptions {
  /** The language of the findings. Default: English. */
  lang?: Lang;
  seed?: number;
  stress?: boolean;
  jobs?: number;
  /** Also measures the cases against mutants of the reference. Default: false. */
  mutate?: boolean;
  /** It is told all that has been found so far, after each check. */
  onProgress?: (findings: VerifyFinding[]) => void;
}

/** Checks the problem in a folder. Whatever is wrong with it is in the answer, so that other problems can follow. */
export async function verifyProblem(judge: Judge, folder: string, options: VerifyOptions = {}): Promise<Verification> {
  const say = catalogue(options.lang ?? "en").verify;
  const findings: VerifyFinding[] = [];
  const ended = (status: Verification["status"]): Verification => ({
    problem: basename(resolve(folder)).normalize(),
    status,
    findings,
  });
  let problem: Problem | undefined;
  try {
    problem = loadProblem(folder);
    for await (const found of checks({ judge, problem, options, say })) {
      findings.push(...found);
      options.onProgress?.(findings);
    }
    if (findings.some(({ level }) => level === "fault")) return ended("faulty");
    if (!options.mutate || !problem.referenceFile) return ended("verified");
    const mutated = await checkStrength({ judge, problem, options, say });
    findings.push(...mutated.findings);
    return { ...ended("verified"), strength: mutated.strength };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (!(error instanceof ProblemError)) {
      findings.push(finding("judge", "fault", say.unfinished(error instanceof Error ? error.message : String(error))));
      return ended("failed");
    }
    findings.push(finding(problem ? "answers" : "format", "fault", error.reason, error));
    return ended(problem ? "faulty" : "invalid");
  } finally {
    if (problem) await judge.forget(problem);
  }
}

/** A `ProblemError` ends the checks, and those before it stand. */
async function* checks(context: VerifyContext): AsyncGenerator<VerifyFinding[]> {
  const { judge, problem, options } = context;
  yield checkUnusedFiles(context);
  yield checkStrayHooks(context);
  yield checkRecordClasses(context);
  checkStatement(problem);
  yield checkExamples(context);
  yield checkTranslations(context);
  yield checkLineEnds(context);
  yield checkBannedList(context);
  yield checkCodeRules(context);
  const key = await judge.answerKey(problem, options);
  await tryChecker(key);
  yield checkInputs(context, key);
  yield await checkExplaining(context, key);
  yield checkFiles(context, key);
  yield checkChance(context, key);
  yield checkSharedIntegers(context);
  yield await checkSolvable(context, key);
  const reference = await tryReference(context, key);
  yield checkReference(context, reference);
  yield await checkBans(context);
  yield await checkPictures(key);
  const solutions = [];
  for (const solution of problem.solutions) {
    const tried = await trySolution(context, solution);
    solutions.push(tried);
    yield checkSolution(context, tried);
  }
  yield checkKinds(context, key, solutions);
  yield await checkRulesKept(context, solutions);
  yield checkMemoryRules(context, reference ? [reference, ...solutions] : solutions);
  yield checkGivenCode(context, reference ? [reference, ...solutions] : solutions);
  yield checkHints(context, solutions);
  yield await checkTime(context, key, reference ? [reference, ...solutions] : solutions);
  yield askIfLegal(context, key);
}
