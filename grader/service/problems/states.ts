import type { Translated } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import { withholding } from "../assignments/other-exams.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import type { Scope } from "../courses/course.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { offeredProblems } from "./offered.ts";

export interface ProblemState {
  id: string;
  /** These three are of the version in service, and null if none has ever worked. */
  title: Translated | null;
  visibility: Problem["visibility"] | null;
  version: string | null;
  /** What is wrong with its files as they are now. */
  fault: string | null;
  removed: boolean;
  /** It was written on the site, in this course. */
  isOwn: boolean;
  submissions: number;
  waiting: number;
  /** Judged with an older version, and not waiting to be judged again. */
  outdated: number;
  /** The judge failed on their latest judging. */
  failed: number;
}

/** How many submissions to a problem have one version and one verdict. */
interface Tally {
  problem: string;
  version: string | null;
  verdict: string | null;
  count: number | string | bigint;
}

export async function problemStates({ db, registry }: Service, visitor: Visitor): Promise<ProblemState[]> {
  const { all, waiting, failedAgain } = await tallies(db, visitor);
  const served = new Map((await registry.all(visitor)).map(({ problem }) => [problem.id, problem]));
  const isWithheld = await withholding(db, visitor);
  const assignmentStates = await assignmentStatesOf(db, visitor);
  const rows = (await offeredProblems(db, visitor)).filter(({ id }) => {
    const problem = served.get(id);
    return !problem || !isWithheld(problem, assignmentStates);
  });
  return rows.map(({ id, removed, ...row }) => {
    const count = (some: Tally[], fits = (_: Tally) => true): number =>
      some.filter((one) => one.problem === id && fits(one)).reduce((sum, one) => sum + Number(one.count), 0);
    const isOutdated = ({ version }: Tally): boolean => version !== null && version !== row.version;
    const hasFailed = ({ verdict }: Tally): boolean => verdict === "requires-reevaluation";
    return {
      id,
      title: served.get(id)?.title ?? null,
      visibility: served.get(id)?.visibility ?? null,
      ...row,
      removed: removed === 1,
      submissions: count(all),
      waiting: count(waiting),
      outdated: Math.max(0, count(all, isOutdated) - count(waiting, isOutdated)),
      failed: Math.max(0, count(all, hasFailed) - count(waiting, hasFailed)) + count(failedAgain),
    };
  });
}

/** All submissions are counted from an index alone. Only the few that wait, or whose rejudge failed, are read. */
async function tallies(db: Db, { course }: Scope): Promise<Record<"all" | "waiting" | "failedAgain", Tally[]>> {
  const columns = ["problem", "version", "verdict"] as const;
  const all = db
    .selectFrom("submissions")
    .select(({ fn }) => [...columns, fn.countAll().as("count")])
    .groupBy(columns);
  const jobs = db.selectFrom("jobs").select(["submissionId", "jobs.id"]).where("submissionId", "is not", null);
  // The course is picked afterwards, or the database would go through all its submissions in place of the few jobs.
  const whoseJobIs = async (some: typeof jobs): Promise<Tally[]> => {
    const found = all.where((row) =>
      row(row.refTuple("id", "jobId"), "in", some.$asTuple("submissionId", "id") as never),
    );
    return (await found.select("courseId").groupBy("courseId").execute()).filter(
      ({ courseId }) => courseId === course.id,
    );
  };
  return {
    all: await all.where("courseId", "=", course.id).execute(),
    waiting: await whoseJobIs(jobs.where("finishedAt", "is", null)),
    failedAgain: await whoseJobIs(jobs.where("jobs.result", "is not", null)),
  };
}
