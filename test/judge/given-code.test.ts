import { describe, expect, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { problemWith } from "./given-code.ts";
import { codeSuite, driverSuite } from "./given-code-suites.ts";

const judge = await sharedJudge();

describe("a driver in Python", () => driverSuite(judge, "python"));
describe("cases that are code in Python", () => codeSuite(judge, "python"));

describe("the answer to a case that is code", () => {
  const cases = [{ example: true, code: "print(f(2))" }];
  const source = "def f(n):\n    return n + 1\n";

  it("is the reference's, and no code is generated", async () => {
    const result = await judge.judge(problemWith({}, cases, { "reference.py": source }), { filename: "a.py", source });
    expect(result).toMatchObject({ verdict: "accepted", score: 100 });
  });

  it("must be stated if the reference is in another language", async () => {
    const problem = problemWith({ languages: ["python"] }, cases, { "reference.ts": "export const f = () => 3;" });
    await expect(judge.answerKey(problem)).rejects.toThrow(/cases.yaml:1: .* no reference in its language/);
  });
});
