// One `juiz judge` from a cold start, as a student runs it.
import type { Figure } from "../figure.ts";
import { inTurns, run } from "../measure.ts";
import { callsFile, JUIZ, pytestCommand, STONES } from "../work.ts";

export async function cold(): Promise<Figure[]> {
  const pytest = await pytestCommand(await callsFile(false));
  const judge = [...JUIZ, "judge", STONES, "test/bench/stones.py"];
  const ms = await inTurns(7, {
    cases: () => run([...judge, "--no-stress"]).ms,
    pytest: () => (pytest ? run(pytest).ms : 0),
    stress: () => run(judge).ms,
  });
  const from = { "juiz ms": ms.cases, "pytest ms": ms.pytest };
  const name = "one judging, stress off";
  return [
    pytest
      ? { name, value: ms.cases / ms.pytest, unit: "× pytest", atMost: 1, from }
      : { name, value: ms.cases, unit: "ms" },
    { name: "one judging, stress on", value: ms.stress, unit: "ms", atMost: 1000 },
  ];
}
