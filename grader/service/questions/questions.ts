import { randomUUID } from "node:crypto";
import { questions as words } from "../../messages/questions.ts";
import type { Problem } from "../../problem/problem.ts";
import { isStaff, lockUser, type User } from "../accounts/users.ts";
import {
  type AssignmentState,
  accessTo,
  assignmentStatesOf,
  predatesExam,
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
}

/** The latest activity first. A student gets their own and those for all, but none about what they cannot see. */
export async function listQuestions(service: Service, visitor: Visitor): Promise<Question[]> {
  const { user } = visitor;
  let query = service.db
    .selectFrom("questions")
    .leftJoin("users", "users.id", "questions.askerId")
    .select(["questions.id", "askerId", "username", "name", "assignmentId as assignment", "problem", "text"])
    .select(["askedAt", "answer", "answeredAt", "forAll"])
    .orderBy(({ fn }) => fn.coalesce("answeredAt", "askedAt"), "desc");
  if (!isStaff(user)) query = query.where((row) => row.or({ askerId: user.id, forAll: 1 }));
  const subjects = await subjectsOf(service, visitor);
  const assignmentStates = isStaff(user) ? [] : subjects.assignmentStates;
  const rows = (await query.execute())
    .filter((row) => isAbout(subjects, row))
    // Questions from before an exam are hidden during it, since they and their answers may quote code. Announcements
    // stay, since they can be written ahead.
    .filter(
      ({ askerId, problem, askedAt }) =>
        askerId === null || !predatesExam(problem, askedAt, assignmentStates, visitor.at),
    );
  // However old it is, a question that waits for its answer is never dropped.
  const listed = rows.filter((row, index) => index < MOST_LISTED || (row.askerId !== null && row.answer === null));
  return listed.map(({ askerId, username, name, forAll, ...row }) => ({
    ...row,
    kind: askerId === null ? "announcement" : "question",
    asker: username !== null && name !== null && (isStaff(user) || askerId === user.id) ? { username, name } : null,
    forAll: forAll === 1,
  }));
}

export async function ask(service: Service, visitor: Visitor, message: Message): Promise<string> {
  const row = await rowOf(service, visitor, message);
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
  return row.id;
}

/** One about a problem or an assignment appears when that opens. */
export async function announce(service: Service, visitor: Visitor, message: Message): Promise<string> {
  const row = await rowOf(service, visitor, message);
  await service.db
    .insertInto("questions")
    .values({ ...row, answererId: visitor.user.id, forAll: 1 })
    .execute();
  return row.id;
}

/** It replaces any earlier answer. */
export async function answer(db: Db, author: User, id: string, text: string, forAll: boolean): Promise<void> {
  const answered = await db
    .updateTable("questions")
    .set({ answer: text, answererId: author.id, answeredAt: now(), forAll: flag(forAll) })
    .where("id", "=", id)
    .where("askerId", "is not", null)
    .returning("id")
    .executeTakeFirst();
  if (!answered) throw notFound();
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
  const open = assignmentStates.filter(
    (one) => isStaff(visitor.user) || (one.phase !== "upcoming" && !one.isElsewhere),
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

async function rowOf(service: Service, visitor: Visitor, message: Message) {
  if (!isAbout(await subjectsOf(service, visitor), message)) throw notFound();
  const { text, problem, assignment } = message;
  return { id: randomUUID(), text, problem: problem || null, assignmentId: assignment || null, askedAt: now() };
}
