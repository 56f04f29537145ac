// A whole `juiz grade`, from its start to its last report, against the calls that it makes.
import { availableParallelism } from "node:os";
import type { Figure } from "../figure.ts";
import { inTurns, run } from "../measure.ts";
import { bareMs, callsFile, grade, pytestCommand, stonesClass, stonesProblems } from "../work.ts";

const SIZE = 40;

export async function wholeClass(): Promise<Figure[]> {
  const [problems, small, large] = [stonesProblems(), stonesClass(SIZE), stonesClass(3 * SIZE)];
  const calls = await callsFile(false);
  const pytest = await pytestCommand(calls);
  const options = { cores: 1, flags: ["--no-stress"] };
  const ms = await inTurns(3, {
    bare: () => bareMs(calls, 10),
    small: () => grade(small, problems, options),
    large: () => grade(large, problems, options),
    pytest: () => (pytest ? run(pytest, 1).ms : 0),
  });
  const figure = (name: string, each: number, atMost?: number): Figure => ({
    name,
    value: each / ms.bare,
    unit: "× bare",
    atMost,
    from: { "ms a submission": each, "bare ms": ms.bare },
  });
  return [
    figure(`${SIZE} submissions, stress off, one core`, ms.small / SIZE, 1.5),
    figure(`${3 * SIZE} submissions, stress off, one core`, ms.large / (3 * SIZE), 1.5),
    figure("each further submission", (ms.large - ms.small) / (2 * SIZE)),
    ...(pytest ? [figure("pytest, a run for each submission", ms.pytest)] : []),
  ];
}

export async function stress(): Promise<Figure[]> {
  const [problems, submissions, calls] = [stonesProblems(), stonesClass(SIZE), await callsFile(true)];
  const ms = await inTurns(3, {
    bare: () => bareMs(calls, 5),
    juiz: () => grade(submissions, problems, { cores: 1 }) / SIZE,
  });
  const from = { "ms a submission": ms.juiz, "bare ms": ms.bare };
  return [
    { name: `${SIZE} submissions, stress on, one core`, value: ms.juiz / ms.bare, unit: "× bare", atMost: 1.5, from },
  ];
}

export async function cores(): Promise<Figure[]> {
  if (availableParallelism() < 2) return [];
  const [problems, submissions] = [stonesProblems(), stonesClass(SIZE)];
  const ms = await inTurns(3, {
    one: () => grade(submissions, problems, { cores: 1 }),
    two: () => grade(submissions, problems, { cores: 2 }),
  });
  const from = { "one core ms": ms.one, "two cores ms": ms.two };
  return [
    {
      name: `${SIZE} submissions, stress on, two cores`,
      value: ms.one / ms.two,
      unit: "× one core",
      atLeast: 1.8,
      from,
    },
  ];
}
