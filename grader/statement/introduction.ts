import { kindOfTask } from "../kinds/kinds.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Problem } from "../problem/problem.ts";
import { hasCalls } from "../problem/signature.ts";

/** Whether all that runs a student's code is the problem's own: a driver, or cases that are code. */
export function isDriven({ needs, drivers }: Problem): boolean {
  return Object.keys(drivers).length > 0 || (!needs.main && !hasCalls(needs));
}

/** For a problem with a main, or one that is driven: what a student is to write, and how they can try it. */
export function introductionOf(problem: Problem, say: Catalogue): { write: string; tryIt: string } {
  const { tasks, needs } = problem;
  const { byDriver, byCode, tryWithJudge } = say.given;
  if (isDriven(problem)) return { write: needs.main ? byDriver : byCode, tryIt: tryWithJudge };
  return tasks.map((task) => kindOfTask(task).show.introduction?.(task, say)).find(Boolean) ?? say.program;
}
