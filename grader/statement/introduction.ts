import { kindOfTask } from "../kinds/kinds.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Problem } from "../problem/problem.ts";

/** For a problem with a main: what that is to be, and how a student can try it. */
export function introductionOf({ tasks }: Problem, say: Catalogue): { write: string; tryIt: string } {
  return tasks.map((task) => kindOfTask(task).show.introduction?.(task, say)).find(Boolean) ?? say.program;
}
