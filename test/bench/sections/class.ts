// A whole `juiz grade`, from its start to its last report, against the calls that it makes.

import { availableParallelism } from "node:os";
import type { Figure } from "../figure.ts";
import { run } from "../measure.ts";
import { compared } from "../versions.ts";
import { bareMs, callsFile, grade, pytestCommand, stonesClass, stonesProblems } from "../work.ts";

const SIZE = 40;

function timesBare(name: string, each: number, bare: number, atMost?: number): Figure {
  return { name, value: each / bare, unit: "× bare", atMost, from: { "ms a submission": each, "bare ms": bare } };
}

export async function wholeClass(): Promise<Figure[]> {
  const [problems, submissions, calls] = [stonesProblems(), stonesClass(SIZE), await callsFile(false)];
  const pytest = await pytestCommand(calls);
  return compared(
    5,
    {
      bare: () => bareMs(calls, SIZE),
      forked: () => bareMs(calls, SIZE, "confined"),
      pytest: () => (pytest ? run(pytest, 1).ms : 0),
    },
    (juiz) => ({ each: () => grade(submissions, problems, { juiz, cores: 1, flags: ["--no-stress"] }) / SIZE }),
    (ms) => [
      timesBare(`${SIZE} submissions, stress off, one core`, ms.each, ms.bare, 1.15),
      timesBare("the floor: a confined fork for each case", ms.forked, ms.bare),
      ...(pytest ? [timesBare("pytest, a run for each submission", ms.pytest, ms.bare)] : []),
    ],
  );
}

export async function stress(): Promise<Figure[]> {
  const [problems, submissions, calls] = [stonesProblems(), stonesClass(SIZE), await callsFile(true)];
  const cases = await callsFile(false);
  return compared(
    5,
    {
      bare: () => bareMs(calls, SIZE),
      forks: async () => (await bareMs(cases, 9, "confined")) - (await bareMs(cases, 9)),
    },
    (juiz) => ({ each: () => grade(submissions, problems, { juiz, cores: 1 }) / SIZE }),
    (ms) => [
      timesBare(`${SIZE} submissions, stress on, one core`, ms.each, ms.bare, 1.4),
      timesBare("the floor: a confined fork for each case", ms.bare + ms.forks, ms.bare),
    ],
  );
}

export async function cores(): Promise<Figure[]> {
  if (availableParallelism() < 2) return [];
  const [problems, submissions, calls] = [stonesProblems(), stonesClass(SIZE), await callsFile(true)];
  const gain = (name: string, one: number, two: number, atLeast?: number): Figure => {
    return { name, value: one / two, unit: "× one core", atLeast, from: { "one core ms": one, "two cores ms": two } };
  };
  return compared(
    3,
    { bareOne: () => bareMs(calls, SIZE), bareTwo: () => bareMs(calls, SIZE, "twice", 2) },
    (juiz) => ({
      one: () => grade(submissions, problems, { juiz, cores: 1 }),
      two: () => grade(submissions, problems, { juiz, cores: 2 }),
    }),
    (ms) => [
      gain(`${SIZE} submissions, stress on, two cores`, ms.one, ms.two, 1.8),
      gain("the ceiling: the bare calls on two cores", ms.bareOne, ms.bareTwo),
    ],
  );
}
