// Previewing, verifying, hardening and publishing are jobs of the queue, so a problem's code runs only in a worker's sandbox.

import { randomUUID } from "node:crypto";
import type { Lang } from "../../messages/lang.ts";
import type { Scope } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import { can } from "../courses/permissions.ts";
import { storeVersion } from "../problems/versions.ts";
import { addJob } from "../queue/jobs.ts";
import type { Service } from "../service.ts";
import type { CheckKind } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { Status } from "../storage/tables.ts";
import { takeTurn } from "../submissions/submit.ts";
import type { CheckOutcome, CheckProgress } from "./check.ts";
import { CHECK_JOB } from "./check.ts";
import { lockCourse, MAIN_FILE, refuseAuthor } from "./working-copy.ts";
import { refuseOwnLanguages, workingSnapshot } from "./working-snapshot.ts";

export interface CheckView {
  id: string;
  kind: CheckKind;
  status: Status;
  version: string;
  progress: CheckProgress;
  outcome: CheckOutcome | null;
}

export async function startCheck(
  service: Service,
  actor: Actor,
  problem: string,
  kind: CheckKind,
  lang: Lang,
): Promise<string> {
  const { db, queue, judge } = service;
  const isTrusted = can(actor, "administer");
  if (judge.sandboxName === "portable" && !isTrusted) throw refuseAuthor("forbidden", (say) => say.unconfined);
  const snapshot = await workingSnapshot(service, actor, problem);
  refuseOwnLanguages(snapshot);
  await storeVersion(db, snapshot);
  const courseId = actor.course.id;
  const id = CHECK_JOB + randomUUID();
  const job = await db.transaction().execute(async (tx) => {
    await lockCourse(tx, actor);
    // One at a time, so that a course cannot take every worker, and an older version cannot be published over a newer.
    if ((await readChecks(tx, actor, problem)).some(({ status }) => status !== "done"))
      throw refuseAuthor("conflict", (say) => say.isBusy);
    const files = { filename: MAIN_FILE, source: Buffer.alloc(0), others: null };
    const order = {
      id,
      courseId,
      owner: actor.user.id,
      turn: await takeTurn(tx, actor),
      version: snapshot.hash,
      ...files,
    };
    const queued = await addJob(tx, { ...order, options: { check: { kind, problem, lang, isTrusted } } });
    await tx.insertInto("checks").values({ id, courseId, problem, kind, progress: null }).execute();
    return queued;
  });
  queue.announce([job]);
  return id;
}

/** The problem's latest, or the one with the id `only`. A check is kept for two days. */
export async function readChecks(db: Db, { course }: Scope, problem: string, only?: string): Promise<CheckView[]> {
  const rows = await db
    .selectFrom("checks")
    .innerJoin("jobs", "jobs.id", "checks.id")
    .select(["checks.id", "kind", "status", "version", "progress", "result"])
    .where("checks.courseId", "=", course.id)
    .where("problem", "=", problem)
    .$if(only !== undefined, (query) => query.where("checks.id", "=", only ?? ""))
    .orderBy("queuedAt", "desc")
    .limit(1)
    .execute();
  return rows.map(({ progress, result, ...row }) => ({
    ...row,
    progress: JSON.parse(progress ?? '{"findings":[]}'),
    outcome: JSON.parse(result ?? "null"),
  }));
}
