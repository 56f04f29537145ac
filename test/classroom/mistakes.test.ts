import { expect, it } from "vitest";
import { groupMistakes } from "../../grader/classroom/mistakes.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();

async function groupsOf(problem, submissions) {
  const results = [];
  for (const [student, one] of Object.entries(submissions))
    results.push({ ...(await judge.judge(problem, one)), student });
  return groupMistakes(results).map(({ students, shownFor, counterexample }) => [
    students.join(""),
    shownFor,
    counterexample.call,
  ]);
}

const failing = (code) => python(`def double(n):\n    return ${code} if n else 0\n`);

it("keeps kinds of error apart, and shows a group by its commonest message", async () => {
  const submissions = { a: failing("[][n]"), b: failing("x"), c: failing("m"), d: failing("2 * m") };
  expect(await groupsOf(doubleProblem(), submissions)).toEqual([
    ["bcd", "c", "double"],
    ["a", "a", "double"],
  ]);
});

it("does not split a group because two languages name an error differently", async () => {
  const submissions = { a: failing("m"), b: javascript("const double = (n) => (n ? m : 0);") };
  expect(await groupsOf(doubleProblem(), submissions)).toEqual([["ab", "a", "double"]]);
});

it("groups endless recursions by where they begin, in any language", async () => {
  const submissions = {
    a: failing("double(n)"),
    b: javascript("const double = (n) => (n ? 1 + double(n) : 0);"),
    c: python("def double(n):\n    return double(n) if n != 1 else 2\n"),
  };
  expect((await groupsOf(doubleProblem(), submissions)).map(([students]) => students)).toEqual(["ab", "c"]);
});

it("counts an error once, for the function that holds it", async () => {
  const signature = { params: { n: "int" }, returns: "int" };
  const problem = doubleProblem({
    problem: { functions: { twice: signature, double: signature } },
    cases: [{ call: "double", args: { n: 1 } }],
    "reference.ts": "export const double = (n: number) => 2 * n;\nexport const twice = double;\n",
  });
  const a = python("def double(n):\n    return m\ndef twice(n):\n    return double(n)\n");
  expect(await groupsOf(problem, { a })).toEqual([["a", "a", "double"]]);
});
