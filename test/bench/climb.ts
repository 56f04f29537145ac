// Whole programs that solve longest-climb, as Juiz grades them and as they are built and run by hand.

import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Judge } from "../../grader/judge/judge.ts";
import { programRun } from "../../grader/kinds/program/inputs.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "./work.ts";

const CLIMB = "longest-climb";

export const SOLUTIONS = {
  c: resolve("test/bench/climb/climb.c"),
  java: resolve("test/bench/climb/climb.java"),
  py: resolve("problems", CLIMB, "solutions/one-pass.py"),
};

export function climbProblems(): string {
  const problems = folderWith();
  cpSync(join("problems", CLIMB), join(problems, CLIMB), { recursive: true });
  return problems;
}

/** No two files are the same. */
export function climbClass(size: number, extension: keyof typeof SOLUTIONS): string {
  const source = readFileSync(SOLUTIONS[extension], "utf8");
  const files = Array.from({ length: size }, (_, student) => [
    `student-${student}/${CLIMB}.${extension}`,
    source.replaceAll("gain", `gain${student}`),
  ]);
  return folderWith(Object.fromEntries(files));
}

/** A folder with a file for each input: those of the cases in `cases/`, and the generated ones in `generated/`. */
export async function climbInputs(): Promise<{ folder: string; generated: number }> {
  const judge = await Judge.open();
  const key = await judge.answerKey(loadProblem(join("problems", CLIMB)));
  await judge.close();
  const [{ trials }] = key.plans;
  const files = Object.entries({ cases: key.cases, generated: trials }).flatMap(([folder, some]) =>
    some.map(({ input }, index) => [`${folder}/${index}.in`, programRun(input).text]),
  );
  return { folder: folderWith(Object.fromEntries(files)), generated: trials.length };
}

/** A shell script that runs in `folder`. It finds `args` as $1 and so on. */
export const inShell = (folder: string, script: string, ...args: string[]): string[] => [
  "sh",
  "-ec",
  `cd "$0"; ${script}`,
  folder,
  ...args,
];
