import { sql } from "kysely";
import { questions as words } from "../../messages/questions.ts";
import { lockUser } from "../accounts/users.ts";
import { predatesExam } from "../assignments/access.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf, lockingExam } from "../assignments/states.ts";
import type { Scope } from "../courses/course.ts";
import type { Viewer } from "../courses/people.ts";
import { isInView, sectionSpeller } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { can, isStaff, reaches, sectionsInReach } from "../courses/permissions.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { fromNow, now } from "../storage/tables.ts";
import type { About } from "./subjects.ts";
import { isAbout, subjectsOf } from "./subjects.ts";

const refuse = refuser(words);

export const MOST_CHARACTERS = 4000;
export const MOST_IN_AN_HOUR = 20;
const HOUR_MS = 3_600_000;
const MOST_LISTED = 500;

export interface Message extends About {
  text: string;
}

export interface Question extends Required<Message> {
  /** Those that it is told to, if it is for all. Empty is the whole course. */
  sections: string[];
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

interface Filter {
  onlyUnread?: boolean;
  id?: string;
}

/** The latest activity first. A student gets their own and those for all, but none about what they cannot see. */
export async function listQuestions(service: Service, visitor: Visitor, filter: Filter = {}): Promise<Question[]> {
  const found = await questionRows(service.db, visitor, filter);
  if (found.length === 0) return [];
  const subjects = await subjectsOf(service, visitor);
  const assignmentStates = isStaff(visitor) ? [] : subjects.assignmentStates;
  const rows = found.filter(
    (row) => isFor(visitor, row) && isAbout(subjects, row) && !isKeptBack(row, assignmentStates, visitor),
  );
  // However old it is, a question that waits for its answer is never dropped.
  const listed = rows.filter((row, index) => index < MOST_LISTED || (row.askerId !== null && row.answer === null));
  return listed.map(({ askerId, askerSections, username, name, forAll, unread, ...row }) => ({
    ...row,
    kind: askerId === null ? "announcement" : "question",
    asker:
      username !== null && name !== null && knowsAsker(visitor, { askerId, askerSections }) ? { username, name } : null,
    forAll: forAll === 1,
    unread: Boolean(unread),
  }));
}

type Row = Awaited<ReturnType<typeof questionRows>>[number];

function knowsAsker(actor: Actor, { askerId, askerSections }: Pick<Row, "askerId" | "askerSections">): boolean {
  return askerId === actor.user.id || can(actor, "answer", { sections: askerSections });
}

/** Staff have the questions of the students in view. What is for all, they have if it reaches those students. */
function isFor(viewer: Viewer, row: Row): boolean {
  const { askerId, askerSections, forAll, sections } = row;
  if (!isStaff(viewer)) return askerId === viewer.user.id || reaches(sections, viewer.sections);
  if (askerId !== null && (askerId === viewer.user.id || isInView(viewer, { sections: askerSections }))) return true;
  const watched = viewer.section === undefined ? sectionsInReach(viewer) : [viewer.section];
  return forAll === 1 && (watched.length === 0 || reaches(sections, watched));
}

/** News is an answer or an announcement for a student, and a question that waits for staff. It is unread until marked. */
async function questionRows(db: Db, actor: Actor, { onlyUnread = false, id }: Filter) {
  const { user, course } = actor;
  const toldAt = sql<string>`coalesce(answered_at, asked_at)`;
  const isWaiting = sql<boolean>`(asker_id is not null and answer is null)`;
  const isUnread = sql<boolean>`(told_at is null and ${isStaff(actor) ? isWaiting : sql`not ${isWaiting}`})`;
  const rows = await db
    .selectFrom("questions")
    .leftJoin("users", "users.id", "questions.askerId")
    .leftJoin("members", (join) => join.onRef("members.userId", "=", "askerId").on("members.courseId", "=", course.id))
    .leftJoin("questionReads", (join) =>
      join.onRef("questionId", "=", "questions.id").on("questionReads.userId", "=", user.id).on("toldAt", "=", toldAt),
    )
    .select(["questions.id", "askerId", "username", "name", "assignmentId as assignment", "problem", "text"])
    .select(["askedAt", "answer", "answeredAt", "forAll", isUnread.as("unread")])
    .select(["questions.sections", "members.sections as askerSections"])
    .where("questions.courseId", "=", course.id)
    .$if(!isStaff(actor), (query) => query.where((row) => row.or({ askerId: user.id, forAll: 1 })))
    .$if(onlyUnread, (query) => query.where(isUnread))
    .$if(id !== undefined, (query) => query.where("questions.id", "=", id ?? ""))
    .orderBy(toldAt, "desc")
    .execute();
  const listOf = (json: string | null): string[] => JSON.parse(json ?? "[]");
  return rows.map((row) => ({ ...row, sections: listOf(row.sections), askerSections: listOf(row.askerSections) }));
}

/**
 * Questions from before an exam are hidden during it, since they and their answers may quote code. Announcements stay,
 * since they can be written ahead; but under lockdown an earlier one must be about the exam or one of its problems.
 */
function isKeptBack(row: Row, states: AssignmentState[], { user, at }: Visitor): boolean {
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
      .values({ ...row, askerId, forAll: 0, sections: "[]" })
      .execute();
  });
}

/** One about a problem or an assignment appears when that opens. */
export async function announce(
  service: Service,
  visitor: Visitor,
  message: Message & { sections?: string[] },
  id: string,
): Promise<void> {
  const sections = JSON.stringify((await sectionSpeller(service.db, visitor))(message.sections ?? []));
  const row = await rowOf(service, visitor, message, id);
  await service.db
    .insertInto("questions")
    .values({ ...row, answererId: visitor.user.id, forAll: 1, sections })
    .execute();
}

export interface Answer {
  text: string;
  forAll: boolean;
  /** The `answeredAt` that its author saw. If another answer has come since, this one is refused. */
  replaces?: string | null;
}

/**
 * It replaces any earlier answer. The same answer again changes nothing, so that it is not unread twice. An assistant's
 * answer for all reaches their own sections.
 */
export async function answer(
  service: Service,
  visitor: Visitor,
  id: string,
  { text, forAll, replaces }: Answer,
): Promise<void> {
  const question = (await listQuestions(service, visitor, { id }))[0];
  if (!question?.asker) throw notFound();
  const sections = JSON.stringify(sectionsInReach(visitor));
  return service.db.transaction().execute(async (tx) => {
    const edit = tx.updateTable("questions").where("id", "=", id).where("askerId", "is not", null);
    // This changes nothing, and makes any other answer wait for this one.
    const before = await edit.set({ id }).returning(["answer", "answeredAt", "forAll"]).executeTakeFirst();
    if (!before) throw notFound();
    if (before.answer === text && before.forAll === flag(forAll)) return;
    if (replaces !== undefined && replaces !== before.answeredAt) throw refuse("conflict", (say) => say.staleAnswer);
    await edit
      .set({ answer: text, answererId: visitor.user.id, answeredAt: now(), forAll: flag(forAll), sections })
      .execute();
  });
}

export async function removeQuestion(db: Db, { course }: Scope, id: string): Promise<void> {
  const own = db.deleteFrom("questions").where((row) => row.and({ id, courseId: course.id }));
  if (!(await own.returning("id").executeTakeFirst())) throw notFound();
}

async function rowOf(service: Service, visitor: Visitor, message: Message, id: string) {
  if (!isAbout(await subjectsOf(service, visitor), message)) throw notFound();
  const { text, problem, assignment } = message;
  return {
    id,
    courseId: visitor.course.id,
    text,
    problem: problem || null,
    assignmentId: assignment || null,
    askedAt: now(),
  };
}
