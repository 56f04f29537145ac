import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { python as language } from "../../grader/languages/python/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { starterFile } from "../../grader/statement/starter.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const variables = { x: { type: "int", range: "0..99" }, words: { type: "list", of: "str" } };
const CASES = [
  { example: true, variables: { x: 27, words: ["a"] }, output: "28" },
  { variables: { x: 4, words: ["é", "'\n"] }, output: "6" },
];

function load(more = {}, cases: object[] = CASES, files = {}) {
  const definition = stringify({ title: "T", statement: "S", program: { variables }, ...more });
  return loadProblem(folderWith({ "problem.yaml": definition, "cases.yaml": stringify(cases), ...files }));
}

const judge = await sharedJudge();
const problem = load();
const PRINT = "print(x + len(words))";

describe("a program with preset variables", () => {
  it.each([
    ["on one line", `x = 27; words = ["a"]; ${PRINT}`, 100],
    ["together", `x, words = 27, ["a"]\n${PRINT}`, 100],
    ["with types", `x: int\nx = 27\nwords: list = ["a"]\n${PRINT}`, 100],
    ["not at all", PRINT, 100],
    ["in a main", `def f():\n    x = 0\ndef main():\n    x = 27\n    words = ["a"]\n    ${PRINT}\nmain()`, 100],
    ["under a guard", `if __name__ == "__main__":\n    x = 27\n    words = ["a"]\n    ${PRINT}`, 100],
    ["after a namesake", `def f():\n    x = 1\n    return x\nx = 27\nwords = []\nprint(x * f() + len(words))`, 100],
    ["and then changes them", `x = 27\nwords = ["a"]\nn = len(words)\nn += x\nx = 0\nprint(n + x)`, 100],
    ["only after reading them", "n = x\nx = 0\nprint(n + x + len(words))", 100],
    ["under other names", 'a = 27\nb = ["a"]\nprint(a + len(b))', 50],
    ["twice", `x = 27\nx = 27\nwords = ["a"]\n${PRINT}`, 50],
  ])("sets them %s", async (_, source, score) => {
    expect((await judge.judge(problem, python(source))).score).toBe(score);
  });

  it("is told the values, and not to read any input", async () => {
    const text = resultText(await judge.judge(problem, python(`x = int(input())\n${PRINT}`)), "en");
    expect(text).toMatch(/starts your program with:\s+x = 27\s+words = \["a"\]/);
    expect(text).toContain("Keep the lines that set the variables");
  });

  it("starts from the first example", async () => {
    const starter = starterFile(problem, await examplesOf(await judge.answerKey(problem)), language, "en");
    expect(starter?.source).toContain('\n\nx = 27\nwords = ["a"]\n\n');
  });
});

describe("a problem with preset variables", () => {
  it.each([
    [{ program: { variables, prompts: "ignore" } }, CASES, /problem.yaml:\d+: prompts: this key does not go with/],
    [{ program: { variables: {} } }, [], /at least one variable/],
    [{ program: { variables: { t: { type: "tree", of: "int", node: "Node" } } } }, [], /expected numbers, texts/],
    [{}, [{ variables: { x: 1 } }], /cases.yaml:\d+: variables: the variable "words" has no value/],
    [{}, [{ variables: { x: 100, words: [] } }], /cases.yaml:2: x: expected .*99.*found 100/],
    [{}, [{ input: "1", output: "2" }], /input: this program is given only its variables/],
  ])("refuses %j with %j", (more, cases, message) => {
    expect(() => load(more, cases)).toThrow(message);
  });

  it("takes no language but Python", async () => {
    expect((await judge.judge(problem, { filename: "a.js", source: "console.log(28)" })).finding.kind).toBe("language");
    await expect(judge.judge(load({ languages: ["c"] }), python(PRINT))).rejects.toThrow(
      /problem.yaml:\d+: .*Remove c/,
    );
    await expect(judge.answerKey(load({}, CASES, { "reference.ts": "1" }))).rejects.toThrow(/Write a reference.py/);
  });
});
