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
import { ownMarksIn, ownParticipations, showsMarks } from "./marks.ts";
import type { Standing } from "./standings.ts";
import { freshStandings, keptStandings, standingOf } from "./standings.ts";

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

export interface AssignmentGrade extends Pick<StudentMarks, "grade" | "override" | "team" | "marks"> {
  /** It has a part in the term's grade, because it has closed for the student or they have work in it. */
  counts: boolean;
}

interface Reading {
  /** The id of one student. */
  only?: string;
  /** For a page, which must be quick. A file that leaves Juiz is always worked out afresh. */
  mayBeKept?: boolean;
}

/** Of the students in view. */
export async function termGradebook(db: Db, visitor: Visitor, { only, mayBeKept }: Reading = {}): Promise<TermBook> {
  const assignments = await allAssignments(db, visitor);
  const students = await studentsOf(db, visitor, only === undefined ? undefined : [only]);
  const standings = await (mayBeKept && !only
    ? keptStandings(db, visitor, assignments, students)
    : freshStandings(db, visitor, assignments, only));
  const opened = standings.filter(({ opensAt, hasWork }) => opensAt <= visitor.at || hasWork);
  const byStudent = group(opened.map((one) => [one.id, gradeOf(one, visitor.at)] as const));
  const overrides = await termOverrides(db, visitor, only);
  const shown = students.filter(
    (one) => isInView(visitor, one) && (!one.isGone || byStudent.has(one.id) || overrides.has(one.id)),
  );
  const book = headingsOf(visitor, assignments);
  return {
    ...book,
    students: shown.map((one) =>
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
    if (!own) return [];
    const withheld = !showsMarks(state) && { grade: null, override: undefined, marks: {} };
    return [gradeOf(standingOf(own, { ...ownMarksIn(own, state), ...withheld }), visitor.at)];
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

function gradeOf(
  { assignment, closesAt, hasWork, marks: { grade, override, team, marks } }: Standing,
  at: string,
): Entry {
  return [assignment, { grade, override, team, marks, counts: closesAt < at || hasWork }];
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
