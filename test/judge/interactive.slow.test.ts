import { expect, it } from "vitest";
import { packFiles, writePack } from "../../grader/authoring/pack.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { starterFile } from "../../grader/statement/starter.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { programProblem } from "../support/programs.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
/** It wants its secret doubled, and then says goodbye. */
const INTERACTOR = `import sys
secret = open(sys.argv[1]).read().strip()
print(secret)
said = sys.stdin.readline().strip()
if said == "crash": raise ValueError(secret)
open(sys.argv[3] + "teammessage.txt", "w").write("Twice " + secret)
if said != str(2 * int(secret)): sys.exit(43)
print("bye")
sys.exit(42)`;
const RIGHT = "print(2 * int(input())); input()";
const EXAMPLE = { example: true, input: "4\n" };
const problemWith = (cases, files = {}) =>
  programProblem(
    { interactor: "talk.py" },
    cases,
    { "talk.py": INTERACTOR, "reference.py": RIGHT, ...files },
    { limits: { time: "300ms" } },
  );
const problem = problemWith([EXAMPLE]);

it.each([
  [RIGHT, "accepted", undefined],
  ["input(); print(7); input()", "wrong-answer", "interactor"],
  ["input(); print(7, flush=True); 1 / 0", "wrong-answer", "interactor"],
  ["input(); print(7, flush=True)\nwhile True: pass", "wrong-answer", "interactor"],
  ["pass", "wrong-answer", "interactor"],
  ["input(); 1 / 0", "runtime-error", undefined],
  [`${RIGHT}; 1 / 0`, "runtime-error", undefined],
  ["input(); input()", "time-limit-exceeded", "deadlock"],
])("gives %j the verdict of the side that failed first", async (source, verdict, kind) => {
  expect(await judge.judge(problem, python(source))).toMatchObject({ verdict, ...(kind && { finding: { kind } }) });
});

it.each(["javascript", "typescript"])("has a starter in %s that reads one line at a time", async (id) => {
  const { name, source } = starterFile(problem, [], languageById(id), "en");
  const solved = { filename: name, source: `${source}\nconsole.log(2 * Number(readLine()));\nreadLine();\n` };
  expect((await judge.judge(problem, solved)).verdict).toBe("accepted");
});

it("explains a line that was never flushed", async () => {
  const source = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); scanf(" %*s"); }';
  expect(resultText(await judge.judge(problem, { filename: "a.c", source }), "en")).toMatch(/fflush\(stdout\)/);
});

it("gives no score when the interactor crashes, and quotes nothing of it", async () => {
  const result = await judge.judge(
    problemWith([EXAMPLE, { input: "98765\n" }]),
    python('print(8 if input() == "4" else "crash"); input()'),
  );
  expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
  expect(JSON.stringify(result)).not.toContain("98765");
});

it("shows the dialogue and the interactor's message for an example, and neither for a hidden case", async () => {
  const two = problemWith([EXAMPLE, { input: "98765\n" }]);
  const shown = resultText(await judge.judge(two, python("print(input()); input()")), "en");
  expect(shown).toMatch(/«4»\n +4\n/);
  expect(shown).toContain("Twice 4");
  const hidden = await judge.judge(two, python("import sys; print(input(), file=sys.stderr); print(8); input()"));
  expect(hidden.cases.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong-answer"]);
  expect(JSON.stringify(hidden)).not.toContain("98765");
});

it("generates and shrinks the interactor's data", async () => {
  const stress = 'import fc from "fast-check";\nexport default fc.nat(99).map((n) => n + "\\n");';
  const wrong = python("print(2 * min(int(input()), 20)); input()");
  const result = await judge.judge(problemWith([EXAMPLE], { "stress.ts": stress }), wrong);
  expect(result.stress.counterexample.args.input).toBe("21\n");
});

it("makes a pack only with the interactor in it, and that pack judges alike", async () => {
  const examples = await examplesOf(await judge.answerKey(problem));
  await expect(packFiles(problem, examples, { lang: "en" })).rejects.toThrow(/--with-checker/);
  const folder = folderWith({});
  await writePack(folder, await packFiles(problem, examples, { lang: "en", withChecker: true }));
  const verdictOf = async (source) => (await judge.judge(loadProblem(folder), python(source))).verdict;
  expect([await verdictOf(RIGHT), await verdictOf("print(0)")]).toEqual(["accepted", "wrong-answer"]);
});
