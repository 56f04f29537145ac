import type { Judge, JudgeOptions } from "../../judge/judge.ts";
import type { Result } from "../../judge/result/result.ts";
import type { Problem } from "../../problem/problem.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import type { CheckOrder, CheckOutcome } from "../authoring/check.ts";
import { failedCheck, finishCheck, runCheck } from "../authoring/run-check.ts";
import type { Log } from "../log.ts";
import type { JudgingStats } from "../metrics.ts";
import { examplesOnly } from "../problems/registry.ts";
import type { Versions } from "../problems/versions.ts";
import type { Db } from "../storage/database.ts";
import { Outage, retryThroughOutage } from "../storage/outage.ts";
import { fromStored } from "../storage/stored-files.ts";
import { now } from "../storage/tables.ts";
import { ExamplesSoFar } from "./examples-so-far.ts";
import { BACKGROUND_TURN, finishJob, type JobOptions, type JudgingJob, startJob } from "./jobs.ts";
import { unloadable } from "./unloadable.ts";

/** How often a job is started before it is given up, since it may be what kills its workers. */
export const MOST_ATTEMPTS = 4;
const SET_ASIDE = `set aside: ${MOST_ATTEMPTS} workers ended while they judged it`;
/** After this many, a worker takes such jobs one at a time, so that the guilty one takes no other with it. */
const SUSPECT_ATTEMPTS = 2;
/** How many problems a worker keeps loaded. Each holds its answer key in memory. */
const MOST_PROBLEMS = 24;

/** Judges jobs, with the same judge as the command line. */
export class Worker {
  private readonly problems = new PromiseCache<string, Problem>(MOST_PROBLEMS, (problem) => this.judge.forget(problem));
  private suspects: Promise<unknown> = Promise.resolve();
  private judging = 0;

  constructor(
    private readonly db: Db,
    private readonly versions: Versions,
    private readonly judge: Judge,
    private readonly log: Log,
    private readonly onJudged?: (judging: JudgingStats) => void,
    private readonly cores = 1,
  ) {}

  /** Waits out an outage. Throws only if the job is still unfinished, and the queue then offers it again. */
  async run(id: string): Promise<void> {
    const startedAt = now();
    const start = (unlessTried?: number): Promise<JudgingJob | undefined> =>
      retryThroughOutage(() => startJob(this.db, id, startedAt, unlessTried), this.log);
    const job = await start(SUSPECT_ATTEMPTS);
    if (job) return this.finish(job);
    const alone = this.suspects.then(() => start()).then((suspect) => suspect && this.finish(suspect));
    this.suspects = alone.catch(() => {});
    return alone;
  }

  private async finish(job: JudgingJob): Promise<void> {
    const { id, submissionId, attempts, turn, queuedAt } = job;
    const { check }: JobOptions = JSON.parse(job.options);
    if (check) return this.check(job, check);
    this.log("info", "judging", { job: id, submissionId, attempts });
    const began = Date.now();
    const result = await this.judgeWithProgress(job);
    const tookMs = Date.now() - began;
    const kept = await retryThroughOutage(() => finishJob(this.db, job, result), this.log);
    const { problem, verdict } = result;
    const waitedMs = Math.max(0, began - Date.parse(queuedAt));
    this.log("info", "judged", { job: id, submissionId, problem, verdict, attempts, waitedMs, tookMs, kept });
    if (kept) this.onJudged?.({ verdict, isBackground: turn >= BACKGROUND_TURN, waitedMs, tookMs });
  }

  private async check(job: JudgingJob, order: CheckOrder): Promise<void> {
    const tools = { db: this.db, versions: this.versions, judge: this.judge };
    const run = async (): Promise<CheckOutcome> =>
      job.attempts > MOST_ATTEMPTS ? failedCheck(SET_ASIDE) : runCheck(tools, job, order);
    const outcome = await retryThroughOutage(run, this.log).catch((error) => failedCheck(String(error)));
    await retryThroughOutage(() => finishCheck(this.db, job, order, outcome), this.log);
    this.log("info", "checked", { job: job.id, problem: order.problem, kind: order.kind, status: outcome.status });
  }

  /** A job may use a second core if the worker has one to spare as it starts. */
  private async judgeWithProgress(job: JudgingJob): Promise<Result> {
    const examples = new ExamplesSoFar(this.db, job.id);
    const jobs = ++this.judging < this.cores ? 2 : 1;
    try {
      return await retryThroughOutage(
        () => this.resultOf(job, { jobs, onExample: (one) => examples.add(one) }),
        this.log,
      );
    } finally {
      this.judging--;
      examples.stop();
    }
  }

  private async resultOf(job: JudgingJob, own: JudgeOptions): Promise<Result> {
    const { examplesOnly: isExamples = false, ...stored }: JobOptions = JSON.parse(job.options);
    const options = { ...stored, ...own };
    const submission = fromStored(job);
    let problem: Problem;
    try {
      problem = await this.problem(job.version, isExamples);
    } catch (error) {
      if (error instanceof Outage) throw error;
      this.log("error", "unloadable", { job: job.id, version: job.version, error });
      return unloadable(this.db, job, this.judge.sandboxName, error);
    }
    const failed = (error: unknown): Result => this.judge.failed(problem, submission, error, options);
    if (job.attempts > MOST_ATTEMPTS) return failed(SET_ASIDE);
    const first = await this.judge.judge(problem, submission, options).catch(failed);
    // A failure of the judge gets a second try, because the machine's faults often pass.
    return first.score === null ? this.judge.judge(problem, submission, options).catch(failed) : first;
  }

  private problem(version: string, isExamples: boolean): Promise<Problem> {
    return this.problems.get(`${version} ${isExamples}`, async () => {
      const whole = await this.versions.load(version);
      return isExamples ? examplesOnly(whole) : whole;
    });
  }
}
