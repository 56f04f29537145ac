import type { Language } from "../languages/language.ts";
import { inexpressible, languageById, languagesOf } from "../languages/languages.ts";
import type { Sources } from "../languages/sources.ts";
import { closeParser } from "../languages/syntax/ask.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { folderHolding } from "../sandbox/exposure.ts";
import type { ConfinementUnavailable, Sandbox, SandboxName } from "../sandbox/sandbox.ts";
import { PromiseCache } from "../support/promise-cache.ts";
import { runWithoutBadGuesses } from "./admission/without-guesses.ts";
import { AnswerKey } from "./answer-key/answer-key.ts";
import { CheckerFailedOnAnswer } from "./assess/checker.ts";
import { openSandbox, type SandboxChoice } from "./open-sandbox.ts";
import type { Evidence } from "./result/evidence.ts";
import { noEvidence } from "./result/evidence.ts";
import { judgeFault, makeResult } from "./result/make-result.ts";
import type { Result } from "./result/result.ts";
import { score } from "./result/score.ts";
import type { ExampleVerdict } from "./run/case-run.ts";
import { runSubmission } from "./run/run-submission.ts";
import type { Admitted } from "./submission.ts";
import { type Admission, admit, type Submission, type SubmittedFiles } from "./submission.ts";
import { findWhy } from "./why/why.ts";

export interface JudgeOptions {
  /** The language of `message` and `warnings`. Default: English. */
  lang?: Lang;
  /** Picks the generated inputs. Default: 1. */
  seed?: number;
  /** Default: true. */
  stress?: boolean;
  /** Puts the details of failed hidden cases in the result. Default: false. */
  reveal?: boolean;
  /** Adds `why` to a result that failed on an input which its student may see. It takes some seconds. Default: false. */
  why?: boolean;
  /** How many cores this one submission may use; the result is the same. Default: 1. */
  jobs?: number;
  /** Is told each example's verdict as it comes, before the result. A judging that starts again tells them again. */
  onExample?(example: ExampleVerdict): void;
}

const DEFAULT_SEED = 1;
/** How many edits of one submission are tried at once, at most. */
const MOST_AT_WHY = 4;

/** Judges submissions, any number at once. It keeps processes warm and answers worked out until it is closed. */
export class Judge {
  private readonly keys = new Map<Problem, PromiseCache<number | undefined, AnswerKey>>();

  private constructor(
    /** Also for any other work that reads a student's or a problem's code. It is closed with the judge. */
    readonly sandbox: Sandbox,
    /** Why submissions run unconfined although confinement was preferred. */
    readonly fellBack?: ConfinementUnavailable,
  ) {}

  /** `sessions` hints how many will soon be open at once, and changes nothing but speed. */
  static async open(sandbox: SandboxChoice = "required", sessions = 1): Promise<Judge> {
    const opened = await openSandbox(sandbox, sessions);
    return new Judge(opened.sandbox, opened.fellBack);
  }

  get sandboxName(): SandboxName {
    return this.sandbox.name;
  }

  /** Throws a `ProblemError` for a fault in the problem. A fault of the judge or the machine is a result. */
  async judge(problem: Problem, submission: Submission | SubmittedFiles, options: JudgeOptions = {}): Promise<Result> {
    checkLanguages(problem);
    const admission = admit(submission, problem);
    if (admission.refusal) return this.result(problem, admission, noEvidence(admission.refusal), options);
    return this.judgeCode(problem, admission, options);
  }

  /** Judges code as it is, without asking whether students may hand it in. `verify` judges the reference in this way. */
  async judgeCode(
    problem: Problem,
    admitted: Admitted,
    options: JudgeOptions = {},
    { isReference = false } = {},
  ): Promise<Result> {
    const { language, sources, guesses = [] } = admitted;
    try {
      const { runtime } = await language.toolchain();
      await this.refuseIfReadable(problem.folder, [language]);
      const useSpareCore = (options.jobs ?? 1) > 1;
      const key = await this.answerKey(problem, options);
      const runOptions = { reveal: options.reveal ?? false, useSpareCore, isReference, onExample: options.onExample };
      const run = (some: Sources): Promise<Evidence> => runSubmission({ language, sources: some }, key, runOptions);
      const evidence = await runWithoutBadGuesses(sources, guesses, run).catch((error) =>
        Promise.reject(error instanceof CheckerFailedOnAnswer ? new Error(error.summary) : error),
      );
      const result = this.result(problem, admitted, evidence, options, runtime);
      const why = options.why ? await findWhy(result, key, Math.min(options.jobs ?? 1, MOST_AT_WHY)) : undefined;
      return why ? { ...result, why } : result;
    } catch (error) {
      if (error instanceof ProblemError || error instanceof UsageError) throw error;
      return this.result(problem, admitted, noEvidence(judgeFault(error)), options);
    }
  }

  /** The result for a submission that could not be judged, through no fault of its own. */
  failed(problem: Problem, submission: Submission, error: unknown, options: JudgeOptions = {}): Result {
    return this.result(problem, admit(submission, problem), noEvidence(judgeFault(error)), options);
  }

  /** It is kept for later submissions. A failure is not kept, because even a reference's may be of a busy moment. */
  answerKey(problem: Problem, options: JudgeOptions = {}): Promise<AnswerKey> {
    checkLanguages(problem);
    const seed = seedOf(options);
    const bySeed = this.keys.get(problem) ?? new PromiseCache();
    this.keys.set(problem, bySeed);
    return bySeed.get(seed, async () => {
      await this.refuseIfReadable(
        problem.folder,
        languagesOf().filter(({ isRequired }) => isRequired),
      );
      return AnswerKey.prepare(problem, this.sandbox, seed);
    });
  }

  /** Throws if submissions could read this path, because it lies in the folders of one of these toolchains. */
  async refuseIfReadable(path: string, languages = languagesOf()): Promise<void> {
    if (this.sandbox.name === "portable") return;
    const readable = (await Promise.all(languages.map(readablePaths))).flat();
    const granted = folderHolding(path, readable);
    if (granted) throw new UsageError((say) => say.usage.readable(path, granted));
  }

  /** Lets go of all that was worked out for a problem. */
  async forget(problem: Problem): Promise<void> {
    const keys = this.keys.get(problem)?.values() ?? [];
    this.keys.delete(problem);
    await Promise.allSettled(keys.map(async (key) => (await key).close()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.keys.keys()].map((problem) => this.forget(problem)));
    await closeParser(this.sandbox);
    await this.sandbox.close();
  }

  private result(
    problem: Problem,
    admission: Admission,
    evidence: Evidence,
    options: JudgeOptions,
    runtime: string | null = null,
  ): Result {
    const { files } = admission;
    return makeResult(
      { ...score(problem, evidence, seedOf(options)), ...(files && { files }) },
      {
        problem: problem.id,
        language: admission.language?.id ?? null,
        lang: options.lang ?? "en",
        runtime,
        sandbox: this.sandbox.name,
        sourceHash: admission.sourceHash,
        problemHash: problem.hash,
      },
    );
  }
}

export function seedOf({ seed = DEFAULT_SEED, stress = true }: JudgeOptions): number | undefined {
  return stress ? seed : undefined;
}

function readablePaths(language: Language): Promise<string[]> {
  return language.toolchain().then(
    ({ readable }) => readable,
    () => [],
  );
}

function checkLanguages(problem: Problem): void {
  const { languages = [], limits, languagesPlace, folder } = problem;
  for (const language of languagesOf(problem).filter(({ id }) => languages.includes(id))) {
    const lack = inexpressible(language, problem);
    if (!lack) continue;
    const cause = `languages: ${lack.call} needs ${lack.type}, which ${lack.language} cannot express. Remove ${language.id}, or change the signature.`;
    throw new ProblemError(languagesPlace ?? { file: folder }, cause);
  }
  const unknown = [...languages, ...Object.keys(limits.timeMsByLanguage ?? {})].find(
    (id) => !languageById(id, problem),
  );
  if (unknown === undefined) return;
  const known = languagesOf(problem)
    .map(({ id }) => id)
    .join(", ");
  throw new ProblemError(languagesPlace ?? { file: folder }, `languages: expected one of ${known}, found ${unknown}.`);
}
