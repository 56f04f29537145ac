import { expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, python } from "../support/problems.ts";

const judge = await sharedJudge();
const WRONG = python("def double(n): return 2 * n + 1");
const WAITS = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";

it.concurrent.each([
  ["stress.ts", "export const requires = () => { for (;;); };", /stress.ts: did not finish in 10 s/],
  ["checker.ts", `${WAITS};\nexport const double = () => true;`, /checker.ts: did not finish in 10 s/],
  [
    "stress.ts",
    "const kept = [];\nexport const requires = () => { for (;;) kept.push(Buffer.alloc(2 ** 26, 1)); };",
    /stress.ts: went over its limit of 1 GB of memory/,
  ],
])("stops a %s that has %s", async (file, code, message) => {
  await expect(judge.judge(doubleProblem({ [file]: code }), WRONG)).rejects.toThrow(message);
});
