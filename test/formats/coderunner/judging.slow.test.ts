import { expect, it } from "vitest";
import { sharedJudge } from "../../support/juiz.ts";
import { describeNeeding, succeeds } from "../../support/needs.ts";
import { imported } from "../mooshak/support.ts";
import { bank, question } from "./support.ts";

const judge = await sharedJudge();

async function verdicts(settings, filename, ...sources) {
  const { problem } = await imported({ "bank.xml": bank(question(settings)) });
  const found = [];
  for (const source of sources) found.push((await judge.judge(problem, { filename, source })).verdict);
  return found;
}

it("echoes what python3_w_input reads, in a program and under a test's code", async () => {
  const ask = 'def ask():\n    return 2 * int(input("N? "))\n';
  const test = { stdin: "2", expected: "N? 2\n4" };
  const program = { type: "python3_w_input", answer: `${ask}print(ask())`, tests: [test] };
  const called = { type: "python3_w_input", answer: ask, tests: [{ ...test, code: "print(ask())" }] };
  expect(await verdicts(program, "a.py", program.answer, "print(4)")).toEqual(["accepted", "wrong-answer"]);
  expect(await verdicts(called, "a.py", ask, ask.replace("2", "3"))).toEqual(["accepted", "wrong-answer"]);
});

it.each([
  ["NearEqualityGrader", "Sum: 4\nDone", String.raw`print("\nSUM:   4\n\ndone")`, 'print("Sum: 4 Done 5")'],
  ["RegexGrader", String.raw`^Sum.*\b4$`, String.raw`print("Hi\nSum is\n4")`, String.raw`print(r"^Sum.*\b4$")`],
])("compares as %s does", async (grader, expected, right, wrong) => {
  const settings = { grader, answer: right, tests: [{ expected }] };
  expect(await verdicts(settings, "a.py", right, wrong)).toEqual(["accepted", "wrong-answer"]);
});

describeNeeding("gcc and a JDK", succeeds("gcc", "--version") && succeeds("javac", "-version"), "a bank", () => {
  it("gives a C function its headers and its input", async () => {
    const answer = 'bool ask(void) { int n; return scanf("%d", &n) == 1 && sqrt(n) > 2; }';
    const tests = [{ code: 'printf("%d", ask())', stdin: "9", expected: "1" }];
    expect(await verdicts({ type: "c_function", answer, tests }, "a.c", answer)).toEqual(["accepted"]);
  });

  it("calls a Java method by its bare name", async () => {
    const tests = [{ code: "System.out.println(twice(2))", expected: "4" }];
    const settings = { type: "java_method", answer: "private int twice(int n) { return 2 * n; }", tests };
    const source = "class Solution { static int twice(int n) { return n + n; } }";
    expect(await verdicts(settings, "a.java", source)).toEqual(["accepted"]);
  });
});
