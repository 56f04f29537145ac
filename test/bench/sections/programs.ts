// What each generated input adds to the judging of a whole program, against starting that program by hand.

import { findInterpreter } from "../../../grader/languages/python/interpreter.ts";
import { climbClass, climbInputs, climbProblems, inShell, SOLUTIONS } from "../climb.ts";
import type { Figure } from "../figure.ts";
import { run } from "../measure.ts";
import { compared } from "../versions.ts";
import { grade } from "../work.ts";

const STARTS = 10;

export async function programs(): Promise<Figure[]> {
  const [problems, { folder, generated }] = [climbProblems(), await climbInputs()];
  const [python] = (await findInterpreter()).command;
  run(inShell(folder, 'javac -d . "$1"', SOLUTIONS.java));
  const startMs = (...command: string[]): number =>
    run(inShell(folder, `for n in $(seq ${STARTS}); do "$@" <generated/0.in; done`, ...command), 1).ms / STARTS;
  // What stress adds for one student is taken from what it adds for several, which leaves out the reference's answers.
  const eachInputMs = (juiz: string[], extension: "java" | "py", size: number): number => {
    const added = (submissions: string): number =>
      grade(submissions, problems, { juiz, cores: 1 }) -
      grade(submissions, problems, { juiz, cores: 1, flags: ["--no-stress"] });
    return (added(climbClass(size + 1, extension)) - added(climbClass(1, extension))) / (size * generated);
  };
  return compared(
    3,
    { jvm: () => startMs("java", "Main"), pythonStart: () => startMs(python, SOLUTIONS.py) },
    (juiz) => ({ java: () => eachInputMs(juiz, "java", 4), python: () => eachInputMs(juiz, "py", 12) }),
    (ms) => {
      const figure = (language: string, each: number, start: number): Figure => ({
        name: `a generated input of a ${language} program`,
        value: each / ms.jvm,
        unit: "JVM starts",
        atMost: 0.15,
        from: { ms: each, "its own start ms": start, inputs: generated },
      });
      return [figure("Java", ms.java, ms.jvm), figure("Python", ms.python, ms.pythonStart)];
    },
  );
}
