import { expect, it } from "vitest";
import { packFiles } from "../../grader/authoring/pack.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { DIE, DIE_FILES, problemWith } from "../support/run-files.ts";

const judge = await sharedJudge();
const CASES = [{ example: true, args: { sides: 6 } }, { args: { sides: 1 } }];
const problem = problemWith(DIE, CASES, DIE_FILES);
const rolling = (body, top = "") => python(`import random\n${top}\ndef roll(sides):\n    ${body}`);

it.each([
  ["as the reference does", rolling("return random.randint(1, sides)")],
  ["with a seed that is set once", rolling("return random.randint(1, sides)", "random.seed(1)")],
  ["with other odds", rolling("return random.choice([1] * 9 + [sides])")],
])("accepts a die that rolls %s", async (_, submission) => {
  expect(await judge.judge(problem, submission)).toMatchObject({ verdict: "accepted", score: 100 });
});

it("refuses one answer again and again, but not where there is only one", async () => {
  const result = await judge.judge(problem, rolling("return 1"), { stress: false });
  expect(result.cases.map(({ verdict }) => verdict)).toEqual(["wrong-answer", "accepted"]);
  expect(resultText(result, "en")).toMatch(/same answer 400 times[\s\S]*always returned 1/);
});

it("asks for variety on generated inputs too", async () => {
  const unvarying = problemWith(
    { ...DIE, functions: { roll: { ...DIE.functions.roll, params: { sides: { type: "int", range: "1..2" } } } } },
    [],
    DIE_FILES,
  );
  const { stress } = await judge.judge(unvarying, rolling("return 1"));
  expect(stress.counterexample).toMatchObject({ args: { sides: 2 }, finding: { kind: "unvaried" } });
});

it("finds a mistake that shows only now and then, and shrinks its input", async () => {
  const source = rolling("return 0 if next(calls) == 30 else random.randint(1, sides)", "calls = iter(range(1, 999))");
  const result = await judge.judge(problem, source);
  expect(result.stress.counterexample).toMatchObject({
    args: { sides: 1 },
    callNumber: 30,
    finding: { kind: "checker" },
  });
});

it("has the checker rule on an answer that equals the stated one", async () => {
  const stated = problemWith(DIE, [{ args: { sides: 6 }, expect: 7, varies: false }], {
    "checker.ts": DIE_FILES["checker.ts"],
  });
  expect((await judge.judge(stated, rolling("return 7"))).verdict).not.toBe("accepted");
});

it("gives each process a seed of its own", async () => {
  const cases = [1, 2, 3].map((sides) => ({ example: true, args: { sides } }));
  const result = await judge.judge(problemWith(DIE, cases, DIE_FILES), rolling("return -random.getrandbits(50)"), {
    stress: false,
  });
  expect(new Set(result.cases.map(({ failure }) => failure.actual.returns)).size).toBe(3);
});

it("blames the problem for a checker that refuses the reference", async () => {
  const strict = problemWith(DIE, CASES, { ...DIE_FILES, "checker.ts": "export const roll = (answer) => answer < 4;" });
  await expect(judge.answerKey(strict)).rejects.toThrow(
    /the checker refuses the reference's answer [456] to roll\(6\)/,
  );
});

it("needs a checker, in the problem and in its pack", async () => {
  expect(() => problemWith(DIE, CASES)).toThrow(/problem\.yaml:\d+: random: .* Add a checker\.ts/);
  const examples = await examplesOf(await judge.answerKey(problem));
  await expect(packFiles(problem, examples, { lang: "en" })).rejects.toThrow(/--with-checker/);
  expect((await packFiles(problem, examples, { lang: "en", withChecker: true })).get("cases.yaml")).toContain(
    "varies: true",
  );
});
