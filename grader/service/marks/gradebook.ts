// The term in one table.

import { weighted } from "../../classroom/grades/compute.ts";
import type { Grade } from "../../classroom/grades/grade.ts";
import type { Mark, Override } from "../../classroom/grades/mark.ts";
import { FULL_SCORE, reasonsOf } from "../../classroom/grades/mark.ts";
import { group } from "../../classroom/group.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import type { Scope } from "../courses/course.ts";
import type { Member } from "../courses/people.ts";
import { isInView, studentsOf } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { OverrideEvent } from "./mark.ts";
import { inForce } from "./mark.ts";
import type { StudentMarks } from "./marks.ts";
import { marksOf, ownMarksIn, ownParticipations, showsMarks } from "./marks.ts";
import type { Participant } from "./participants.ts";
import { hasWork, participantsIn } from "./participants.ts";

export interface TermBook {
  /** The top grade of the term. */
  scale: number;
  assignments: Pick<Assignment, "id" | "title" | "scale" | "weight">[];
  students: TermGrades[];
}

export interface TermGrades extends Pick<Member, "id" | "username" | "name" | "email" | "sections"> {
  /** On the term's scale. Null while nothing counts yet, or a grade that counts is pending. */
  grade: number | null;
  override?: Grade["override"];
  /** By assignment; absent for one that is not for this student, or has not opened for them. */
  grades: Record<string, AssignmentGrade>;
}

export interface AssignmentGrade extends StudentMarks {
  /** It has a part in the term's grade, because it has closed for the student or they have work in it. */
  counts: boolean;
}

/** Of the students in view, or of the one with the id `only`. */
export async function termGradebook(db: Db, visitor: Visitor, only?: string): Promise<TermBook> {
  const assignments = await allAssignments(db, visitor);
  const participants = (await participantsIn(db, visitor, assignments, only))
    .flat()
    .filter((one) => one.assignment.opensAt <= visitor.at || hasWork(one));
  const byStudent = group(
    participants.map((one) => [one.id, gradeOf(one, marksOf(one, "staff"), visitor.at)] as const),
  );
  const overrides = await termOverrides(db, visitor, only);
  const students = (await studentsOf(db, visitor, only === undefined ? undefined : [only])).filter(
    (one) => isInView(visitor, one) && (!one.isGone || byStudent.has(one.id) || overrides.has(one.id)),
  );
  const book = headingsOf(visitor, assignments);
  return {
    ...book,
    students: students.map((one) =>
      termGrades(book, one, byStudent.get(one.id) ?? [], inForce(overrides.get(one.id) ?? [])),
    ),
  };
}

/**
 * A student's own, with no more than they may know. While an assignment is only for other addresses its marks are not
 * shown, and the term's grade is then pending.
 */
export async function ownGradebook(db: Db, visitor: Visitor): Promise<TermBook> {
  const states = (await assignmentStatesOf(db, visitor)).filter(({ phase }) => phase !== "upcoming");
  const participations = await ownParticipations(db, visitor, states);
  const grades = states.flatMap((state) => {
    const own = participations.get(state.assignment.id);
    const marks = own && ownMarksIn(own, state);
    return own && marks
      ? [
          gradeOf(
            own,
            showsMarks(state) ? marks : { ...marks, grade: null, override: undefined, marks: {} },
            visitor.at,
          ),
        ]
      : [];
  });
  const override = inForce((await termOverrides(db, visitor, visitor.user.id)).get(visitor.user.id) ?? []);
  const book = headingsOf(
    visitor,
    states.map(({ assignment }) => assignment),
  );
  const students = await studentsOf(db, visitor, [visitor.user.id]);
  return {
    ...book,
    students: students.map((one) => termGrades(book, one, grades, override && { ...override, reason: "" })),
  };
}

type Headings = Omit<TermBook, "students">;
type Entry = readonly [assignment: string, grade: AssignmentGrade];

function headingsOf({ course }: Scope, assignments: Assignment[]): Headings {
  return {
    scale: course.scale,
    assignments: assignments.map(({ id, title, scale, weight }) => ({ id, title, scale, weight })),
  };
}

function gradeOf(participant: Participant, marks: StudentMarks, at: string): Entry {
  return [participant.assignment.id, { ...marks, counts: participant.closesAt < at || hasWork(participant) }];
}

/** The weighted mean of the grades that count, by the code that makes an assignment's grade from its marks. */
function termGrades(book: Headings, student: Member, entries: Entry[], override: Override | undefined): TermGrades {
  const { id, username, name, email, sections } = student;
  const grades = Object.fromEntries(entries);
  const counting = book.assignments.filter((one) => grades[one.id]?.counts && one.weight > 0);
  const scores = counting.map((one): [string, Pick<Mark, "score">] => {
    const grade = grades[one.id]?.grade ?? null;
    return [one.id, { score: grade === null ? null : (grade * FULL_SCORE) / one.scale }];
  });
  const weights = Object.fromEntries(counting.map((one) => [one.id, one.weight]));
  const computed = counting.length > 0 ? weighted(scores, { weights, scale: book.scale, decimals: 2 }) : null;
  const grade = override ? Math.min(override.score, book.scale) : computed;
  return {
    id,
    username,
    name,
    email,
    sections,
    grade,
    override: override && { ...reasonsOf(override), computed },
    grades,
  };
}

/** By student, the oldest first. */
async function termOverrides(db: Db, { course }: Scope, only?: string): Promise<Map<string, OverrideEvent[]>> {
  const rows = await db
    .selectFrom("gradeOverrides")
    .select(["userId", "grade as score", "reason", "note", "at"])
    .where((row) => row.and({ courseId: course.id, ...(only !== undefined && { userId: only }) }))
    .where("assignmentId", "is", null)
    .orderBy("at")
    .execute();
  return group(rows.map((row) => [row.userId, row] as const));
}
