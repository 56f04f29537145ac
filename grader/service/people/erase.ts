// Erases a person from the whole server. It cannot be undone.

import { randomBytes } from "node:crypto";
import { forgetFailures } from "../accounts/login.ts";
import { lockUser } from "../accounts/users.ts";
import { logChange } from "../changes/log-change.ts";
import { refuseDepartment } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { keepTeamDeadline } from "../teams/deadline.ts";
import { teamMemberIds } from "../teams/membership.ts";
import { personalTables } from "./personal-tables.ts";
import { requireUser } from "./search.ts";

/**
 * Their account stays, with no name and no way in, because others' marks rest on what they did as staff or in a team. A
 * team that has other members keeps its submissions.
 */
export function erasePerson(db: Db, { user: author }: Actor, username: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { id, admin, username: former } = await requireUser(tx, username);
    if (admin) throw refuseDepartment("conflict", (say) => say.eraseAdmin);
    await lockUser(tx, id);
    const teams = await tx.selectFrom("teamMembers").select("teamId").where("userId", "=", id).execute();
    for (const { teamId } of teams) await keepTeamDeadline(tx, { user: author }, teamId, id);
    for (const [table, column] of personalTables) await tx.deleteFrom(table).where(column, "=", id).execute();
    const deserted = [];
    for (const { teamId } of teams) if ((await teamMemberIds(tx, teamId)).length === 0) deserted.push(teamId);
    await eraseWork(tx, id, ["", ...deserted]);
    await tx
      .deleteFrom("reviewShares")
      .where((row) => row.or({ entrantId: id, graderId: id }))
      .execute();
    await forgetFailures(tx, former);
    const name = `erased-${randomBytes(6).toString("hex")}`;
    await tx
      .updateTable("users")
      .set({ username: name, name, email: null, lang: null, passwordHash: null, disabled: 1 })
      .where("id", "=", id)
      .execute();
    await logChange(tx, { user: author }, "person-erased", { subjects: [id] });
  });
}

/** `deserted` are the teams that they were the last member of. Reviews go with their submissions. */
async function eraseWork(tx: Db, userId: string, deserted: string[]): Promise<void> {
  const own = tx
    .selectFrom("submissions")
    .select("id")
    .where((row) => row.or([row("userId", "=", userId).and("teamId", "is", null), row("teamId", "in", deserted)]));
  await tx.deleteFrom("jobs").where("submissionId", "in", own).execute();
  await tx.deleteFrom("jobs").where("owner", "=", userId).where("submissionId", "is", null).execute();
  await tx.deleteFrom("submissions").where("id", "in", own).execute();
  await tx.updateTable("submissions").set({ address: "" }).where("userId", "=", userId).execute();
  await tx.deleteFrom("teams").where("id", "in", deserted).execute();
}
