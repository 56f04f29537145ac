import type { Translated } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Service } from "../service.ts";
import { selected } from "../submissions/rejudge.ts";

export interface ProblemState {
  id: string;
  /** These three are of the version in service, and null if none has ever worked. */
  title: Translated | null;
  visibility: Problem["visibility"] | null;
  version: string | null;
  /** What is wrong with its files as they are now. */
  fault: string | null;
  removed: boolean;
  submissions: number;
  waiting: number;
  /** Judged with an older version, and not waiting to be judged again. */
  outdated: number;
  /** The judge failed on their latest judging. */
  failed: number;
}

export async function problemStates({ db, registry }: Service): Promise<ProblemState[]> {
  const count = async (query: ReturnType<typeof selected>): Promise<Map<string, number>> => {
    const counted = query.select(({ fn }) => ["problem", fn.countAll().as("count")]).groupBy("problem");
    return new Map((await counted.execute()).map((row) => [row.problem, Number(row.count)]));
  };
  const all = await count(selected(db, {}));
  const waiting = await count(selected(db, {}).where("finishedAt", "is", null));
  const outdated = await count(selected(db, { only: "outdated" }).where("status", "=", "done"));
  const failed = await count(selected(db, { only: "failed" }));
  const served = new Map((await registry.all()).map(({ problem }) => [problem.id, problem]));
  const rows = await db.selectFrom("problems").select(["id", "version", "fault", "removed"]).orderBy("id").execute();
  return rows.map(({ id, removed, ...row }) => ({
    id,
    title: served.get(id)?.title ?? null,
    visibility: served.get(id)?.visibility ?? null,
    ...row,
    removed: removed === 1,
    submissions: all.get(id) ?? 0,
    waiting: waiting.get(id) ?? 0,
    outdated: outdated.get(id) ?? 0,
    failed: failed.get(id) ?? 0,
  }));
}
