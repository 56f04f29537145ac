// What a case and a submission cost in themselves: the difference between two runs, which leaves out the start.
import type { Figure } from "../figure.ts";
import { inTurns, OPTIONS, run } from "../measure.ts";
import { accessibleStones } from "../stones.ts";
import { callsFile, grade, stonesClass, stonesProblems } from "../work.ts";

const ONE_CORE = { cores: 1, flags: ["--no-stress"] };

/** Rows of stones, with their answers. */
export const tinyCases = (count: number): object[] =>
  Array.from({ length: count }, (_, index) => ({ args: { grid: ["@".repeat(index + 1)] }, expect: index + 1 }));

export async function tiny(): Promise<Figure[]> {
  const [few, many, submissions] = [stonesProblems(tinyCases(1)), stonesProblems(tinyCases(21)), stonesClass(40)];
  const ms = await inTurns(3, {
    few: () => grade(submissions, few, ONE_CORE),
    many: () => grade(submissions, many, ONE_CORE),
  });
  const from = { "40 submissions of 1 case ms": ms.few, "of 21 cases ms": ms.many };
  return [{ name: "a tiny Python case, one core", value: (ms.many - ms.few) / 800, unit: "ms", atMost: 3, from }];
}

export async function typescript(): Promise<Figure[]> {
  const [problems, few, many] = [stonesProblems(), stonesClass(1, "ts"), stonesClass(21, "ts")];
  const calls = await callsFile(false);
  const clock = OPTIONS.cpu ? "(process.cpuUsage().user + process.cpuUsage().system) / 1000" : "performance.now()";
  const script = `const calls = require(process.argv[1]), solve = ${accessibleStones}, started = ${clock};
    for (const [args] of calls) solve(...args);
    console.log(String(${clock} - started));`;
  const ms = await inTurns(3, {
    few: () => grade(few, problems, ONE_CORE),
    many: () => grade(many, problems, ONE_CORE),
    start: async () => (await inTurns(5, { ms: () => run([process.execPath, "-e", "0"], 1).ms })).ms,
    bare: () => Number(run([process.execPath, "-e", script, calls], 1).stdout),
  });
  const each = (ms.many - ms.few) / 20;
  const from = { "ms a submission": each, "bare ms": ms.bare, "Node start ms": ms.start };
  return [
    {
      name: "a TypeScript submission, beyond its calls",
      value: (each - ms.bare) / ms.start,
      unit: "Node starts",
      atMost: 2,
      from,
    },
  ];
}
