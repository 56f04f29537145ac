import { expect, it } from "vitest";
import { requestFor } from "../../grader/kinds/kinds.ts";
import { FunctionCaller } from "../../grader/languages/function-caller.ts";
import { doubleProblem } from "../support/problems.ts";

/** Puts one call to a session whose calls take these times, and then the last for ever. */
async function outcome(timeMs, times) {
  let calls = 0;
  const measured = (reply, cpuMs) => ({ ending: "replied", reply, cpuMs, idleMs: 0, memoryKb: 0, stdout: "" });
  const run = async () => [measured('{"found":[]}', 0), measured('{"returns":2}', times[calls++] ?? times.at(-1))];
  const { cases, limits } = doubleProblem();
  const caller = new FunctionCaller({ run }, { load: Buffer.alloc(0), fresh: "process" }, { ...limits, timeMs });
  const { event } = await caller.alone(requestFor(cases[0].input));
  return [event.kind, calls];
}

it.each([
  [20, [21, 22, 21, 23, 21, 12], ["returned", 6]],
  [20, [25], ["limit", 21]],
  [1, [2], ["limit", 26]],
  [2000, [2100, 2100, 1900], ["returned", 3]],
  [2000, [2100], ["limit", 3]],
])("with a limit of %i ms, times of %j end as %j", async (timeMs, times, expected) => {
  expect(await outcome(timeMs, times)).toEqual(expected);
});
