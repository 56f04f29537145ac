import type { Task } from "../problem/task.ts";
import type { Effort } from "./kind.ts";
import { kindOfTask, usesChance } from "./kinds.ts";

/** An input with files needs a load of its own. */
const MOST_WITH_FILES: Effort = { runs: 100, probes: 24, shrinkRuns: 300, sweepRuns: 300 };
/** Each input is put many times to a function that uses chance. */
const MOST_WITH_CHANCE: Effort = { runs: 40, probes: 12, shrinkRuns: 100, sweepRuns: 100 };

/** How many runs to spend on a task's stress: what its kind says, or fewer where each costs more. */
export function effortFor(task: Task): Effort {
  const all = [
    kindOfTask(task).inputs.effort,
    ...(task.files ? [MOST_WITH_FILES] : []),
    ...(usesChance(task) ? [MOST_WITH_CHANCE] : []),
  ];
  const least = (part: keyof Effort): number => Math.min(...all.map((effort) => effort[part]));
  return {
    runs: least("runs"),
    probes: least("probes"),
    shrinkRuns: least("shrinkRuns"),
    sweepRuns: least("sweepRuns"),
  };
}
