import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { harden } from "../../grader/authoring/harden/harden.ts";
import { inferInput } from "../../grader/authoring/infer/infer.ts";
import { packedProblemYaml } from "../../grader/authoring/pack-yaml.ts";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { programProblem } from "../support/programs.ts";

const judge = await sharedJudge();

const INPUT = [
  { n: { type: "int", range: "1..20" } },
  { values: { type: "list", of: { type: "int", range: "-50..50" }, length: "n" } },
];
const reading = (answer) => `n = int(input())\nv = list(map(int, input().split()))\nprint(${answer})\n`;
const RIGHT = reading("max(v)");
const FROM_ZERO = python(reading("max(0, *v)"));
const EXAMPLE = { example: true, input: "3\n1 5 2\n", output: "5\n" };
const NEGATIVE = { input: "2\n-41 -37\n", output: "-37\n" };
const EXPLAIN = { stress: { use: "explain" } };

const explaining = (files = { "reference.py": RIGHT }, cases = [EXAMPLE, NEGATIVE], program = {}) =>
  programProblem({ input: INPUT, ...program }, cases, files, EXPLAIN);
const inputShown = ({ stress }) => stress?.counterexample?.args.input;

describe("a declared input", () => {
  it("grades with the smallest input, and stays in a pack", async () => {
    const problem = programProblem({ input: INPUT }, [EXAMPLE], { "reference.py": RIGHT });
    const result = await judge.judge(problem, FROM_ZERO);
    expect([result.verdict, result.score, inputShown(result)]).toEqual(["wrong-answer", 80, "1\n-1\n"]);
    expect(packedProblemYaml(problem)).toContain("-50..50");
  });

  it("is narrowed by `requires` of the text, and gives way to an arbitrary", async () => {
    const shownWith = async (stress) =>
      inputShown(
        await judge.judge(
          programProblem({ input: INPUT }, [EXAMPLE], { "reference.py": RIGHT, "stress.ts": stress }),
          FROM_ZERO,
        ),
      );
    expect(await shownWith('export const requires = (input: string) => !input.startsWith("1\\n");')).toBe("2\n-1 -1\n");
    expect(await shownWith('import fc from "fast-check";\nexport default fc.constant("1\\n-7\\n");')).toBe("1\n-7\n");
  });

  it("is generated together with a declared file", async () => {
    const files = { "data.txt": { holds: { type: "list", of: { type: "int", range: "0..9" }, length: "1..3" } } };
    const sum = (numbers) => `k = int(input())\nprint(sum(${numbers}) * k)\n`;
    const numbers = 'map(int, open("data.txt").read().split())';
    const problem = programProblem(
      { input: [{ k: { type: "int", range: "1..9" } }] },
      [],
      { "reference.py": sum(numbers) },
      { files },
    );
    const result = await judge.judge(problem, python(sum(`set(${numbers})`)));
    expect(resultText(result, "en")).toMatch(/data\.txt.*\n +1\n +1\n[\s\S]*input:\n +1\n/);
  });
});

describe("under `use: explain`", () => {
  it("a failed case is shown by an input, and the verdict and the score are those of the cases", async () => {
    const problem = explaining();
    const [result, plain] = [
      await judge.judge(problem, FROM_ZERO),
      await judge.judge(problem, FROM_ZERO, { stress: false }),
    ];
    expect(plain).toMatchObject({ verdict: "wrong-answer", score: 50, stress: null, finding: { kind: "hidden" } });
    expect(result).toMatchObject({ verdict: "wrong-answer", score: 50, stress: { use: "explain" } });
    expect(inputShown(result)).toBe("1\n-1\n");
    expect(resultText(result, "en")).toMatch(/-1\n[\s\S]*does not count toward your mark/);
    expect(resultText(result, "pt")).toContain("não conta para a nota");
    expect(JSON.stringify(result)).not.toMatch(/-41|-37/);
  });

  it("a program that passes the cases is accepted, and one that fails worse elsewhere keeps its verdict", async () => {
    const passing = await judge.judge(explaining(undefined, [EXAMPLE]), FROM_ZERO);
    expect(passing).toMatchObject({ verdict: "accepted", score: 100, stress: null });
    const crashing = await judge.judge(explaining(), python(reading("max(0, *v) + 0 // (n - 1)")));
    expect(crashing).toMatchObject({ verdict: "wrong-answer", score: 50 });
    expect(crashing.stress.functions).toMatchObject([{ maxPoints: 0 }]);
  });

  it("an input is dropped if the reference fails on it, or a right solution differs, or it is a hidden case", async () => {
    const failing = { "reference.py": reading("max(v) + 0 // (n - 1)") };
    const differing = {
      "reference.py": RIGHT,
      "solutions/other.py": reading("max(v) if n > 1 else 'too few'"),
      "solutions/solutions.yaml": "other.py: accepted\n",
    };
    expect(inputShown(await judge.judge(explaining(failing), FROM_ZERO))).toMatch(/^2\n-\d -\d\n$/);
    expect(inputShown(await judge.judge(explaining(differing), FROM_ZERO))).toMatch(/^2\n-\d -\d\n$/);
    const hidden = explaining(undefined, [EXAMPLE, { input: "1\n -1", output: "-1\n" }]);
    expect(inputShown(await judge.judge(hidden, FROM_ZERO))).toBe("1\n-2\n");
  });

  it("a right solution stands in for a missing reference", async () => {
    const files = { "solutions/right.py": RIGHT, "solutions/solutions.yaml": "right.py: accepted\n" };
    expect(inputShown(await judge.judge(explaining(files), FROM_ZERO))).toBe("1\n-1\n");
  });

  it.each([
    ["a reference that contradicts a case", { "reference.py": reading("min(v)") }],
    ["a reference that does not compile", { "reference.py": "(" }],
    ["a stress.ts that does not load", { "reference.py": RIGHT, "stress.ts": "throw 1;" }],
    [
      "a checker that throws on a guess",
      { "reference.py": RIGHT, "checker.ts": 'export default (_, input) => input.startsWith("1") ? null.x : false;' },
    ],
  ])("%s costs only the explanation", async (_, files) => {
    expect(await judge.judge(explaining(files), FROM_ZERO)).toMatchObject({
      verdict: "wrong-answer",
      score: 50,
      stress: null,
    });
  });

  it("the guess reaches no pack and makes no case, and verify tells of it", async () => {
    const problem = explaining();
    expect(packedProblemYaml(problem)).not.toMatch(/input|50/);
    await expect(harden(judge, problem, { dryRun: true })).rejects.toThrow("could cost a mark");
    const told = async ({ folder }) =>
      (await verifyProblem(judge, folder)).findings.map(({ message }) => message).join("\n");
    expect(await told(problem)).toMatch(/\d+ of \d+ generated inputs can explain/);
    expect(await told(explaining({}))).toContain("`use: explain` has no effect");
  });
});

describe("juiz infer", () => {
  const CASES = [EXAMPLE, NEGATIVE, { input: "1\n9\n", output: "9\n" }];
  const bare = (files = { "reference.py": RIGHT }, cases = CASES, settings = {}) =>
    programProblem({}, cases, files, settings).folder;
  const textOf = (folder) => readFileSync(join(folder, "problem.yaml"), "utf8");

  it("writes its guess once, says what it is, and then a student is shown an input", async () => {
    const folder = bare();
    const before = textOf(folder);
    expect((await juiz(["infer", folder, "--dry-run"])).stdout).toMatch(/length: n[\s\S]*Would write/);
    expect(textOf(folder)).toBe(before);
    const { stdout, exitCode } = await juiz(["infer", folder]);
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/guessed from 3 cases[\s\S]*Inputs guessed: 1 of 1/)]);
    expect(await inferInput(judge, folder)).toMatchObject({ status: "left-alone", why: "has-stress" });
    const result = await judge.judge(loadProblem(folder), FROM_ZERO);
    expect([result.score, inputShown(result)]).toEqual([66.67, "1\n-1\n"]);
  });

  it.each([
    ["has-stress", () => bare({ "reference.py": RIGHT, "stress.ts": "" })],
    ["stress-off", () => bare(undefined, CASES, { stress: false })],
    ["no-input", () => bare({}, [{ input: "", output: "hi" }])],
    ["more-than-input", () => bare({}, [{ ...EXAMPLE, args: ["-v"] }])],
    [
      "no-layout",
      () =>
        bare(
          {},
          ["Kramer\n2\n", "Jerry\n", "7\n3\n"].map((input) => ({ input, output: "1" })),
        ),
    ],
    ["refused", () => bare({ "reference.py": reading("{(1, 5, 2): 5, (-41, -37): -37, (9,): 9}[tuple(v)]") })],
  ])("changes nothing, and says why: %s", async (why, make) => {
    const folder = make();
    const before = textOf(folder);
    expect(await inferInput(judge, folder)).toMatchObject({ why });
    expect(textOf(folder)).toBe(before);
  });
});
