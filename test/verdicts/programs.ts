// Each program under <problem>/ starts with a comment that says what it must get:
//   expect: VERDICT [reason=R] [line=N] [score=N] [cells=N] [warnings=N] [mentions=WORD]
// `cells` is the size of the smallest grid that shows the mistake.
import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { expect } from "vitest";
import { explain } from "../../grader/index.ts";
import { inRepository, knownProblem } from "../support/juiz.ts";

const folder = inRepository("test/verdicts");
export const programs = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(`${folder}/${name}`).map((file) => `${name}/${file}`));

export async function check(judge, program) {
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

export const COMPILERS = { ".c": "gcc", ".cpp": "g++", ".java": "javac" };
export const compilerOf = (program) => COMPILERS[extname(program)];
export const interpreted = programs.filter((program) => !compilerOf(program));
