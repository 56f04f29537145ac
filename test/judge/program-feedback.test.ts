import { expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const CASES = `- { example: true, input: 2, output: "Twice 2\\n4\\n" }\n- { input: 7771, output: "Twice 7771\\n15542\\n" }`;
const twice = (program = "{}", files = {}) =>
  loadProblem(
    folderWith({
      "problem.yaml": `title: T\nstatement: S\nprogram: ${program}\nstress: { runs: 12 }\nlimits: { output: 16MB }`,
      "cases.yaml": CASES,
      ...files,
    }),
  );
const answer = (value = "2 * n", word = "Twice") => `n = int(input())\nprint("${word}", n)\nprint(${value})\n`;
const STRESS = {
  "reference.ts": 'export default (input: string) => "Twice " + +input + "\\n" + 2 * +input + "\\n";',
  "stress.ts": `import fc from "fast-check";\nexport default fc.nat(999).map((n) => n + "\\n");
    export const requires = (input: string) => +input !== 100;`,
};

it.each([
  [answer("3"), /first difference is on line 2.*\n +expected +4\n +yours +3/],
  [answer("2 * n", "Twice\\t"), /expected +Twice·2\n +yours +Twice→·2/],
  ['print("Twice 2")', /on line 2.*\n +expected +4\n +yours +\(nothing\)/],
  [answer().replace("input()", 'input(f"Number {1}: ")'), /only difference is the prompt “Number 1:”/],
  [answer("3").replace("input()", 'input("Number: ")'), /printed the wrong text/],
  ["input()\ninput()", /past the end of the input/],
  ["import sys\nsys.stdin.read()[99]", /IndexError(?!.*Hint)/s],
  [`${answer()}exit(3)`, /exit status 3/],
  ["pass", /printed nothing/],
  ['import sys\nprint("saw", input(), file=sys.stderr)', /standard error.*\n +saw 2/],
  ['import sys\nsys.stdout.buffer.write(b"\\xff\\x1b")', /yours +\\xff\\x1b/],
])("explains %j", async (source, said) => {
  const result = await judge.judge(twice(), python(source));
  const [en, pt] = ["en", "pt"].map((lang) => resultText(result, lang, PLAIN));
  expect(en).toMatch(said);
  expect(en + pt + JSON.stringify({ ...result, problem: "" })).not.toMatch(/function|função|\b7771\b|\\udc/);
});

it("shows a missing line end where bytes count", async () => {
  const result = await judge.judge(twice("{ compare: exact }"), python(answer('2 * n, end=""')));
  expect(resultText(result, "en", PLAIN)).toMatch(/Presentation Error.*expected +4↵\n +yours +4\n/s);
});

it("gives a Presentation Error its share, and lets it hide no wrong answer", async () => {
  const problem = twice("{ presentation: { earns: 0.5 } }", STRESS);
  const scored = (value) => judge.judge(problem, python(answer(value, "TWICE")));
  expect(await scored("2 * n")).toMatchObject({ verdict: "presentation-error", score: 50 });
  expect(await scored("0 if 99 < n < 1000 else 2 * n")).toMatchObject({ verdict: "wrong-answer", score: 40 });
});

it("shrinks within `requires`, and gives the hint of a program that behaves alike", async () => {
  const problem = twice("{}", {
    ...STRESS,
    "solutions/capped.py": answer("min(2 * n, 198)"),
    "solutions/solutions.yaml": "capped.py: { hint: No cap. }",
  });
  const found = async (value) => (await judge.judge(problem, python(answer(value)))).stress.counterexample;
  expect(await found("2 * min(n, 99)")).toMatchObject({ args: { input: "101\n" }, hint: { en: "No cap." } });
  expect((await found("2 * n if n < 100 else 0")).hint).toBeUndefined();
});

it("takes answers from a reference that is a whole program, with no stress unless there is a stress.ts", async () => {
  const problem = twice("{}", { "reference.py": answer(), "cases.yaml": "- input: 5" });
  expect(await judge.judge(problem, python('print("Twice 5\\n10")'))).toMatchObject({ score: 100, stress: null });
});

it("asks the checker", async () => {
  const checker = 'export default (output: string, input: string) => +output > +input || "Too small.";';
  const problem = twice("{}", { "checker.ts": checker });
  expect(await judge.judge(problem, python("print(9999)"))).toMatchObject({ score: 100 });
  expect((await judge.judge(problem, python("print(1)"))).message).toMatch(/program printed is not.*Too small/);
});

it("sets aside only the program whose output the checker fails on, and quotes nothing of the case", async () => {
  const checker = `export default (output, input) => {
    if (output.includes("garbage")) throw new Error("SECRET " + input);
    return +output > +input;
  };`;
  const problem = twice("{}", { "checker.ts": checker });
  const result = await judge.judge(problem, python("print('garbage')"));
  expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
  expect(result.finding.detail).toContain("checker.ts:2 failed");
  expect(JSON.stringify(result)).not.toContain("SECRET");
  expect(await judge.judge(problem, python("print(9999)"))).toMatchObject({ score: 100 });
});

it.each([
  [{ "reference.py": "exit(4)" }, /reference\.py: the reference ended with status 4 on "5\\n"/],
  [{ "reference.ts": "export default () => 5;" }, /return the output as a string/],
  [{ "reference.xyz": "?" }, /no language that Juiz knows/],
  [{ ...STRESS, "stress.ts": "export const requires = () => true;" }, /default export to be an arbitrary/],
  [{ ...STRESS, "checker.ts": "export const check = () => true;" }, /checker\.ts: expected a default export/],
])("blames the problem for %j", async (files, message) => {
  const problem = twice("{}", { "cases.yaml": "- input: 5", ...files });
  await expect(judge.judge(problem, python("pass"))).rejects.toThrow(message);
});

it("keeps a result small when its case is large, and still finds the difference", async () => {
  const text = "12345678\n".repeat(100_000);
  const files = { "cases/a.in": text, "cases/a.out": `${text}end`, "cases.yaml": "- { name: a, example: true }" };
  const result = await judge.judge(twice("{}", files), python('print(open(0).read() + "and")'));
  expect(result.cases[0].failure.run.difference).toEqual({ line: 100_001, column: 1, expected: "end", actual: "and" });
  expect(JSON.stringify(result).length).toBeLessThan(100_000);
});
