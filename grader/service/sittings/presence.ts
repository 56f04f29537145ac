import { recordAccessOnce } from "../accounts/access-events.ts";
import { isWatched } from "../assignments/assignments.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { isStaff } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";

/** A page asks for news more often than this, and a write for each time would be wasted. */
const NOTED_EVERY_MS = 20_000;

/** Notes, for the invigilator, that a page of this student's is open, and where. */
export async function notePresence(db: Db, visitor: Visitor): Promise<void> {
  if (isStaff(visitor)) return;
  for (const state of await assignmentStatesOf(db, visitor)) if (isSitting(state)) await note(db, visitor, state);
}

function isSitting({ assignment, phase, isElsewhere, awaits, startedAt }: AssignmentState): boolean {
  return isWatched(assignment) && phase === "running" && !isElsewhere && !(awaits && startedAt);
}

async function note(db: Db, { user, address, at }: Visitor, state: AssignmentState): Promise<void> {
  const { assignment, sitting, awaits } = state;
  const hasMoved = !!sitting?.address && sitting.address !== address;
  if (!hasMoved && sitting?.seenAt && Date.parse(at) - Date.parse(sitting.seenAt) < NOTED_EVERY_MS) return;
  const whose = { assignmentId: assignment.id, userId: user.id };
  await db
    .insertInto("sittings")
    .values({ ...whose, address, seenAt: at })
    .onConflict((conflict) => conflict.columns(["userId", "assignmentId"]).doUpdateSet({ address, seenAt: at }))
    .execute();
  if (!hasMoved || awaits) return;
  for (const one of [sitting.address ?? "", address])
    await recordAccessOnce(db, { ...whose, kind: "moved", address: one });
}
