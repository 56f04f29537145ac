import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { markdownLines } from "../../grader/report/markdown-terminal.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { knownProblem, sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();
const problem = doubleProblem();

describe("feedback", () => {
  it("draws the grid beside the reference's picture, over a call in the student's language", async () => {
    const result = await judge.judge(
      knownProblem("accessible-stones"),
      javascript("const accessibleStones = () => 0;"),
    );
    const stored = JSON.parse(JSON.stringify(result));
    expect(explain(stored)).toMatch(
      /grid {4}expected\n {4}@ {7}x\n[\s\S]*accessibleStones\(\["@"\]\)\n {4}should return 1, and returned 0/,
    );
    expect(explain(stored, "pt")).toMatch(/^✗ Resposta Errada[\s\S]*devia devolver 1, e devolveu 0/);
  });

  it.each([
    ["def double(n):\n    print(2 * n)\n", /prints its answer, but it has to return it/, /tem de a devolver/],
    ["def doubel(n):\n    return 2 * n\n", /one called doubel\. Rename it to double/, /Muda-lhe o nome/],
    ["class Mine:\n    def double(self, n):\n        return 2 * n\n", /inside the class Mine/, /dentro da classe Mine/],
    ["n = input()\n", /Nobody types input here/, /ninguém escreve/],
    [
      "def double(n):\n    return double(n)\n",
      /line 2, in double \(many times\)[\s\S]*recursion went too deep/,
      /recursão/,
    ],
    ["def double(n):\n    return sum(2 for _ in xrange(n))\n", /This is Python 2/, /Isto é Python 2/],
    ["def double(n):\n    return len(“ab”) * n\n", /U\+201C/, /carácter U\+201C/],
    ["def double():\n    return 0\n", /def double\(n: int\) -> int:/, /número errado de parâmetros/],
  ])("names the likely cause: %s", async (source, english, portuguese) => {
    const result = await judge.judge(problem, python(source));
    expect(explain(result, "en")).toMatch(english);
    expect(explain(result, "pt")).toMatch(portuguese);
  });

  it.each([
    'def double(n):\n    raise ValueError("\\x1b[2J\\x9b\\u202e\\r")\n',
    'def double(n):\n    print("\\x1b[2J\\x07")\n',
    'def double(n):\n    return "\\x1b[2J\\x9b"\n',
    "def double(n):\n    return 1 / 0  # \x1b[2J\n",
  ])("escapes the control characters of a program: %j", async (source) => {
    const result = await judge.judge(problem, python(source));
    const text = explain(result) + result.message;
    expect(text).toMatch(/\\(x|u00)1b\[2J/);
    expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});

it("writes Markdown for a terminal", () => {
  const markdown =
    "# Task\n\nA `.` is\n**open**.\n\n1. one\n   - inner\n2. two\n\n| a | long |\n|---|---|\n| 1 | 2 |\n\n```\n#.#\n```\n";
  expect(markdownLines(markdown, PLAIN)).toEqual([
    ...["Task", "", "A `.` is open.", ""],
    ...["  1. one", "       - inner", "  2. two", ""],
    ...["    a   long", "    1   2", "", "    #.#"],
  ]);
});
