import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Judge } from "../../../grader/judge/judge.ts";
import { program, similarAmong } from "../../classroom/similarity/programs.ts";
import type { Figure } from "../figure.ts";
import { inTurns } from "../measure.ts";
import { folderWith, grade, stonesClass, stonesProblems } from "../work.ts";
import { tinyCases } from "./tiny.ts";

const [SMALL, LARGE] = [300, 3000];

/** Half are one of five programs with a line of their own, a quarter are renamed copies, and a quarter are unrelated. */
function madeUp(student: number): string {
  if (student % 2 === 0) return program(student % 5, 10) + program(student, 1).replace(/.*\n/, "");
  return student % 4 === 1 ? program(student % 20, 10, `v${student}`) : program(student);
}

/** With one tiny case, so that the calls hide nothing that grows faster than the class. */
export async function scale(): Promise<Figure[]> {
  const problems = stonesProblems(tinyCases(1));
  const spy = folderWith({
    "peak.cjs": `process.on("exit", () => require("fs").writeFileSync(__dirname + "/kb", String(process.resourceUsage().maxRSS)));`,
  });
  const options = { flags: ["--no-stress"], env: { NODE_OPTIONS: `--require ${join(spy, "peak.cjs")}` } };
  const [small, large] = [SMALL, LARGE].map((size) => ({
    ms: grade(stonesClass(size, "py", madeUp), problems, options),
    mb: (Number(readFileSync(join(spy, "kb"), "utf8")) * 1024) / 1e6,
  }));
  const from = { [`${SMALL} ms`]: small.ms, [`${LARGE} ms`]: large.ms };
  return [
    { name: `${LARGE} submissions against ${SMALL}`, value: large.ms / small.ms, unit: "× as long", atMost: 11, from },
    {
      name: `the grader's peak memory at ${LARGE}`,
      value: large.mb,
      unit: "MB",
      atMost: 500,
      from: { [`at ${SMALL} MB`]: small.mb },
    },
  ];
}

export async function regrade(): Promise<Figure[]> {
  const [problems, submissions, out] = [stonesProblems(), stonesClass(40), folderWith()];
  const first = grade(submissions, problems, { out });
  const { again } = await inTurns(5, { again: () => grade(submissions, problems, { out }) });
  const from = { "first ms": first, "again ms": again };
  return [{ name: "40 unchanged submissions, stress on", value: first / again, unit: "× faster", atLeast: 20, from }];
}

export async function similarity(): Promise<Figure[]> {
  const judge = await Judge.open();
  await similarAmong(judge.sandbox, [program(1), program(2)], "problems");
  const figures: Figure[] = [];
  for (const size of [SMALL, LARGE]) {
    const sources = Array.from({ length: size }, (_, student) => madeUp(student));
    const started = performance.now();
    const { length: pairs } = await similarAmong(judge.sandbox, sources, "problems");
    figures.push({
      name: `similar pairs among ${size} files`,
      value: performance.now() - started,
      unit: "ms",
      from: { pairs },
    });
  }
  await judge.close();
  return figures;
}
