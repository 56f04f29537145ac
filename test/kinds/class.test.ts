import { expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { doubleProblem } from "../support/problems.ts";

const judge = await sharedJudge();

const box = (cases, files = {}) => {
  const classes = { Box: { params: { n: "int" }, raises: ["ValueError"], methods: { get: { returns: "int" } } } };
  return doubleProblem({
    problem: { functions: undefined, classes, stress: false },
    cases,
    "reference.ts": "export class Box {}",
    ...files,
  });
};
const REFUSES = [{ args: { n: -1 }, steps: [{ call: "get" }], raises: "ValueError" }];
const verdictOf = async (filename, source) => (await judge.judge(box(REFUSES), { filename, source })).verdict;
const JAVA = "class Box { Box(int n) { HERE } int get() { throw new IllegalArgumentException(); } }";

it.each([
  [
    "a.py",
    "class Box:\n    def __init__(self, n): HERE\n    def get(self): raise ValueError()\n",
    "raise ValueError()",
    "pass",
  ],
  [
    "a.js",
    "class ValueError extends Error {}\nclass Box { constructor() { HERE } get() { throw new ValueError(); } }",
    "throw new ValueError();",
    "",
  ],
])("does not take a method's exception for the constructor's in %s", async (filename, source, raising, quiet) => {
  expect(await verdictOf(filename, source.replace("HERE", raising))).toBe("accepted");
  expect(await verdictOf(filename, source.replace("HERE", quiet))).toBe("runtime-error");
});

describeNeeding("javac", succeeds("javac", "-version"), "a class in Java", () => {
  it("does not take a method's exception for the constructor's", async () => {
    expect(await verdictOf("Box.java", JAVA.replace("HERE", "throw new IllegalArgumentException();"))).toBe("accepted");
    expect(await verdictOf("Box.java", JAVA.replace("HERE", ""))).toBe("runtime-error");
  });
});

it("blames a reference whose method raises what only its constructor may", async () => {
  const reference = "class ValueError extends Error {}\nexport class Box { get() { throw new ValueError(); } }";
  const problem = box([{ args: { n: 1 }, steps: [{ call: "get" }] }], { "reference.ts": reference });
  await expect(judge.answerKey(problem)).rejects.toThrow(/reference.ts:2: the reference threw ValueError/);
});
