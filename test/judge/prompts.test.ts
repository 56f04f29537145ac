import { expect, it } from "vitest";
import { packFiles, writePack } from "../../grader/authoring/pack.ts";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { python as language } from "../../grader/languages/python/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { feedbackBlocks } from "../../grader/report/feedback.ts";
import { blocksHtml } from "../../grader/report/html/blocks.ts";
import { statementAsMarkdown } from "../../grader/report/statement-markdown.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { programProblem } from "../support/programs.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const IGNORE = { prompts: "ignore" };
const REFERENCE = { "reference.py": 'print("Sum:", int(input("First? ")) + int(input("Second? ")))' };
const EXAMPLE = { example: true, input: "3\n4\n" };
const REWORDED = python(
  'import sys\nprint("a", end="")\na = sys.stdin.readline()\nprint("Sum:", int(a) + int(input("b:\\n")))',
);
const JOINS = python('print("Sum:", input("<b>Sum: 7? ") + input("b: "))');
const verdictOf = async (problem, submission) => (await judge.judge(problem, submission)).verdict;

it.each([
  ["a stated output", [{ ...EXAMPLE, output: "Sum: 7\n" }], {}],
  ["a stated dialogue", [{ example: true, dialogue: "First? <<3>>\nSecond? <<4>>\nSum: 7\n" }], {}],
  ["a reference", [EXAMPLE], REFERENCE],
  ["a stated output with the reference's prompts", [{ ...EXAMPLE, output: "First? Second? Sum: 7\n" }], REFERENCE],
])("ignores the wording of prompts, given %s", async (_, cases, files) => {
  const problem = programProblem(IGNORE, cases, files);
  expect([await verdictOf(problem, REWORDED), await verdictOf(problem, JOINS)]).toEqual(["accepted", "wrong-answer"]);
});

it("shows a failure as two dialogues, and nothing of a hidden case", async () => {
  const result = await judge.judge(programProblem(IGNORE, [EXAMPLE, { input: "987\n1\n" }], REFERENCE), JOINS);
  expect(resultText(result, "en")).toMatch(
    /First\? «3»\n +Second\? «4»\n +Sum: 7\n.*\n.*«3»\n +b: «4»\n +Sum: 34\n\n.*line 3/,
  );
  expect(JSON.stringify(blocksHtml(feedbackBlocks(result, "pt")))).toContain("&#60;b&#62;Sum: 7? <kbd>«3»</kbd>");
  expect(JSON.stringify(result.cases.map(({ failure }) => failure))).not.toContain("987");
});

it("tells what is wrong with prompts that do count", async () => {
  const kept = programProblem({ prompts: "keep" }, [EXAMPLE], REFERENCE);
  expect((await judge.judge(kept, REWORDED)).finding).toEqual({ kind: "other-prompts" });
  expect(await verdictOf(kept, python(REFERENCE["reference.py"]))).toBe("accepted");
  const late = python('a, b = map(int, open(0))\nprint("Numbers?")\nimport sys; sys.stdin\nprint("Sum:", a + b)');
  const { finding } = await judge.judge(programProblem(IGNORE, [EXAMPLE], REFERENCE), late);
  expect(finding).toMatchObject({ kind: "stray-prompt", text: "Numbers?" });
});

it("puts the dialogue in the statement and in a pack, which judges alike", async () => {
  const problem = programProblem(IGNORE, [EXAMPLE], REFERENCE);
  const examples = await examplesOf(await judge.answerKey(problem));
  const folder = folderWith({});
  await writePack(folder, await packFiles(problem, examples, { lang: "en" }));
  const pack = loadProblem(folder);
  const statement = statementAsMarkdown(pack, await examplesOf(await judge.answerKey(pack)), language, "en");
  expect(statement).toContain("    First? «3»\n    Second? «4»\n    Sum: 7\n");
  expect(statement).not.toContain("no prompts");
  expect([await verdictOf(pack, REWORDED), await verdictOf(pack, JOINS)]).toEqual(["accepted", "wrong-answer"]);
});

it("points at the line that stands in place of a missing answer", async () => {
  const greeting = programProblem(IGNORE, [{ example: true, dialogue: "hi\nMore? «y»\nhi\nMore? «n»\nbye\n" }]);
  const source = 'print("hello"); input(); print("hello"); input(); print("bye")';
  const { cases } = await judge.judge(greeting, { filename: "a.py", source });
  expect(cases[0].failure.run.difference).toMatchObject({ line: 1, expected: "hi", actual: "hello" });
});

it("tells the instructor of the key, and then of what it leaves unjudged", async () => {
  const remarks = async (program) =>
    (await verifyProblem(judge, programProblem(program, [EXAMPLE], REFERENCE).folder)).findings
      .filter(({ check }) => check === "task")
      .map(({ message }) => message);
  expect(await remarks({})).toEqual([expect.stringMatching(/"First\?", "Second\?".*prompts: ignore/)]);
  expect(await remarks(IGNORE)).toEqual([expect.stringMatching(/nothing in them is judged: "First\?", "Second\?"/)]);
});

it.each([
  [["Ana, 1 of 2? «3»\nAnd 3, 2 of 2? «1»\n4\n", "Ana, 1 of 2? «5»\nAnd 5, 2 of 2? «7»\n12\n"], []],
  [["N? «3»\nTwice is 6. More? «n»\n", "N? «4»\nTwice is 8. More? «n»\n"], [/works out.*"Twice is 8. More\?"/]],
  [["First number\n«3»\n6\n"], [/judged as answers: "First number"/]],
])("warns of what may be misread in %j", async (dialogues, warnings) => {
  const cases = dialogues.map((dialogue) => ({ example: true, dialogue }));
  const { findings } = await verifyProblem(judge, programProblem(IGNORE, cases).folder);
  const given = findings.filter(({ check, level }) => check === "task" && level === "warning");
  expect(given.map(({ message }) => message)).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
});

it.each([
  [{}, { dialogue: "A <<1>>\n" }, /cases.yaml:1: dialogue: .*prompts: ignore/],
  [IGNORE, { dialogue: "A <<1>>\n", input: "1" }, /cases.yaml:1: dialogue: .*Remove/],
  [IGNORE, { dialogue: "A: 1\n" }, /cases.yaml:1: dialogue: .*<<3>>/],
  [{ prompts: "yes" }, { output: "1" }, /problem.yaml:4: .*ignore/],
])("refuses %j with %j", (program, one, error) => {
  expect(() => programProblem(program, [one])).toThrow(error);
});
