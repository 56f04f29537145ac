// Classes in C and Java, against compiling each program and running it on each input from a shell.

import { climbClass, climbInputs, climbProblems, inShell, SOLUTIONS } from "../climb.ts";
import type { Figure } from "../figure.ts";
import { run } from "../measure.ts";
import { compared } from "../versions.ts";
import { grade } from "../work.ts";

const CLASSES = [
  { name: "C", extension: "c", size: 20, build: 'gcc -O2 "$1" -o main', start: "./main" },
  { name: "Java", extension: "java", size: 6, build: 'javac -d . "$1"', start: "java Main" },
] as const;

export async function compiled(): Promise<Figure[]> {
  const [problems, { folder }] = [climbProblems(), await climbInputs()];
  const figures: Figure[] = [];
  for (const { name, extension, size, build, start } of CLASSES) {
    const submissions = climbClass(size, extension);
    const byHand = (inputs: string): number =>
      run(inShell(folder, `${build}; for input in ${inputs}; do ${start} <"$input"; done`, SOLUTIONS[extension]), 1).ms;
    const figure = (stress: string, each: number, hand: number): Figure => ({
      name: `${size} programs in ${name}, stress ${stress}, one core`,
      value: each / hand,
      unit: "× by hand",
      from: { "ms a submission": each, "by hand ms": hand },
    });
    const measured = await compared(
      3,
      { handOff: () => byHand("cases/*"), handOn: () => byHand("cases/* generated/*") },
      (juiz) => ({
        off: () => grade(submissions, problems, { juiz, cores: 1, flags: ["--no-stress"] }) / size,
        on: () => grade(submissions, problems, { juiz, cores: 1 }) / size,
      }),
      (ms) => [figure("off", ms.off, ms.handOff), figure("on", ms.on, ms.handOn)],
    );
    figures.push(...measured);
  }
  return figures;
}
