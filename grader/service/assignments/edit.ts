import { differences, logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import { sectionSpeller } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { offeredProblems } from "../problems/offered.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { now } from "../storage/tables.ts";
import { adoptPractice } from "./adopt.ts";
import type { Assignment } from "./assignments.ts";
import { requireAssignment } from "./find.ts";
import { refuseCourse, refuseExam } from "./refusals.ts";
import type { Settings } from "./settings.ts";
import { checkedSettings, defaultsFor, freshColumns, rowOf } from "./settings.ts";

export function createAssignment(db: Db, actor: Actor, settings: Settings, id: string): Promise<Assignment> {
  return db.transaction().execute(async (tx) => {
    const row = rowOf(checkedSettings(settings, defaultsFor(settings), await sectionSpeller(tx, actor)));
    await tx
      .insertInto("assignments")
      .values({ ...row, ...freshColumns(id, actor.course.id) })
      .execute();
    await logChange(tx, actor, "assignment-made", { assignment: id });
    return setProblems(tx, actor, id, settings.problems, undefined);
  });
}

export function editAssignment(db: Db, actor: Actor, id: string, settings: Settings): Promise<Assignment> {
  return db.transaction().execute(async (tx) => {
    // The revision goes up first, which makes any other edit wait for this one.
    const edit = tx.updateTable("assignments").where((row) => row.and({ id, courseId: actor.course.id }));
    await edit.set({ revision: (row) => row("revision", "+", 1) }).execute();
    const before = await requireAssignment(tx, actor, id);
    if (settings.revision !== undefined && settings.revision !== before.revision - 1)
      throw refuseExam("conflict", (say) => say.staleSettings);
    const checked = checkedSettings(settings, before, await sectionSpeller(tx, actor));
    if (checked.teamSize === 1 && (await has(tx, "teams", id))) throw refuseCourse("conflict", (say) => say.hasTeams);
    // A ranking stays unfrozen only while its freeze is the same, since lifting one freeze does not lift the next.
    const unfrozen = flag(before.unfrozen && before.freezesAt === checked.freezesAt && before.exam === checked.exam);
    await edit.set({ ...rowOf(checked), unfrozen }).execute();
    const details = differences(before, { ...checked, problems: settings.problems });
    if (Object.keys(details).length > 0) await logChange(tx, actor, "assignment-changed", { assignment: id, details });
    return setProblems(tx, actor, id, settings.problems, before);
  });
}

export async function setUnfrozen(db: Db, scope: Scope, id: string, unfrozen: boolean): Promise<void> {
  await requireAssignment(db, scope, id);
  await db
    .updateTable("assignments")
    .set({ unfrozen: flag(unfrozen) })
    .where("id", "=", id)
    .execute();
}

/** Hides it until it is restored. One that has work or marks is deleted only `withWork`, so that no script does by chance. */
export function deleteAssignment(db: Db, actor: Actor, id: string, withWork: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await requireAssignment(tx, actor, id);
    if (!withWork && (await has(tx, "submissions", id))) throw refuseCourse("conflict", (say) => say.hasSubmissions);
    if (!withWork && ((await has(tx, "overrides", id)) || (await has(tx, "gradeOverrides", id))))
      throw refuseCourse("conflict", (say) => say.hasOverrides);
    await tx.updateTable("assignments").set({ deletedAt: now() }).where("id", "=", id).execute();
    await logChange(tx, actor, "assignment-deleted", { assignment: id });
  });
}

export function deletedAssignments(
  db: Db,
  { course }: Scope,
): Promise<{ id: string; title: string; deletedAt: string }[]> {
  return db
    .selectFrom("assignments")
    .select(["id", "title", "deletedAt"])
    .where("courseId", "=", course.id)
    .where("deletedAt", "is not", null)
    .$narrowType<{ deletedAt: string }>()
    .orderBy("deletedAt", "desc")
    .execute();
}

export function restoreAssignment(db: Db, actor: Actor, id: string): Promise<Assignment> {
  return db.transaction().execute(async (tx) => {
    const own = tx.updateTable("assignments").where((row) => row.and({ id, courseId: actor.course.id }));
    const restored = await own
      .set({ deletedAt: null })
      .where("deletedAt", "is not", null)
      .returning("id")
      .executeTakeFirst();
    if (restored) await logChange(tx, actor, "assignment-restored", { assignment: id });
    const assignment = await requireAssignment(tx, actor, id);
    await adoptPractice(tx, actor, assignment, undefined);
    return assignment;
  });
}

async function has(
  tx: Db,
  table: "submissions" | "overrides" | "gradeOverrides" | "teams",
  assignmentId: string,
): Promise<boolean> {
  return !!(await tx
    .selectFrom(table)
    .select("id")
    .where("assignmentId", "=", assignmentId)
    .limit(1)
    .executeTakeFirst());
}

async function setProblems(
  tx: Db,
  actor: Actor,
  assignmentId: string,
  problems: Settings["problems"],
  before: Assignment | undefined,
): Promise<Assignment> {
  const served = (await offeredProblems(tx, actor)).filter(({ version }) => version !== null);
  const rows = problems.map(({ problem, weight }, position) => ({
    assignmentId,
    problem: problem.normalize(),
    position,
    weight,
  }));
  for (const { problem, position } of rows) {
    if (!served.some(({ id }) => id === problem)) throw refuseCourse("invalid", (say) => say.noProblem(problem));
    if (rows.findIndex((row) => row.problem === problem) < position)
      throw refuseCourse("invalid", (say) => say.twice(problem));
  }
  await tx.deleteFrom("assignmentProblems").where("assignmentId", "=", assignmentId).execute();
  await tx.insertInto("assignmentProblems").values(rows).execute();
  const assignment = await requireAssignment(tx, actor, assignmentId);
  await adoptPractice(tx, actor, assignment, before);
  return assignment;
}
