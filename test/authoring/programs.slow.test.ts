import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeNewProblem } from "../../grader/authoring/new/new.ts";
import { packFiles } from "../../grader/authoring/pack.ts";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { consider } from "../../grader/classroom/intake/candidates.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { statementText } from "../../grader/report/statement-text.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { examplesOf } from "../../grader/statement/statement.ts";
import { inRepository, sharedJudge } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const climb = loadProblem(inRepository("problems/longest-climb"));
const examples = await examplesOf(await judge.answerKey(climb, { stress: false }));
const troubles = ({ findings }) => findings.filter(({ level, check }) => level !== "ok" && check !== "inputs");

it("verifies the shipped program", { timeout: 120_000 }, async () => {
  expect(troubles(await verifyProblem(judge, climb.folder))).toEqual([]);
});

it.each(["typescript", "python"])("writes a program with a %s reference, whose mutant dies", async (language) => {
  const { folder } = writeNewProblem("first", folderWith(), language, true);
  const yaml = join(folder, "problem.yaml");
  writeFileSync(yaml, `${readFileSync(yaml, "utf8")}stress: { runs: 3 }\n`);
  const verification = await verifyProblem(judge, folder, { mutate: true });
  expect(troubles(verification)).toEqual([]);
  expect(verification.findings.at(-1).message).toMatch(/kill (\d+) of \1 /);
});

it("states the examples as input and output", () => {
  const text = statementText(climb, examples, languageById("python"), "en", PLAIN);
  expect(text).toMatch(/input:\n +3\n +9 5 2\n +output:\n +1 0/);
  expect(text).not.toMatch(/function|def |Each call/);
});

it("packs the examples as files, with starters that run and print nothing", async () => {
  const files = await packFiles(climb, examples, { lang: "en" });
  const pack = loadProblem(folderWith(Object.fromEntries(files)));
  expect(pack.cases.map(({ input, stated }) => [input.args, stated.prints])).toEqual(
    examples.map(({ input, expected }) => [input.args, expected.prints]),
  );
  for (const filename of ["starter.py", "starter.ts", "starter.js"])
    expect((await judge.judge(pack, { filename, source: files.get(filename) })).finding.kind).toBe("silent");
});

it("takes a file of any name only where the program is the only problem", async () => {
  const item = { kind: "file", path: ["s", "main.py"], read: async () => Buffer.from("def program(): pass") };
  const matches = async (problems) => (await consider({ item, own: ["main.py"] }, problems)).candidates.length;
  expect([await matches([climb]), await matches([climb, { ...climb, id: "other" }])]).toEqual([1, 0]);
});
