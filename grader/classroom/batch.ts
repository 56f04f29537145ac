import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { problemFingerprint } from "../judge/answer-key/fingerprint.ts";
import { type Judge, type JudgeOptions, seedOf } from "../judge/judge.ts";
import type { Result } from "../judge/result/result.ts";
import { admit, type Submission } from "../judge/submission.ts";
import { worded } from "../judge/wording/wording.ts";
import { UsageError } from "../messages/errors.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { inParallel } from "../support/in-parallel.ts";
import { PromiseCache } from "../support/promise-cache.ts";
import { sha256 } from "../support/text.ts";
import type { ResultCache } from "./cache.ts";
import { type HandedIn, submissionOf } from "./intake/intake.ts";
import type { StudentResult } from "./results.ts";

export interface BatchOptions extends Pick<JudgeOptions, "lang" | "seed" | "stress" | "why"> {
  /** How many submissions to judge at once. Default: one for each core. */
  jobs?: number;
  onProgress?(progress: Progress): void;
}

export interface Progress {
  done: number;
  all: number;
  /** How many of those done needed no judging. */
  cached: number;
}

/** Other machines that do the judging. */
export interface Workers {
  /** How many submissions to keep with them. */
  atOnce: number;
  mustConfine: boolean;
  judge(problem: Problem, submission: Submission, options: JudgeOptions): Promise<Judged>;
}

interface Judged {
  result: Result;
  /** Whether the cache may keep it. */
  isReusable: boolean;
}

interface Task {
  handed: HandedIn;
  problem: Problem;
  key?: string;
  sourceHash?: string;
  result?: Result;
}

/** Judges a class's files. No submission can stop the rest; a faulty problem stops the run before it starts. */
export class Batch {
  private readonly fingerprints = new PromiseCache<Problem, string>();
  /** By key, so that identical files are judged once. */
  private readonly started = new Map<string, Promise<Result>>();
  private readonly options: JudgeOptions;

  constructor(
    private readonly judge: Judge,
    private readonly settings: BatchOptions,
    private readonly cache?: ResultCache,
    private readonly workers?: Workers,
  ) {
    this.options = { lang: settings.lang, seed: settings.seed, stress: settings.stress, why: settings.why };
  }

  async run(files: HandedIn[], problems: Problem[]): Promise<StudentResult[]> {
    const tasks: Task[] = files.map((handed) => ({
      handed,
      problem: problems.find(({ id }) => id === handed.problem) as Problem,
    }));
    const { jobs = availableParallelism() } = this.settings;
    await inParallel(tasks, jobs, (task) => this.lookUp(task));
    const waiting = tasks.filter(({ result }) => !result);
    const progress = { done: tasks.length - waiting.length, all: tasks.length, cached: tasks.length - waiting.length };
    this.settings.onProgress?.({ ...progress });
    await inParallel([...new Set(waiting.map(({ problem }) => problem))], jobs, (problem) =>
      this.checkProblem(problem),
    );
    const judge = async (task: Task): Promise<void> => {
      task.result = await this.resultOf(task);
      progress.done++;
      this.settings.onProgress?.({ ...progress });
    };
    await inParallel(waiting, this.workers?.atOnce ?? jobs, judge);
    return tasks.map(({ handed: { read, readAll, problem, ...facts }, result }) => ({
      ...(result as Result),
      ...facts,
    }));
  }

  private async lookUp(task: Task): Promise<void> {
    const { problem } = task;
    try {
      const { language, sourceHash, files, refusal } = admit(await submissionOf(task.handed), problem);
      // This machine's compilers and sandbox say nothing of the workers'.
      const { runtime, packages } = (this.workers ? undefined : await language?.toolchain()) ?? {};
      const place = this.workers ? ["workers", this.workers.mustConfine] : this.judge.sandboxName;
      const fingerprint = await this.fingerprints.get(problem, () => problemFingerprint(problem, this.judge.sandbox));
      const parts = [fingerprint, seedOf(this.options), place, ...(this.options.why ? ["why"] : [])];
      task.sourceHash = sourceHash;
      // The file's name counts too, because a result names the file in which an error lies.
      const name = basename(task.handed.file);
      task.key = sha256(
        JSON.stringify([...parts, language?.id, runtime, packages, files ?? name, sourceHash, refusal]),
      );
    } catch {
      // With no key it is judged, and that reports whatever is wrong.
      return;
    }
    const cached = this.cache?.get(task.key);
    task.result = cached && worded(cached, this.options.lang ?? "en");
  }

  private async checkProblem(problem: Problem): Promise<void> {
    try {
      await this.judge.answerKey(problem, this.options);
    } catch (error) {
      if (error instanceof ProblemError || error instanceof UsageError) throw error;
    }
  }

  private resultOf(task: Task): Promise<Result> {
    const { key } = task;
    if (key === undefined) return this.judgeTwice(task);
    const result = this.started.get(key) ?? this.judgeTwice(task);
    this.started.set(key, result);
    return result;
  }

  /** The machine's faults often pass, so one of them earns a second try. */
  private async judgeTwice(task: Task): Promise<Result> {
    const first = await this.judgeOnce(task);
    const { result, isReusable } =
      first.result.verdict === "requires-reevaluation" ? await this.judgeOnce(task) : first;
    // The file may have changed since its key was worked out.
    const isOfThatFile = result.judgedWith.sourceHash === task.sourceHash;
    if (task.key && isReusable && isOfThatFile && !mayDependOnTheMachine(result)) this.cache?.set(task.key, result);
    return result;
  }

  private async judgeOnce(task: Task): Promise<Judged> {
    let submission: Submission = { filename: task.handed.file, source: "" };
    try {
      submission = await submissionOf(task.handed);
      if (!this.workers)
        return { result: await this.judge.judge(task.problem, submission, this.options), isReusable: true };
      const { result, isReusable } = await this.workers.judge(task.problem, submission, this.options);
      return { result: worded(result, this.options.lang ?? "en"), isReusable };
    } catch (error) {
      return { result: this.judge.failed(task.problem, submission, error, this.options), isReusable: false };
    }
  }
}

/** Whether another moment might give another result. A busy machine can bring about any timeout, and cut stress short. */
function mayDependOnTheMachine({ verdict, finding, cases, stress, notices }: Result): boolean {
  const verdicts = [verdict, ...[...cases, ...(stress?.functions ?? [])].map((run) => run.verdict)];
  return (
    verdicts.some((one) => one === "requires-reevaluation" || one === "time-limit-exceeded") ||
    (finding.kind === "compiler-limit" && finding.limit === "time") ||
    notices.some(({ kind }) => kind === "stress-cut-short")
  );
}
