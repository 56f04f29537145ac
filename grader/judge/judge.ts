import { typescript } from "../languages/javascript/index.ts";
import { type Language, ToolchainMissing } from "../languages/language.ts";
import { inexpressible, languageById, languagesOf } from "../languages/languages.ts";
import { python } from "../languages/python/index.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { folderHolding } from "../sandbox/exposure.ts";
import type { ConfinementUnavailable, Sandbox, SandboxName } from "../sandbox/sandbox.ts";
import { VERSION } from "../support/install.ts";
import { clip } from "../values/literal.ts";
import { AnswerKey } from "./answer-key/answer-key.ts";
import { CheckerTripped } from "./assess/checker.ts";
import { openSandbox, type SandboxChoice } from "./open-sandbox.ts";
import type { Result } from "./result/result.ts";
import { score } from "./result/score.ts";
import { type Evidence, examine, noEvidence } from "./run/run-submission.ts";
import { type Admission, admit, type Submission } from "./submission.ts";
import { worded } from "./wording/wording.ts";

export interface JudgeOptions {
  /** The language of `message` and `warnings`. Default: English. */
  lang?: Lang;
  /** Picks the generated inputs. Default: 1. */
  seed?: number;
  /** Default: true. */
  stress?: boolean;
  /** Puts the details of failed hidden cases in the result. Default: false. */
  reveal?: boolean;
  /** How many cores this one submission may use; the result is the same. Default: 1. */
  jobs?: number;
}

const DEFAULT_SEED = 1;
/** The reference, the generated inputs and the hidden cases. */
const SESSIONS_WITH_STRESS = 3;

/** Judges submissions, any number at once. It keeps processes warm and answers worked out until it is closed. */
export class Judge {
  private readonly keys = new Map<Problem, Map<number | undefined, Promise<AnswerKey>>>();

  private constructor(
    private readonly sandbox: Sandbox,
    /** Why submissions run unconfined although confinement was preferred. */
    readonly fellBack?: ConfinementUnavailable,
  ) {}

  static async open(sandbox: SandboxChoice = "required"): Promise<Judge> {
    const opened = await openSandbox(sandbox);
    return new Judge(opened.sandbox, opened.fellBack);
  }

  get sandboxName(): SandboxName {
    return this.sandbox.name;
  }

  /** Throws a `ProblemError` for a fault in the problem. A fault of the judge or the machine is a result. */
  async judge(problem: Problem, submission: Submission, options: JudgeOptions = {}): Promise<Result> {
    checkLanguages(problem);
    const admission = admit(submission, problem);
    if (admission.refusal) return this.result(problem, admission, noEvidence(admission.refusal), options);
    try {
      const { language, text } = admission;
      const { runtime } = await language.toolchain();
      await this.refuseIfReadable(problem.folder, [language]);
      const useSpareCore = (options.jobs ?? 1) > 1;
      if (useSpareCore && problem.stress && seedOf(options) !== undefined) this.sandbox.foresee?.(SESSIONS_WITH_STRESS);
      const key = await this.answerKey(problem, options);
      const evidence = await examine(language, text, key, {
        sandbox: this.sandbox,
        reveal: options.reveal ?? false,
        useSpareCore,
      }).catch((error) => Promise.reject(error instanceof CheckerTripped ? new Error(error.summary) : error));
      return this.result(problem, admission, evidence, options, runtime);
    } catch (error) {
      if (error instanceof ProblemError || error instanceof UsageError) throw error;
      return this.failed(problem, submission, error, options);
    }
  }

  /** The result for a submission that could not be judged, through no fault of its own. */
  failed(problem: Problem, submission: Submission, error: unknown, options: JudgeOptions = {}): Result {
    const detail = clip(error instanceof Error ? error.message : String(error), 2000);
    const missing =
      error instanceof ToolchainMissing ? { program: error.program, debianPackage: error.debianPackage } : undefined;
    return this.result(
      problem,
      admit(submission, problem),
      noEvidence({ kind: "judge-fault", detail, missing }),
      options,
    );
  }

  answerKey(problem: Problem, options: JudgeOptions = {}): Promise<AnswerKey> {
    checkLanguages(problem);
    const seed = seedOf(options);
    const bySeed = this.keys.get(problem) ?? new Map<number | undefined, Promise<AnswerKey>>();
    this.keys.set(problem, bySeed);
    let key = bySeed.get(seed);
    if (!key) {
      key = this.refuseIfReadable(problem.folder, [python, typescript]).then(() =>
        AnswerKey.prepare(problem, this.sandbox, seed),
      );
      bySeed.set(seed, key);
      // A fault of the problem's will come again, and the machine's may not.
      key.catch((error) => error instanceof ProblemError || bySeed.delete(seed));
    }
    return key;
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
    const keys = [...(this.keys.get(problem)?.values() ?? [])];
    this.keys.delete(problem);
    await Promise.allSettled(keys.map(async (key) => (await key).close()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.keys.keys()].map((problem) => this.forget(problem)));
    await this.sandbox.close();
  }

  private result(
    problem: Problem,
    admission: Admission,
    evidence: Evidence,
    options: JudgeOptions,
    runtime: string | null = null,
  ): Result {
    const {
      verdict,
      reason,
      message,
      line,
      score: total,
      ...rest
    } = worded(score(problem, evidence, seedOf(options)), options.lang ?? "en");
    return {
      schema: 1,
      problem: problem.id,
      language: admission.language?.id ?? null,
      verdict,
      reason,
      message,
      line,
      score: total,
      maxScore: 100,
      ...rest,
      judgedWith: {
        juiz: VERSION,
        runtime,
        sandbox: this.sandbox.name,
        sourceHash: admission.sourceHash,
        problemHash: problem.hash,
      },
    };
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
