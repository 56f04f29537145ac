// What every kind of exercise must do. A new kind fails here until it has a sample.

import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { writable } from "../../grader/authoring/harden/cases-file.ts";
import { packFiles, writePack } from "../../grader/authoring/pack.ts";
import { inputKey, KINDS, kindOfTask, requestFor } from "../../grader/kinds/kinds.ts";
import { python as language } from "../../grader/languages/python/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { LANGS } from "../../grader/messages/lang.ts";
import { statementText } from "../../grader/report/statement-text.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

/**
 * For a kind whose answers are not numbers, a sample replaces these. `right` is an expression in n, and `wrong` differs
 * from it from n = 5 on and at 987. The others are answers as they are written: to n = 1, a wrong one to it, and to n = 5.
 */
const USUAL = {
  right: "n + 7654321",
  wrong: "n + 7654321 if n < 5 else 0",
  toOne: "7654322",
  notToOne: "7654323",
  toFive: "7654326",
};

const N = { type: "int", range: "0..1000" };

/**
 * Each asks for n + 7654321, with an example for n = 1 and a hidden case for n = 987 that leaves its answer to the
 * reference. `answer` makes a Python program of an expression in n. `smallest` is the input with n = 5, as a result has it.
 * With `hasNoAnswers`, the problem's own code rules on each run, so a case has no answer to lack or to contradict.
 */
const SAMPLES = [
  {
    problem: { functions: { f: { params: { n: N }, returns: "int" } } },
    cases: [{ args: { n: 1 }, expect: 7654322 }, { args: { n: 987 } }],
    files: { "reference.ts": "export const f = (n: number) => n + 7654321;" },
    answer: (expression) => `def f(n):\n    return ${expression}\n`,
    smallest: { n: 5 },
  },
  {
    problem: { classes: { Box: { params: { n: N }, methods: { get: { returns: "int" } } } } },
    cases: [
      { args: { n: 1 }, steps: [{ call: "get", expect: 7654322 }] },
      { args: { n: 987 }, steps: [{ call: "get" }] },
    ],
    files: {
      "reference.ts": "export class Box { constructor(private n: number) {} get() { return this.n + 7654321; } }",
    },
    answer: (expression) =>
      `class Box:\n    def __init__(self, n):\n        self.n = n\n    def get(self):\n        n = self.n\n        return ${expression}\n`,
    smallest: { n: 5, steps: [["get", []]] },
  },
  {
    problem: { program: {} },
    cases: [{ input: "1\n", output: "7654322\n" }, { input: "987\n" }],
    files: {
      "reference.ts": "export default (text: string) => String(Number(text) + 7654321);",
      "stress.ts": 'import fc from "fast-check";\nexport default fc.nat(1000).map(String);',
    },
    answer: (expression) => `n = int(input())\nprint(${expression})\n`,
    smallest: { input: "5", args: [] },
  },
  {
    problem: { program: { interactor: "ask.py" } },
    cases: [{ input: "1\n", interaction: "<1\n>7654322\n" }, { input: "987\n" }],
    files: {
      "ask.py": `import sys
n = int(open(sys.argv[1]).read())
print(n)
open(sys.argv[3] + "teammessage.txt", "w").write(f"It is {n + 7654321}.")
sys.exit(42 if sys.stdin.readline().strip() == str(n + 7654321) else 43)`,
      "reference.py": "print(int(input()) + 7654321)",
      "stress.ts": 'import fc from "fast-check";\nexport default fc.nat(1000).map(String);',
    },
    answer: (expression) => `n = int(input())\nprint(${expression})\n`,
    smallest: { input: "5", args: [] },
    hasNoAnswers: true,
  },
  {
    problem: { program: { variables: { n: N } } },
    cases: [{ variables: { n: 1 }, output: "7654322\n" }, { variables: { n: 987 } }],
    files: { "reference.py": "print(n + 7654321)" },
    answer: (expression) => `n = 1\nprint(${expression})\n`,
    smallest: { n: 5 },
  },
].map((sample) => ({ ...USUAL, ...sample, loaded: load(sample) }));

function load({ problem, cases: [example, hidden], files }) {
  const definition = stringify({ title: "T", statement: "S", stress: { runs: 30 }, ...problem });
  return loadProblem(
    folderWith({
      "problem.yaml": definition,
      "cases.yaml": stringify([{ example: true, ...example }, hidden]),
      ...files,
    }),
  );
}

const judge = await sharedJudge();

// Code has no values to generate or shrink, so test/judge/given-code.test.ts holds that kind to the rest of this.
it("has a sample of every kind", () => {
  expect(new Set([...SAMPLES.map(({ loaded }) => kindOfTask(loaded.tasks[0])), kindOfTask({ kind: "code" })])).toEqual(
    new Set(KINDS),
  );
});

describe.each(SAMPLES.map((sample) => [sample.loaded.tasks[0].kind, sample]))("%s", (_, sample) => {
  const { loaded: problem, answer, smallest } = sample;
  const kind = kindOfTask(problem.tasks[0]);
  const judged = (expression, on = problem) => judge.judge(on, python(answer(expression)));
  const trials = async () => {
    const { cases, plans } = await judge.answerKey(problem);
    return [...cases, ...plans[0].trials.slice(-10)];
  };

  it("accepts a right answer, on cases and on generated inputs", async () => {
    const result = await judged(sample.right);
    expect(result).toMatchObject({ verdict: "accepted", score: 100 });
    expect(result.stress.runs).toBeGreaterThanOrEqual(30);
  });

  it("shows the smallest input that fails, as plain JSON, and nothing of a hidden case", async () => {
    const result = await judged(sample.wrong);
    expect(result).toMatchObject({
      verdict: "wrong-answer",
      score: 40,
      stress: { counterexample: { args: smallest } },
    });
    const stored = JSON.parse(JSON.stringify(result));
    for (const lang of LANGS) expect(resultText(stored, lang)).toBe(resultText(result, lang));
    expect(resultText(result, "en")).toContain(sample.toFive);
    expect(JSON.stringify([result.cases.map(({ failure }) => failure), result.finding])).not.toMatch(/987|7655308/);
  });

  it("gives the file and the line of an error", async () => {
    const line =
      answer("?")
        .split("\n")
        .findIndex((text) => text.includes("?")) + 1;
    expect(await judged("n // 0")).toMatchObject({
      verdict: "runtime-error",
      score: 0,
      line,
      location: { file: "answer.py", line },
    });
  });

  it("accepts nothing without a positive answer", async () => {
    expect((await judged("__import__('os')._exit(0)")).score).toBe(0);
    expect((await judge.judge(problem, python("pass\n"))).score).toBe(0);
  });

  it("sends a program nothing of the answer", async () => {
    for (const { input } of await trials())
      expect(`${requestFor(input).payload()} ${requestFor(input).args}`).not.toMatch(/765\d{4}/);
  });

  it("turns an input into its values and back", async () => {
    for (const { input } of await trials()) {
      const values = kind.inputs.toValues(input);
      expect(values).toHaveLength(kind.inputs.parameters(input.task).length);
      expect(kind.inputs.fromValues(input.task, values)).toEqual(input);
    }
  });

  it("writes a case that reads back with its answer", async () => {
    for (const trial of await trials()) expect(writable(trial, problem)).toMatchObject({ statesAnswer: true });
  });

  it.skipIf(sample.hasNoAnswers)(
    "knows which cases need the reference, and refuses one that contradicts it",
    async () => {
      expect(problem.cases.map(({ input, stated }) => kind.read.lackOfAnswer(input, stated) === undefined)).toEqual([
        true,
        false,
      ]);
      const cases = JSON.parse(
        JSON.stringify(sample.cases).replace(new RegExp(sample.toOne, "i"), sample.notToOne.toLowerCase()),
      );
      await expect(judge.answerKey(load({ ...sample, cases }))).rejects.toThrow(
        new RegExp(`cases.yaml:1: .*${sample.notToOne}.*${sample.toOne}`, "i"),
      );
    },
  );

  it("has a statement with its example, and a pack that judges that example alone", async () => {
    const examples = await examplesOf(await judge.answerKey(problem));
    for (const lang of LANGS) expect(statementText(problem, examples, language, lang, PLAIN)).toContain(sample.toOne);
    const folder = folderWith({});
    await writePack(folder, await packFiles(problem, examples, { lang: "en", withChecker: true }));
    const pack = loadProblem(folder);
    expect(pack.cases.map(({ input }) => inputKey(input))).toEqual([inputKey(examples[0].input)]);
    expect([(await judged(sample.toOne, pack)).score, (await judged(sample.notToOne, pack)).score]).toEqual([100, 0]);
  });
});
