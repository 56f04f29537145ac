import { randomUUID } from "node:crypto";
import type { Insertable } from "kysely";
import { DAY } from "../../classroom/grades/clock.ts";
import type { SubmittedFile } from "../../judge/admission/pool.ts";
import type { Lang } from "../../messages/lang.ts";
import { lockUser } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { hasTeams } from "../assignments/terms.ts";
import type { Actor } from "../courses/permissions.ts";
import { isStaff } from "../courses/permissions.ts";
import type { TextFile } from "../drafts/draft.ts";
import { readableProblem } from "../problems/readable.ts";
import type { NewJob } from "../queue/jobs.ts";
import { addJob } from "../queue/jobs.ts";
import type { QueuedJob } from "../queue/queue.ts";
import { refuse } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import type { StoredFiles } from "../storage/stored-files.ts";
import { toStored } from "../storage/stored-files.ts";
import type { Tables } from "../storage/tables.ts";
import { fromNow } from "../storage/tables.ts";
import type { Owner } from "../teams/membership.ts";
import { attemptsUsed, lockTeamOf } from "../teams/membership.ts";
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
  const counted = isStaff(visitor) ? undefined : placeOf(access, work);
  const files = toStored(await acceptedWork(work.files, problem));
  const assignmentId = counted?.assignment.id ?? null;
  const { user, course, address, at: receivedAt } = visitor;
  const row = { id, courseId: course.id, userId: user.id, problem: problem.id, assignmentId, address, receivedAt };
  const job = await service.db.transaction().execute(async (tx) => {
    const turn = await takeTurn(tx, visitor);
    const teamId =
      counted && hasTeams(counted.assignment) ? await lockTeamOf(tx, counted.assignment.id, user.id) : null;
    if (counted) await checkAttempts(tx, { userId: user.id, teamId }, counted.assignment, problem.id);
    const placed = { ...row, teamId, meantAsPractice: flag(work.practice ?? false) };
    return store(tx, placed, files, { owner: user.id, turn, version });
  });
  service.queue.announce([job]);
  return { id, assignment: assignmentId, notice: placementNotice(access, counted, receivedAt, lang) };
}

type Placed = Omit<Insertable<Tables["submissions"]>, keyof StoredFiles | "jobId">;

/** Adds a submission and its job. */
export async function store(
  tx: Db,
  row: Placed,
  files: StoredFiles,
  job: Pick<NewJob, "owner" | "turn" | "version">,
): Promise<QueuedJob> {
  const jobId = randomUUID();
  await tx
    .insertInto("submissions")
    .values({ ...row, ...files, jobId })
    .execute();
  return addJob(tx, { id: jobId, submissionId: row.id, ...job, ...files });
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
  const run = {
    id,
    courseId: visitor.course.id,
    owner: visitor.user.id,
    version,
    ...files,
    options: { examplesOnly: true },
  };
  const job = await service.db
    .transaction()
    .execute(async (tx) => addJob(tx, { ...run, turn: await takeTurn(tx, visitor) }));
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

/** A job goes behind everyone who has fewer waiting, so one student's flood delays only that student. */
export async function takeTurn(tx: Db, actor: Actor): Promise<number> {
  const { user } = actor;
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
  if (!isStaff(actor) && Number(all) - Number(finished) >= MOST_WAITING)
    throw refuse("too-many", (say) => say.tooManyWaiting);
  if (!isStaff(actor) && Number(all) >= MOST_IN_A_DAY) throw refuse("too-many", (say) => say.tooManyToday);
  return last === null ? 0 : last + 1;
}

async function checkAttempts(
  tx: Db,
  owner: Owner,
  { id, title, maxAttempts }: Assignment,
  problem: string,
): Promise<void> {
  if (maxAttempts !== null && (await attemptsUsed(tx, owner, id, problem)) >= maxAttempts)
    throw refusePlace("forbidden", (say) => say.noAttemptsLeft(title, maxAttempts));
}
