// A course again, for a new term.

import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments } from "../assignments/assignments.ts";
import { freshColumns, rowOf } from "../assignments/settings.ts";
import { daysLater } from "../assignments/times.ts";
import type { Db } from "../storage/database.ts";
import type { Course } from "./course.ts";
import type { NewCourse } from "./courses.ts";
import { addCourse } from "./courses.ts";
import { enrol } from "./members.ts";
import { membersOf } from "./people.ts";
import type { Actor } from "./permissions.ts";

export interface CourseCopy extends Omit<NewCourse, "scale"> {
  /** Every date moves by so many days, and keeps its hour on the assignment's clocks. */
  shiftDays: number;
}

/** It takes the assignments, their rubrics, the course's own problems and its instructors. It takes no student and no work. */
export function copyCourse(db: Db, actor: Actor, { shiftDays, ...given }: CourseCopy): Promise<Course> {
  return db.transaction().execute(async (tx) => {
    const course = await addCourse(
      tx,
      actor.user,
      { ...given, scale: actor.course.scale },
      { copiedFrom: actor.course.id },
    );
    const author = { user: actor.user, course };
    for (const { id, role, isGone } of await membersOf(tx, actor))
      if (role === "instructor" && !isGone) await enrol(tx, author, id, { role });
    await copyOwnProblems(tx, actor.course.id, course.id);
    for (const assignment of await allAssignments(tx, actor))
      await copyAssignment(tx, assignment, course.id, shiftDays);
    return course;
  });
}

async function copyOwnProblems(tx: Db, from: string, courseId: string): Promise<void> {
  for (const row of await tx.selectFrom("courseProblems").selectAll().where("courseId", "=", from).execute())
    await tx
      .insertInto("courseProblems")
      .values({ ...row, courseId })
      .execute();
  for (const row of await tx.selectFrom("publications").selectAll().where("courseId", "=", from).execute())
    await tx
      .insertInto("publications")
      .values({ ...row, id: randomUUID(), courseId })
      .execute();
  const columns = ["problem", "path", "hash", "size", "data"] as const;
  const files = tx
    .selectFrom("workingFiles")
    .select([sql<string>`cast(${courseId} as text)`.as("courseId"), ...columns])
    .where("courseId", "=", from);
  await tx
    .insertInto("workingFiles")
    .columns(["courseId", ...columns])
    .expression(files)
    .execute();
}

async function copyAssignment(tx: Db, assignment: Assignment, courseId: string, days: number): Promise<void> {
  const { problems, endsAt, ...settings } = assignment;
  const shifted = <Time extends string | null>(time: Time) =>
    (time && daysLater(time, days, assignment.timeZone)) as Time;
  const times = {
    opensAt: shifted(settings.opensAt),
    closesAt: shifted(settings.closesAt),
    freezesAt: shifted(settings.freezesAt),
  };
  const schedules = settings.schedules.map((one) => ({
    ...one,
    opensAt: shifted(one.opensAt),
    closesAt: shifted(one.closesAt),
  }));
  const id = randomUUID();
  await tx
    .insertInto("assignments")
    .values({
      ...rowOf({ ...settings, ...times, schedules }),
      ...freshColumns(id, courseId),
      origin: assignment.origin ?? assignment.id,
    })
    .execute();
  await tx
    .insertInto("assignmentProblems")
    .values(problems.map((one, position) => ({ ...one, assignmentId: id, position })))
    .execute();
  for (const item of await tx.selectFrom("rubricItems").selectAll().where("assignmentId", "=", assignment.id).execute())
    await tx
      .insertInto("rubricItems")
      .values({ ...item, id: randomUUID(), assignmentId: id })
      .execute();
}
