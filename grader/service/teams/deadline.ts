import { assignmentsWhere, later } from "../assignments/assignments.ts";
import { storeExtension } from "../assignments/extensions.ts";
import { exceptionsOf, termsOf } from "../assignments/terms.ts";
import type { Author } from "../changes/log-change.ts";
import { logChange } from "../changes/log-change.ts";
import { findCourse } from "../courses/course.ts";
import { membersOf } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import { teamMemberIds } from "./membership.ts";

/**
 * Call it before a member goes. A team's work is in time if it is for any member, so the work may rest on this one's
 * extension or section. The others then get that closing time as an extension of their own.
 */
export async function keepTeamDeadline(tx: Db, { user }: Author, teamId: string, leaver: string): Promise<void> {
  const ofTeam = tx.selectFrom("teams").select("assignmentId").where("id", "=", teamId);
  const [assignment] = await assignmentsWhere(tx, (row) => row("id", "in", ofTeam));
  const course = assignment && (await findCourse(tx, assignment.courseId));
  const ids = await teamMemberIds(tx, teamId);
  const others = ids.filter((id) => id !== leaver);
  if (!course || others.length === 0) return;
  const members = await membersOf(tx, { course }, ids);
  const apart = { ...(await exceptionsOf(tx, [assignment], ids)), teams: new Map() };
  const latestOf = (some: string[]): string =>
    members
      .filter(({ id }) => some.includes(id))
      .reduce((latest, one) => later(latest, termsOf(assignment, one, apart)?.closesAt ?? ""), "");
  const [closesAt, without] = [latestOf(ids), latestOf(others)];
  const resting = tx
    .selectFrom("submissions")
    .select("id")
    .where("teamId", "=", teamId)
    .where("receivedAt", ">", without);
  if (closesAt === without || !(await resting.executeTakeFirst())) return;
  for (const userId of others) await storeExtension(tx, assignment.id, userId, closesAt);
  await logChange(tx, { user, course }, "extension-given", {
    subjects: others,
    assignment: assignment.id,
    details: { closesAt },
  });
}
