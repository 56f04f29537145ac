// A problem's own code runs confined, and its failures are never a student's.
import { existsSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { doubleProblem, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const WRONG = python("def double(n): return 2 * n + 1");

describeNeeding("the sandbox", await canConfine(), "stress.ts and checker.ts", () => {
  it.each([
    ["stress.ts", "requires"],
    ["checker.ts", "double"],
  ])("keeps %s from the machine's files and the grader's environment", async (file, name) => {
    const target = `${folderWith({})}/written`;
    const code = `import { writeFileSync } from "node:fs";
export const ${name} = () => { if (process.env.PATH) return true; writeFileSync(${JSON.stringify(target)}, ""); return true; };`;
    await expect(judge.judge(doubleProblem({ [file]: code }), WRONG)).rejects.toThrow(
      new RegExp(`${file}:2: threw .*(EACCES|EPERM)`),
    );
    expect(existsSync(target)).toBe(false);
  });
});

it.each([
  ["stress.ts", "export const requires = () => process.exit(1);", /stress.ts: ended without an answer/],
  ["checker.ts", "export const double = () => process.abort();", /checker.ts: ended without an answer/],
  ["checker.ts", "export const double = () => 3;", /expected double to return true, false or \{ en, pt \}, found 3/],
])("blames the problem for a %s that has %s", async (file, code, message) => {
  await expect(judge.judge(doubleProblem({ [file]: code }), WRONG)).rejects.toThrow(message);
});

it("gives no score when the checker dies on one answer, and judges the next submission", async () => {
  const problem = doubleProblem({
    "checker.ts": "export const double = (got: number) => (got < 0 ? process.exit(1) : got % 2 === 0);",
  });
  expect(await judge.judge(problem, python("def double(n): return -1"))).toMatchObject({
    verdict: "requires-reevaluation",
    score: null,
  });
  expect(await judge.judge(problem, python("def double(n): return 0"))).toMatchObject({ verdict: "accepted" });
});

it("does not keep a failure of the reference", async () => {
  const flag = `${folderWith({})}/flag`;
  const reference = `import { existsSync } from "node:fs";\nexport const double = (n: number) => (existsSync(${JSON.stringify(flag)}) ? 2 * n : process.exit(1));`;
  const problem = doubleProblem({ "reference.ts": reference });
  await expect(judge.judge(problem, WRONG)).rejects.toThrow(/reference.ts/);
  writeFileSync(flag, "");
  expect((await judge.judge(problem, WRONG)).verdict).toBe("wrong-answer");
});
