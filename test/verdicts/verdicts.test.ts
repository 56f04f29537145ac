// The main suite. Each program under <problem>/ starts with a comment that says what it must get:
//   expect: VERDICT [reason=R] [line=N] [score=N] [cells=N] [warnings=N] [mentions=WORD]
// `cells` is the size of the smallest grid that shows the mistake.
import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { inRepository, knownProblem, sharedJudge } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";

const folder = inRepository("test/verdicts");
const programs = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(`${folder}/${name}`).map((file) => `${name}/${file}`));

async function check(judge, program) {
  const [problem, filename] = program.split("/");
  const [header, ...body] = readFileSync(`${folder}/${program}`, "utf8").split("\n");
  const [verdict, ...pairs] = header.split("expect: ")[1].trim().split(" ");
  const { mentions = "", ...expected } = Object.fromEntries(pairs.map((pair) => pair.split("=")));
  const result = await judge.judge(knownProblem(problem), { filename, source: ["", ...body].join("\n") });
  const grid = result.stress?.counterexample?.args.grid;
  const found = { ...result, warnings: result.warnings.length, cells: grid && grid.length * grid[0].length };
  const actual = Object.fromEntries(Object.keys(expected).map((key) => [key, String(found[key])]));
  expect({ verdict: result.verdict, ...actual }, explain(result)).toEqual({ verdict, ...expected });
  expect(JSON.stringify(result)).toContain(mentions);
  for (const lang of ["en", "pt"])
    expect(explain(result, lang)).not.toMatch(/\[object|(?<!null\/|of |is )undefined|juiz_runner/);
}

const judge = await sharedJudge();
const portable = await sharedJudge("none");
const needsNumPy = (program) => program.includes("numpy");
const COMPILERS = { ".c": "gcc", ".cpp": "g++", ".java": "javac" };
const compilerOf = (program) => COMPILERS[extname(program)];
const interpreted = programs.filter((program) => !compilerOf(program));

describe("verdicts", () => {
  it.each(interpreted.filter((program) => !needsNumPy(program)))("%s", (program) => check(judge, program));
});

describeNeeding("NumPy", succeeds(process.env.JUIZ_PYTHON ?? "python3", "-s", "-c", "import numpy"), "verdicts", () => {
  it.each(programs.filter(needsNumPy))("%s", (program) => check(judge, program));
});

for (const compiler of Object.values(COMPILERS)) {
  describeNeeding(compiler, succeeds(compiler, "--version"), "verdicts", () => {
    it.each(programs.filter((program) => compilerOf(program) === compiler))("%s", (program) => check(judge, program));
  });
}

describe("verdicts on the portable runner", () => {
  // Its time is wall time, so sleeping counts, and its stack is the 8 MB that a process starts with.
  const chosen = interpreted.filter(
    (program) => /^(limits|add)\//.test(program) && !/numpy|sleep|through-a-cache/.test(program),
  );
  // Each call costs a start of the runtime here, so the many programs that only add are sampled.
  it.each(chosen.filter((program, index) => program.startsWith("limits/") || index % 3 === 0))("%s", (program) =>
    check(portable, program),
  );
});
