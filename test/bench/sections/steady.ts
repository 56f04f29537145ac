// Verdicts must not depend on the machine's load, or on chance.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Judge } from "../../../grader/judge/judge.ts";
import { loadProblem } from "../../../grader/load/load.ts";
import type { Figure } from "../figure.ts";
import { run } from "../measure.ts";
import { folderWith, JUIZ } from "../work.ts";

const JUDGINGS = 1000;
const LIMIT_MS = 20;
const RUNS = 20;

const PROBLEM = {
  "problem.yaml": `title: Sum\nstatement: Sum.\nfunctions: { total: { params: { n: int }, returns: int } }\nlimits: { time: ${LIMIT_MS}ms }`,
  "cases.yaml": "- { args: { n: 1 }, expect: 1 }",
};

/** A fixed amount of work, which a busy machine makes slower. One that watched its own clock would prove nothing. */
const solution = (steps: number) => ({
  filename: "total.py",
  source: `def total(n):\n    for step in range(${steps}):\n        n = n * step % 7\n    return 1\n`,
});

export async function loaded(): Promise<Figure[]> {
  const problem = loadProblem(folderWith(PROBLEM));
  const judge = await Judge.open();
  const judged = async (count: number, steps: number, jobs: number) => {
    const results = [];
    let started = 0;
    const work = async () => {
      while (started++ < count) results.push(await judge.judge(problem, solution(steps)));
    };
    await Promise.all(Array.from({ length: jobs }, work));
    const times = results.map(({ cases }) => cases[0]?.timeMs ?? 0).sort((a, b) => a - b);
    return { results, median: times[count >> 1], slowest: times.at(-1) };
  };
  const trial = 100_000;
  const steps = Math.round((trial * LIMIT_MS) / 2 / (await judged(21, trial, 1)).median);
  const idle = await judged(21, steps, 1);
  // Each also ends by itself if this process is killed.
  const spin = "for (const parent = process.ppid; process.ppid === parent; ) for (let i = 0; i < 1e8; i++);";
  const load = Array.from({ length: 2 * availableParallelism() }, () => spawn(process.execPath, ["-e", spin]));
  try {
    const { results, median, slowest } = await judged(JUDGINGS, steps, availableParallelism());
    const value = results.filter(({ verdict }) => verdict !== "accepted").length;
    const from = { "limit ms": LIMIT_MS, "unloaded ms": idle.median, "median ms": median, "slowest ms": slowest };
    return [{ name: `${JUDGINGS} judgings at twice the cores' load`, value, unit: "not accepted", atMost: 0, from }];
  } finally {
    for (const child of load) child.kill();
    await judge.close();
  }
}

export async function repeat(): Promise<Figure[]> {
  const runs = Array.from({ length: RUNS }, () => {
    const out = folderWith();
    const { ms } = run([...JUIZ, "grade", "submissions", "--course", "docs/sample-course.yaml", "--out", out]);
    const { results, mistakes } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
    const facts = JSON.stringify({ results, mistakes }, (key, value) =>
      key === "timeMs" || key === "memoryKb" ? 0 : value,
    );
    return { ms, facts };
  });
  const value = runs.filter(({ facts }) => facts !== runs[0].facts).length;
  const from = { "ms a run": runs.reduce((sum, { ms }) => sum + ms, 0) / RUNS };
  return [{ name: `${RUNS} runs of the sample class`, value, unit: "differ", atMost: 0, from }];
}
