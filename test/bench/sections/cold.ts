// One `juiz judge` from a cold start, as a student runs it.

import { join } from "node:path";
import type { Figure } from "../figure.ts";
import { run } from "../measure.ts";
import { compared } from "../versions.ts";
import { callsFile, folderWith, pytestCommand, STONES } from "../work.ts";

/** That of accessible-stones. */
const TIME_LIMIT_MS = 2000;

export async function cold(): Promise<Figure[]> {
  const pytest = await pytestCommand(await callsFile(false));
  const judge = ["judge", STONES, "test/bench/stones.py"];
  const name = "one judging, stress off";
  return compared(
    9,
    { pytest: () => (pytest ? run(pytest).ms : 0) },
    (juiz) => ({ cases: () => run([...juiz, ...judge, "--no-stress"]).ms, stress: () => run([...juiz, ...judge]).ms }),
    (ms) => [
      pytest
        ? {
            name,
            value: ms.cases / ms.pytest,
            unit: "× pytest",
            atMost: 1,
            from: { "juiz ms": ms.cases, "pytest ms": ms.pytest },
          }
        : { name, value: ms.cases, unit: "ms" },
      {
        name: "what stress adds",
        value: ms.stress - ms.cases,
        unit: "ms",
        atMost: 500,
        from: { "in all ms": ms.stress },
      },
    ],
  );
}

export function endless(): Promise<Figure[]> {
  const file = join(
    folderWith({ "loop.py": "def accessible_stones(grid):\n    while True:\n        pass\n" }),
    "loop.py",
  );
  const waitMs = (juiz: string[], cores: number): number => {
    const { ms, stdout } = run([...juiz, "judge", STONES, file, "--json", "--fail-under", "0"], cores);
    const { verdict, score } = JSON.parse(stdout);
    if (verdict !== "time-limit-exceeded" || score !== 0) throw new Error(`An endless loop got ${verdict}, ${score}.`);
    return ms;
  };
  const figure = (name: string, ms: number): Figure => {
    return { name, value: ms / TIME_LIMIT_MS, unit: "time limits", atMost: 4, from: { ms } };
  };
  return compared(
    3,
    {},
    (juiz) => ({ two: () => waitMs(juiz, 2), one: () => waitMs(juiz, 1) }),
    (ms) => [figure("an endless loop's verdict, two cores", ms.two), figure("the same on one core", ms.one)],
  );
}
