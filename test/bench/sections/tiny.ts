// What a case and a submission cost in themselves: the difference between two runs, which leaves out the start.
import { join } from "node:path";
import { esbuildProgram } from "../../../grader/languages/javascript/esbuild.ts";
import type { Figure } from "../figure.ts";
import { inTurns, OPTIONS, run } from "../measure.ts";
import { accessibleStones } from "../stones.ts";
import { compared } from "../versions.ts";
import { bareMs, callsFile, folderWith, grade, stonesClass, stonesProblems } from "../work.ts";

const ONE_CORE = { cores: 1, flags: ["--no-stress"] };

/** Rows of stones, with their answers. */
export const tinyCases = (count: number): object[] =>
  Array.from({ length: count }, (_, index) => ({ args: { grid: ["@".repeat(index + 1)] }, expect: index + 1 }));

export function tiny(): Promise<Figure[]> {
  const [few, many, submissions] = [stonesProblems(tinyCases(1)), stonesProblems(tinyCases(21)), stonesClass(40)];
  const oneCall = join(folderWith({ "calls.json": '[[[["@"]], 1]]' }), "calls.json");
  return compared(
    3,
    { fork: () => bareMs(oneCall, 800, "confined") },
    (juiz) => ({
      few: () => grade(submissions, few, { ...ONE_CORE, juiz }),
      many: () => grade(submissions, many, { ...ONE_CORE, juiz }),
    }),
    (ms) => [
      { name: "a tiny Python case, one core", value: (ms.many - ms.few) / 800, unit: "ms", atMost: 3 },
      { name: "the floor: a confined fork", value: ms.fork, unit: "ms" },
    ],
  );
}

export async function typescript(): Promise<Figure[]> {
  const [problems, few, many] = [stonesProblems(), stonesClass(2, "ts"), stonesClass(22, "ts")];
  const calls = await callsFile(false);
  const clock = OPTIONS.cpu ? "(process.cpuUsage().user + process.cpuUsage().system) / 1000" : "performance.now()";
  const script = `const calls = require(process.argv[1]), solve = ${accessibleStones}, started = ${clock};
    for (const [args] of calls) solve(...args);
    console.log(String(${clock} - started));`;
  const median = async (command: string[]): Promise<number> => (await inTurns(5, { ms: () => run(command, 1).ms })).ms;
  return compared(
    3,
    {
      start: () => median([process.execPath, "-e", "0"]),
      esbuild: () => median([esbuildProgram(), "test/bench/stones.ts"]),
      bare: () => Number(run([process.execPath, "-e", script, calls], 1).stdout),
    },
    (juiz) => ({
      few: () => grade(few, problems, { ...ONE_CORE, juiz }),
      many: () => grade(many, problems, { ...ONE_CORE, juiz }),
    }),
    (ms) => {
      const each = (ms.many - ms.few) / 20;
      const from = { "ms a submission": each, "bare ms": ms.bare, "Node start ms": ms.start };
      const unit = "Node starts";
      return [
        {
          name: "a TypeScript submission, beyond its calls",
          value: (each - ms.bare) / ms.start,
          unit,
          atMost: 2,
          from,
        },
        { name: "the floor: starting esbuild and Node", value: 1 + ms.esbuild / ms.start, unit },
      ];
    },
  );
}
