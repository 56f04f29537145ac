import type { Judge } from "../../judge/judge.ts";
import type { Result } from "../../judge/result.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Log } from "../log.ts";
import { examplesOnly } from "../problems/catalogue.ts";
import type { Versions } from "../problems/versions.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf } from "../storage/tables.ts";
import { finishJob, type Job, type JobOptions, startJob } from "./jobs.ts";
import { unloadable } from "./unloadable.ts";

/** A job whose workers have died this many times may be what kills them. */
export const MOST_ATTEMPTS = 4;
/** Each holds its answer key in memory. */
const MOST_PROBLEMS = 24;

/** Judges jobs, with the same judge as the command line. */
export class Worker {
  /** The last used comes last. */
  private readonly problems = new Map<string, Promise<Problem>>();

  constructor(
    private readonly db: Db,
    private readonly versions: Versions,
    private readonly judge: Judge,
    private readonly log: Log,
  ) {}

  /** Throws only if the job is still unfinished, and the queue then offers it again. */
  async run(id: string): Promise<void> {
    const job = await startJob(this.db, id);
    if (!job) return;
    const result = await this.resultOf(job);
    const kept = await finishJob(this.db, job, result);
    const { submissionId, attempts } = job;
    this.log("info", "judged", {
      job: id,
      submissionId,
      problem: result.problem,
      verdict: result.verdict,
      attempts,
      kept,
    });
  }

  private async resultOf(job: Job): Promise<Result> {
    const { examplesOnly: isExamples = false, ...options }: JobOptions = JSON.parse(job.options);
    const submission = { filename: job.filename, source: bytesOf(job.source) };
    let problem: Problem;
    try {
      problem = await this.problem(job.version, isExamples);
    } catch (error) {
      this.log("error", "unloadable", { job: job.id, version: job.version, error });
      return unloadable(this.db, job, this.judge.sandboxName, error);
    }
    const failed = (error: unknown): Result => this.judge.failed(problem, submission, error, options);
    if (job.attempts > MOST_ATTEMPTS) return failed(`set aside: ${MOST_ATTEMPTS} workers ended while they judged it`);
    const first = await this.judge.judge(problem, submission, options).catch(failed);
    // The machine's faults often pass.
    return first.score === null ? this.judge.judge(problem, submission, options).catch(failed) : first;
  }

  private problem(version: string, isExamples: boolean): Promise<Problem> {
    const key = `${version} ${isExamples}`;
    const problem =
      this.problems.get(key) ?? this.versions.load(version).then((whole) => (isExamples ? examplesOnly(whole) : whole));
    this.problems.delete(key);
    this.problems.set(key, problem);
    problem.catch(() => this.problems.delete(key));
    for (const [oldKey, old] of [...this.problems].slice(0, -MOST_PROBLEMS)) {
      this.problems.delete(oldKey);
      old.then((one) => this.judge.forget(one)).catch(() => {});
    }
    return problem;
  }
}
