import { courses } from "../../messages/courses.ts";
import { exam } from "../../messages/exam.ts";
import { findUser, type User } from "../accounts/users.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { type Assignment, allAssignments } from "./assignments.ts";

export const refuseCourse = refuser(courses);
export const refuseExam = refuser(exam);

export async function requireAssignment(db: Db, id: string): Promise<Assignment> {
  const found = (await allAssignments(db)).find((assignment) => assignment.id === id);
  if (!found) throw notFound();
  return found;
}

export async function requireStudent(db: Db, username: string): Promise<User> {
  const user = await findUser(db, username);
  if (user?.role !== "student") throw refuseCourse("invalid", (say) => say.noStudent(username));
  return user;
}
