// A student starts an assignment that has a timer, a room password or lockdown.

import { countRecent, recordAccess } from "../accounts/access-events.ts";
import { renewSession } from "../accounts/tokens.ts";
import { lockUser } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { refuseExam } from "../assignments/refusals.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { notFound, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { refuseBarred } from "./barred.ts";

export const WRONG_PASSWORDS = { most: 10, withinMinutes: 5 };

/** Starts the student's time, or resumes it in this session once staff have released another. Doing it again does nothing. */
export async function startSitting(db: Db, visitor: Visitor, assignmentId: string, password: string): Promise<void> {
  const refusal = await db.transaction().execute(async (tx) => {
    // The state is read under the student's lock, so that of two sessions that start at once only one gets the exam.
    await lockUser(tx, visitor.user.id);
    const state = (await assignmentStatesOf(tx, { ...visitor })).find(
      ({ assignment }) => assignment.id === assignmentId,
    );
    if (!state) throw notFound();
    if (!isToStart(state, visitor)) return undefined;
    if (await isPassword(tx, visitor, state.assignment, password)) return seat(tx, visitor, state);
    // This refusal is thrown after the commit, which keeps the record of the wrong password.
    return refuseExam("forbidden", (say) => say.wrongPassword);
  });
  if (refusal) throw refusal;
}

/** False if there is nothing to do. It throws if the student may not start. */
function isToStart(state: AssignmentState, visitor: Visitor): boolean {
  const { assignment, phase, isElsewhere, awaits } = state;
  if (isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  if (phase !== "running") throw refuseExam("forbidden", (say) => say.notOpen(assignment.title));
  if (awaits === "release") throw refuseBarred(state, visitor);
  if (awaits && assignment.lockdown && !visitor.session) throw refuseExam("forbidden", (say) => say.needsBrowser);
  return awaits === "start";
}

/** Capitals and spaces do not matter, because the password is read aloud or from a board. */
async function isPassword(tx: Db, { user, address }: Visitor, assignment: Assignment, typed: string): Promise<boolean> {
  if (assignment.password === null) return true;
  const { most, withinMinutes } = WRONG_PASSWORDS;
  const wrong = { userId: user.id, assignmentId: assignment.id, kind: "wrong-password" } as const;
  if ((await countRecent(tx, wrong, withinMinutes * 60_000)) >= most)
    throw refuseExam("too-many", (say) => say.tooManyPasswords(withinMinutes));
  const folded = (text: string): string => text.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  if (folded(typed) === folded(assignment.password)) return true;
  await recordAccess(tx, { ...wrong, address });
  return false;
}

async function seat(tx: Db, { user, address, at, session }: Visitor, state: AssignmentState): Promise<undefined> {
  const whose = { assignmentId: state.assignment.id, userId: user.id };
  const taken = { startedAt: state.startedAt ?? at, session: session ?? null, address, seenAt: at };
  await tx
    .insertInto("sittings")
    .values({ ...whose, ...taken })
    .onConflict((conflict) => conflict.columns(["userId", "assignmentId"]).doUpdateSet(taken))
    .execute();
  if (session) await renewSession(tx, session);
  await recordAccess(tx, { ...whose, kind: state.startedAt ? "resume" : "start", address });
}
