import type { FailedCall } from "../judge/result.ts";
import type { ClassResults, Mistake, StudentResult } from "./results.ts";

/** Groups failing submissions by their answers to the same generated inputs, so that one mistake is read once. */
export function groupMistakes(results: StudentResult[]): Mistake[] {
  const groups = new Map<string, Mistake>();
  for (const { problem, student, stress } of results) {
    for (const { name, behaviour, mistake, counterexample } of stress?.functions ?? []) {
      if (!counterexample) continue;
      const key = JSON.stringify([problem, name, behaviour]);
      const group = groups.get(key) ?? { problem, name: mistake, students: [], counterexample, shownFor: student };
      if (size(counterexample) < size(group.counterexample))
        Object.assign(group, { counterexample, shownFor: student });
      group.students.push(student);
      groups.set(key, group);
    }
  }
  return [...groups.values()].sort((a, b) => b.students.length - a.students.length);
}

export function caughtByStress(results: StudentResult[]): ClassResults["caughtByStress"] {
  return results
    .filter(
      ({ cases, stress }) =>
        stress?.counterexample && cases.length > 0 && cases.every(({ verdict }) => verdict === "accepted"),
    )
    .map(({ problem, student }) => ({ problem, student }));
}

function size({ args }: FailedCall): number {
  return JSON.stringify(args).length;
}
