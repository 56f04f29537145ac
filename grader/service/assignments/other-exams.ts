// An exam's secrecy, in the other courses of those who sit it. Courses may share a problem, and a student of one may be
// on the staff of another.

import type { Problem } from "../../problem/problem.ts";
import { refuseDepartment } from "../courses/course.ts";
import { isStaff } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { accessTo, runningExam } from "./access.ts";
import { holds } from "./assignments.ts";
import type { AssignmentState, Visitor } from "./states.ts";
import { otherExamsOf } from "./states.ts";

/** The ids of the problems in the exams that the visitor has time left in, in their other courses. */
export async function problemsInOtherExams(db: Db, visitor: Visitor): Promise<string[]> {
  const running = (await otherExamsOf(db, visitor)).filter(({ phase }) => phase === "running");
  return running.flatMap(({ assignment }) => assignment.problems.map(({ problem }) => problem));
}

/**
 * Gives a function that tells whether this course must act as if it lacked a problem. It must while another course's exam
 * has the problem, unless an exam here does too. Before that exam opens, staff here read it only as students here can.
 */
export async function withholding(
  db: Db,
  visitor: Visitor,
): Promise<(problem: Problem, states: AssignmentState[]) => boolean> {
  const underWay = await problemsInOtherExams(db, visitor);
  const exams = await otherExamsOf(db, visitor);
  return (problem, states) => {
    if (underWay.includes(problem.id)) return !runningExam(problem.id, states);
    const isComing =
      isStaff(visitor) && exams.some(({ assignment, phase }) => phase === "upcoming" && holds(assignment, problem.id));
    return isComing && !accessTo(problem, { ...visitor, role: "student" }, states).mayRead;
  };
}

/** Refuses staff's work in a course that has answers to an exam which the visitor is sitting in another. */
export async function refuseStaffInExam(db: Db, visitor: Visitor): Promise<void> {
  const problems = await problemsInOtherExams(db, visitor);
  if (problems.length === 0) return;
  const courseId = visitor.course.id;
  const answers = db
    .selectFrom("submissions")
    .select("id")
    .where("courseId", "=", courseId)
    .where("problem", "in", problems);
  const own = db.selectFrom("courseProblems").select("id").where("courseId", "=", courseId).where("id", "in", problems);
  if ((await answers.limit(1).executeTakeFirst()) ?? (await own.executeTakeFirst()))
    throw refuseDepartment("forbidden", (say) => say.staffInExam);
}
