import { accessTo, type ProblemAccess } from "../assignments/access.ts";
import { withholding } from "../assignments/other-exams.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import { refuse } from "../refusal.ts";
import type { Service } from "../service.ts";
import { refuseBarred } from "../sittings/barred.ts";
import type { ServedProblem } from "./registry.ts";

export interface ReadableProblem extends ServedProblem {
  access: ProblemAccess;
}

export async function readableProblems({ db, registry }: Service, visitor: Visitor): Promise<ReadableProblem[]> {
  const isWithheld = await withholding(db, visitor);
  const assignmentStates = await assignmentStatesOf(db, visitor);
  const all = (await registry.all(visitor))
    .filter(({ problem }) => !isWithheld(problem, assignmentStates))
    .map((served) => ({ ...served, access: accessTo(served.problem, visitor, assignmentStates) }));
  return all.filter(({ access, removed }) => access.mayRead && (!removed || access.running.length > 0));
}

/**
 * Finds a problem that the visitor may read. Deleting its folder does not take it out of an assignment that is under
 * way.
 */
export async function readableProblem(
  { db, registry }: Service,
  visitor: Visitor,
  id: string,
): Promise<ReadableProblem> {
  const served = await registry.find(visitor, id);
  const assignmentStates = await assignmentStatesOf(db, visitor);
  const isOffered = served && !(await withholding(db, visitor))(served.problem, assignmentStates);
  const access = isOffered ? accessTo(served.problem, visitor, assignmentStates) : undefined;
  // A hidden problem is not named to someone who has yet to start, or the refusal would tell what the exam holds.
  const barredBy = access?.barredBy;
  if (barredBy && (barredBy.isElsewhere || barredBy.startedAt || served?.problem.visibility !== "hidden"))
    throw refuseBarred(barredBy, visitor);
  if (!served || !access?.mayRead || (served.removed && access.running.length === 0))
    throw refuse("not-found", (say) => say.noProblem);
  return { ...served, access };
}
