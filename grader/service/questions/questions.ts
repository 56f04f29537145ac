import { sql } from "kysely";
import { questions as words } from "../../messages/questions.ts";
import type { Problem } from "../../problem/problem.ts";
import { isStaff, lockUser, type User } from "../accounts/users.ts";
import {
  type AssignmentState,
  accessTo,
  assignmentStatesOf,
  lockingExam,
  predatesExam,
  showsProblems,
  type Visitor,
} from "../assignments/access.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag, fromNow, now } from "../storage/tables.ts";

const refuse = refuser(words);

export const MOST_CHARACTERS = 4000;
export const MOST_IN_AN_HOUR = 20;
const HOUR_MS = 3_600_000;
const MOST_LISTED = 500;

export interface Message {
  text: string;
  problem?: string | null;
  assignment?: string | null;
}

export interface Question extends Required<Message> {
  id: string;
  kind: "question" | "announcement";
  /** Only staff and the asker are told. */
  asker: { username: string; name: string } | null;
  askedAt: string;
  answer: string | null;
  answeredAt: string | null;
  forAll: boolean;
  /** It is news for the visitor, who has not marked it as read. */
  unread: boolean;
}

/** The latest activity first. A student gets their own and those for all, but none about what they cannot see. */
export async function listQuestions(
  service: Service,
  visitor: Visitor,
  { onlyUnread = false } = {},
): Promise<Question[]> {
  const { user } = visitor;
  const found = await questionRows(service.db, user, onlyUnread);
  if (found.length === 0) return [];
  const subjects = await subjectsOf(service, visitor);
  const assignmentStates = isStaff(user) ? [] : subjects.assignmentStates;
  const rows = found.filter((row) => isAbout(subjects, row) && !isKeptBack(row, assignmentStates, visitor));
  // However old it is, a question that waits for its answer is never dropped.
  const listed = rows.filter((row, index) => index < MOST_LISTED || (row.askerId !== null && row.answer === null));
  return listed.map(({ askerId, username, name, forAll, unread, ...row }) => ({
    ...row,
    kind: askerId === null ? "announcement" : "question",
    asker: username !== null && name !== null && (isStaff(user) || askerId === user.id) ? { username, name } : null,
    forAll: forAll === 1,
    unread: Boolean(unread),
  }));
}

/** News is an answer or an announcement for a student, and a question that waits for staff. It is unread until marked. */
function questionRows(db: Db, user: User, onlyUnread: boolean) {
  const toldAt = sql<string>`coalesce(answered_at, asked_at)`;
  const isWaiting = sql<boolean>`(asker_id is not null and answer is null)`;
  const isUnread = sql<boolean>`(told_at is null and ${isStaff(user) ? isWaiting : sql`not ${isWaiting}`})`;
  return db
    .selectFrom("questions")
    .leftJoin("users", "users.id", "questions.askerId")
    .leftJoin("questionReads", (join) =>
      join.onRef("questionId", "=", "questions.id").on("userId", "=", user.id).on("toldAt", "=", toldAt),
    )
    .select(["questions.id", "askerId", "username", "name", "assignmentId as assignment", "problem", "text"])
    .select(["askedAt", "answer", "answeredAt", "forAll", isUnread.as("unread")])
    .$if(!isStaff(user), (query) => query.where((row) => row.or({ askerId: user.id, forAll: 1 })))
    .$if(onlyUnread, (query) => query.where(isUnread))
    .orderBy(toldAt, "desc")
    .execute();
}

/**
 * Questions from before an exam are hidden during it, since they and their answers may quote code. Announcements stay,
 * since they can be written ahead; but under lockdown an earlier one must be about the exam or one of its problems.
 */
function isKeptBack(
  row: Awaited<ReturnType<typeof questionRows>>[number],
  states: AssignmentState[],
  { user, at }: Visitor,
): boolean {
  const { askerId, problem, assignment, askedAt } = row;
  const exam = lockingExam(states);
  if (exam?.awaits || exam?.isElsewhere) return true;
  if (!exam || askerId === user.id) return askerId !== null && predatesExam(problem, askedAt, states, at);
  const isWrittenAhead = askerId === null && (problem !== null || assignment !== null);
  return askedAt < exam.assignment.opensAt && !isWrittenAhead;
}

/** One that is asked under lockdown is filed under the exam, so that an answer for all reaches only those who sit it. */
export async function ask(service: Service, visitor: Visitor, message: Message, id: string): Promise<void> {
  const exam = lockingExam(await assignmentStatesOf(service.db, visitor))?.assignment.id;
  const row = await rowOf(service, visitor, { ...message, assignment: exam ?? message.assignment }, id);
  const askerId = visitor.user.id;
  await service.db.transaction().execute(async (tx) => {
    await lockUser(tx, askerId);
    const own = tx.selectFrom("questions").select("id").where("askerId", "=", askerId);
    if ((await own.where("askedAt", ">", fromNow(-HOUR_MS)).execute()).length >= MOST_IN_AN_HOUR)
      throw refuse("too-many", (say) => say.tooMany(MOST_IN_AN_HOUR));
    await tx
      .insertInto("questions")
      .values({ ...row, askerId, forAll: 0 })
      .execute();
  });
}

/** One about a problem or an assignment appears when that opens. */
export async function announce(service: Service, visitor: Visitor, message: Message, id: string): Promise<void> {
  const row = await rowOf(service, visitor, message, id);
  await service.db
    .insertInto("questions")
    .values({ ...row, answererId: visitor.user.id, forAll: 1 })
    .execute();
}

export interface Answer {
  text: string;
  forAll: boolean;
  /** The `answeredAt` that its author saw. If another answer has come since, this one is refused. */
  replaces?: string | null;
}

/** It replaces any earlier answer. The same answer again changes nothing, so that it is not unread twice. */
export function answer(db: Db, author: User, id: string, { text, forAll, replaces }: Answer): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const edit = tx.updateTable("questions").where("id", "=", id).where("askerId", "is not", null);
    // This changes nothing, and makes any other answer wait for this one.
    const before = await edit.set({ id }).returning(["answer", "answeredAt", "forAll"]).executeTakeFirst();
    if (!before) throw notFound();
    if (before.answer === text && before.forAll === flag(forAll)) return;
    if (replaces !== undefined && replaces !== before.answeredAt) throw refuse("conflict", (say) => say.staleAnswer);
    await edit.set({ answer: text, answererId: author.id, answeredAt: now(), forAll: flag(forAll) }).execute();
  });
}

export async function removeQuestion(db: Db, id: string): Promise<void> {
  if (!(await db.deleteFrom("questions").where("id", "=", id).returning("id").executeTakeFirst())) throw notFound();
}

interface Subjects {
  assignmentStates: AssignmentState[];
  problems: Problem[];
  assignments: Assignment[];
}

/** What a visitor may ask about, or read about. */
export async function subjectsOf({ db, registry }: Service, visitor: Visitor): Promise<Subjects> {
  const assignmentStates = await assignmentStatesOf(db, visitor);
  // Whoever sat an exam keeps its answers, though its problems may stay secret.
  const open = assignmentStates.filter(
    (one) =>
      isStaff(visitor.user) || showsProblems(one) || (one.phase === "closed" && one.startedAt && !one.isElsewhere),
  );
  const problems = (await registry.all()).map(({ problem }) => problem);
  return {
    assignmentStates,
    problems: problems.filter((problem) => accessTo(problem, visitor.user, assignmentStates).mayRead),
    assignments: open.map(({ assignment }) => assignment),
  };
}

function isAbout({ problems, assignments }: Subjects, { problem, assignment }: Omit<Message, "text">): boolean {
  const isAmong = (all: { id: string }[], id?: string | null): boolean => !id || all.some((one) => one.id === id);
  return isAmong(problems, problem) && isAmong(assignments, assignment);
}

async function rowOf(service: Service, visitor: Visitor, message: Message, id: string) {
  if (!isAbout(await subjectsOf(service, visitor), message)) throw notFound();
  const { text, problem, assignment } = message;
  return { id, text, problem: problem || null, assignmentId: assignment || null, askedAt: now() };
}
