// A student who changes section keeps their work, and is not given a zero for what the new section did without them.

import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments, isWatched } from "../assignments/assignments.ts";
import { forSections } from "../assignments/schedules.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { Scope } from "./course.ts";

/** Notes the assignments in which the student stays under the sections that they come from. */
export async function keepWorkOnMove(
  tx: Db,
  scope: Scope,
  userId: string,
  from: string[],
  to: string[],
): Promise<void> {
  for (const assignment of await allAssignments(tx, scope)) {
    const before = forSections(assignment, from);
    const after = forSections(assignment, to);
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    const stays =
      before && (await hasWork(tx, assignment, userId))
        ? !canFollow(before, after)
        : from.length > 0 && isOver(after ?? before);
    if (stays)
      await tx
        .insertInto("formerSections")
        .values({ assignmentId: assignment.id, userId, sections: JSON.stringify(from) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

const isOver = (assignment: Assignment | undefined): boolean => !!assignment && assignment.closesAt < now();

/** Work follows its author if the new section's times cover it. An exam's never does, or it could be sat twice. */
function canFollow(before: Assignment, after: Assignment | undefined): boolean {
  return !!after && !isWatched(before) && after.opensAt <= now() && after.closesAt >= before.closesAt;
}

async function hasWork(tx: Db, { id: assignmentId }: Assignment, userId: string): Promise<boolean> {
  const whose = { assignmentId, userId };
  for (const table of ["submissions", "overrides", "gradeOverrides", "teamMembers", "extensions"] as const)
    if (
      await tx
        .selectFrom(table)
        .select("userId")
        .where((row) => row.and(whose))
        .limit(1)
        .executeTakeFirst()
    )
      return true;
  const started = tx.selectFrom("sittings").select("userId").where("startedAt", "is not", null);
  return (await started.where((row) => row.and(whose)).executeTakeFirst()) !== undefined;
}
