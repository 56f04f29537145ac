// The server's copy of what students have typed, so that it survives a change of computer.

import { allowedLanguages } from "../../languages/languages.ts";
import { drafts as words } from "../../messages/drafts.ts";
import type { Problem } from "../../problem/problem.ts";
import { lockUser } from "../accounts/users.ts";
import { accessTo, runningExam, showsProblems } from "../assignments/access.ts";
import { holds, needsStart } from "../assignments/assignments.ts";
import { problemsInOtherExams } from "../assignments/other-exams.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf, lockingExam } from "../assignments/states.ts";
import { isStaff } from "../courses/permissions.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { type Draft, supersedes } from "./draft.ts";

const refuse = refuser(words);

/** For one problem, assignment and language. The oldest gives way to one more. */
export const MOST_KEPT = 10;
export const MOST_DRAFT_BYTES = 2 ** 20;
/** One student's drafts may take this much in all. Adding them up is slow, so only a large draft is held to it. */
const MOST_BYTES_IN_ALL = 20 * 2 ** 20;
const LARGE_BYTES = 20_000;
const MOST_LISTED = 100;

/** Keeps a draft, unless a later one is here already. Sending one twice, or out of order, therefore does no harm. */
export async function saveDraft({ db, registry }: Service, visitor: Visitor, draft: Draft): Promise<void> {
  const problem = (await registry.find(visitor, draft.problem))?.problem;
  if (!problem || !mayWrite(draft, problem, visitor, await assignmentStatesOf(db, visitor))) throw notFound();
  if (!allowedLanguages(problem).some(({ id }) => id === draft.language)) throw notFound();
  const files = JSON.stringify(draft.files);
  if (await isTooLarge(db, visitor, draft.id, Buffer.byteLength(files)))
    throw refuse("too-large", (say) => say.tooLarge);
  const { id, assignment: assignmentId, language, revision } = draft;
  const userId = visitor.user.id;
  const editedAt = new Date(Math.min(Date.parse(draft.editedAt), Date.parse(visitor.at))).toISOString();
  const content = {
    revision,
    files,
    editedAt,
    submitted: flag(draft.submitted),
    replaces: JSON.stringify(draft.replaces),
  };
  const place = { courseId: visitor.course.id, userId, problem: problem.id, assignmentId, language };
  await db.transaction().execute(async (tx) => {
    await lockUser(tx, userId);
    const stored = await versionsAt(tx, place);
    if (stored.some((one) => supersedes(one, draft) || (one.id === id && one.revision === revision))) return;
    const others = stored.filter((one) => one.id !== id);
    const kept = others.filter((one) => !supersedes(draft, one)).slice(0, MOST_KEPT - 1);
    const gone = others.filter((one) => !kept.includes(one)).map((one) => one.id);
    await tx
      .deleteFrom("drafts")
      .where("userId", "=", userId)
      .where("id", "in", [id, ...gone])
      .execute();
    await tx
      .insertInto("drafts")
      .values({ id, ...place, ...content })
      .execute();
  });
}

async function isTooLarge(db: Db, { user }: Visitor, id: string, bytes: number): Promise<boolean> {
  if (bytes <= LARGE_BYTES || bytes > MOST_DRAFT_BYTES) return bytes > MOST_DRAFT_BYTES;
  const { used } = await db
    .selectFrom("drafts")
    .select(({ fn }) => fn.sum(fn("length", ["files"])).as("used"))
    .where("userId", "=", user.id)
    .where("id", "!=", id)
    .executeTakeFirstOrThrow();
  return Number(used) + bytes > MOST_BYTES_IN_ALL;
}

/** The latest first. */
async function versionsAt(
  tx: Db,
  {
    assignmentId,
    ...rest
  }: Record<"courseId" | "userId" | "problem" | "language", string> & { assignmentId: string | null },
) {
  const rows = await tx
    .selectFrom("drafts")
    .select(["id", "revision", "replaces"])
    .where((row) => row.and(rest))
    .where("assignmentId", assignmentId === null ? "is" : "=", assignmentId)
    .orderBy("editedAt", "desc")
    .execute();
  return rows.map((row) => ({ ...row, replaces: JSON.parse(row.replaces) as Draft["replaces"] }));
}

/**
 * A draft may arrive after its assignment has closed, or after an exam has taken its problem, since the last keys were
 * pressed before that. It may not arrive early, or it would bring prepared code into an exam.
 */
function mayWrite(draft: Draft, problem: Problem, visitor: Visitor, states: AssignmentState[]): boolean {
  const access = accessTo(problem, visitor, states);
  if (draft.assignment === null) return access.mayRead || (access.running.length > 0 && problem.visibility === "open");
  const state = states.find(({ assignment }) => assignment.id === draft.assignment);
  if (!state || !holds(state.assignment, problem.id) || state.isElsewhere) return false;
  if (state.phase !== "closed") return showsProblems(state);
  if (!needsStart(state.assignment)) return true;
  return (
    !!state.startedAt && (!state.assignment.lockdown || !state.awaits || state.sitting?.session === visitor.session)
  );
}

/** The visitor's own, the latest first. While they sit an exam, its problems have only the drafts that were typed in it. */
export async function listDrafts(
  db: Db,
  visitor: Visitor,
  filter: { problem?: string; assignment?: string } = {},
): Promise<Draft[]> {
  const all = await assignmentStatesOf(db, visitor);
  const states = isStaff(visitor) ? [] : all;
  const withheld = await problemsInOtherExams(db, visitor);
  const { problem, assignment } = filter;
  let query = db
    .selectFrom("drafts")
    .selectAll()
    .where("userId", "=", visitor.user.id)
    .where("courseId", "=", visitor.course.id);
  if (problem !== undefined) query = query.where("problem", "=", problem.normalize());
  if (assignment !== undefined) query = query.where("assignmentId", "=", assignment);
  const rows = await query.orderBy("editedAt", "desc").limit(MOST_LISTED).execute();
  return rows
    .filter(
      (row) =>
        isVisible(row.problem, row.assignmentId, states) &&
        (!withheld.includes(row.problem) || runningExam(row.problem, states)),
    )
    .map(({ courseId, userId, assignmentId, files, replaces, submitted, ...row }) => ({
      ...row,
      // The drafts of an assignment that was deleted are kept as practice, because they are students' work.
      assignment: all.some((one) => one.assignment.id === assignmentId) ? assignmentId : null,
      files: JSON.parse(files),
      replaces: JSON.parse(replaces),
      submitted: submitted === 1,
    }));
}

function isVisible(problem: string, assignmentId: string | null, states: AssignmentState[]): boolean {
  const own = states.find(({ assignment }) => assignment.id === assignmentId);
  if (own && (own.isElsewhere || (own.phase !== "closed" && !showsProblems(own)))) return false;
  const isInExam = lockingExam(states) !== undefined || runningExam(problem, states) !== undefined;
  return !isInExam || (own?.phase === "running" && own.assignment.exam);
}
