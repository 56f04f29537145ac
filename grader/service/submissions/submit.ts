import { randomUUID } from "node:crypto";
import { DAY } from "../../classroom/grades/clock.ts";
import type { SubmittedFile } from "../../judge/admission/pool.ts";
import type { Lang } from "../../messages/lang.ts";
import { isStaff, lockUser, type User } from "../accounts/users.ts";
import type { Visitor } from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { TextFile } from "../drafts/draft.ts";
import { readableProblem } from "../problems/readable.ts";
import { addJob } from "../queue/jobs.ts";
import { refuse } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { toStored } from "../storage/stored-files.ts";
import { flag, fromNow } from "../storage/tables.ts";
import { countsSentence, placementNotice, placeOf, refusePlace } from "./placement.ts";
import { acceptedWork, asTextFiles } from "./work.ts";

export interface NewSubmission {
  problem: string;
  /** At least one. Any may be a zip. */
  files: SubmittedFile[];
  /** By default the first to close. Work that is too late for a named one is refused, not taken as practice. */
  assignment?: string;
  /** It must count in no assignment, and is refused if one has the problem now. */
  practice?: boolean;
}

/** For each student, runs of the examples included. They are by account, because a lab may share one address. */
export const MOST_WAITING = 100;
const MOST_IN_A_DAY = 2000;

export interface Receipt {
  id: string;
  /** Null for practice. */
  assignment: string | null;
  /** The same, in words. */
  notice: string;
}

/** Stores a submission for good. */
export async function submit(
  service: Service,
  visitor: Visitor,
  work: NewSubmission,
  lang: Lang,
  id: string,
): Promise<Receipt> {
  const { problem, version, access } = await readableProblem(service, visitor, work.problem);
  const counted = isStaff(visitor.user) ? undefined : placeOf(access, work);
  const files = toStored(await acceptedWork(work.files, problem));
  const assignmentId = counted?.assignment.id ?? null;
  const { user, address, at: receivedAt } = visitor;
  const placed = { assignmentId, meantAsPractice: flag(work.practice ?? false) };
  const jobId = randomUUID();
  const job = await service.db.transaction().execute(async (tx) => {
    const turn = await takeTurn(tx, user);
    if (counted) await checkAttempts(tx, user, counted.assignment, problem.id);
    await tx
      .insertInto("submissions")
      .values({ id, userId: user.id, problem: problem.id, ...placed, ...files, address, receivedAt, jobId })
      .execute();
    return addJob(tx, { id: jobId, owner: user.id, turn, submissionId: id, version, ...files });
  });
  service.queue.announce([job]);
  return { id, assignment: assignmentId, notice: placementNotice(access, counted, lang) };
}

/** The receipt of a submission that is stored already, for a request that was sent again. */
export async function receiptOf(db: Db, id: string, lang: Lang): Promise<Receipt | undefined> {
  const found = await db
    .selectFrom("submissions")
    .leftJoin("assignments", "assignments.id", "submissions.assignmentId")
    .select(["assignmentId", "title"])
    .where("submissions.id", "=", id)
    .executeTakeFirst();
  return found && { id, assignment: found.assignmentId, notice: countsSentence(found.title, lang) };
}

/** Runs the examples alone. It spends no attempt. */
export async function runExamples(service: Service, visitor: Visitor, work: NewSubmission, id: string): Promise<void> {
  const { problem, version, access } = await readableProblem(service, visitor, work.problem);
  if (!access.maySubmit) throw refuse("forbidden", (say) => say.closed);
  if (work.practice) placeOf(access, work);
  const files = toStored(await acceptedWork(work.files, problem));
  if (!problem.cases.some(({ example }) => example)) throw refuse("invalid", (say) => say.noExamples);
  const run = { id, owner: visitor.user.id, version, ...files, options: { examplesOnly: true } };
  const job = await service.db
    .transaction()
    .execute(async (tx) => addJob(tx, { ...run, turn: await takeTurn(tx, visitor.user) }));
  service.queue.announce([job]);
}

/** The files as they would be stored, for an editor to open. */
export async function unpackWork(
  service: Service,
  visitor: Visitor,
  work: NewSubmission,
): Promise<{ language: string; files: TextFile[] }> {
  const { problem } = await readableProblem(service, visitor, work.problem);
  const { admitted, ...submission } = await acceptedWork(work.files, problem);
  return { language: admitted.language.id, files: asTextFiles(submission) };
}

/** Counts the attempts that a student has spent. One that the judge failed on is free. */
export async function attemptsUsed(db: Db, userId: string, assignmentId: string, problem: string): Promise<number> {
  const made = await db
    .selectFrom("submissions")
    .select("verdict")
    .where((row) => row.and({ userId, assignmentId, problem }))
    .execute();
  return made.filter(({ verdict }) => verdict !== "requires-reevaluation").length;
}

/** A job goes behind everyone who has fewer waiting, so one student's flood delays only that student. */
export async function takeTurn(tx: Db, user: User): Promise<number> {
  await lockUser(tx, user.id);
  const { all, finished, last } = await tx
    .selectFrom("jobs")
    .select(({ fn, eb }) => [
      fn.countAll().as("all"),
      fn.count("finishedAt").as("finished"),
      eb.fn.max<number | null>(eb.case().when("finishedAt", "is", null).then(eb.ref("turn")).end()).as("last"),
    ])
    .where("owner", "=", user.id)
    .where("queuedAt", ">", fromNow(-DAY))
    .executeTakeFirstOrThrow();
  if (!isStaff(user) && Number(all) - Number(finished) >= MOST_WAITING)
    throw refuse("too-many", (say) => say.tooManyWaiting);
  if (!isStaff(user) && Number(all) >= MOST_IN_A_DAY) throw refuse("too-many", (say) => say.tooManyToday);
  return last === null ? 0 : last + 1;
}

async function checkAttempts(
  tx: Db,
  user: User,
  { id, title, maxAttempts }: Assignment,
  problem: string,
): Promise<void> {
  if (maxAttempts !== null && (await attemptsUsed(tx, user.id, id, problem)) >= maxAttempts)
    throw refusePlace("forbidden", (say) => say.noAttemptsLeft(title, maxAttempts));
}
