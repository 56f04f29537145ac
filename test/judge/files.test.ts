import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { harden } from "../../grader/authoring/harden/harden.ts";
import { packFiles, writePack } from "../../grader/authoring/pack.ts";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { python as language } from "../../grader/languages/python/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { statementAsMarkdown } from "../../grader/report/statement-markdown.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { examplesOf } from "../../grader/statement/examples.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { KEEP_PASSED, problemFolder, problemWith } from "../support/run-files.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const verdictOf = async (problem, source) => (await judge.judge(problem, python(source))).verdict;

const EXAMPLE = { example: true, args: { name: "marks.txt" }, files: { "marks.txt": "9\n10\n17\n" } };
const passing = (test = "int(m) >= 10", name = "passed.txt", mode = "w") =>
  `def keep_passed(name):\n    open("${name}", "${mode}").writelines([m for m in open(name) if ${test}])\n`;

describe("a case's files", () => {
  const problem = problemWith(KEEP_PASSED, [
    {
      ...EXAMPLE,
      files: { ...EXAMPLE.files, "passed.txt": "20\n" },
      writes: { "passed.txt": "10\n17\n" },
      expect: null,
    },
  ]);
  const fresh = problemWith(KEEP_PASSED, [{ ...EXAMPLE, writes: { "passed.txt": "10\n17\n" } }]);

  it.each([
    ["a scratch file", `${passing()}    open("scratch", "w").write("x")`],
    [
      "a file that a global keeps open",
      'def keep_passed(name):\n    global f\n    f = open("passed.txt", "w")\n    f.write("10\\n17\\n")',
    ],
    ["the line ends of Windows", 'def keep_passed(name): open("passed.txt", "w").write("10\\r\\n17")'],
    ["a top level that tries the example", `${passing()}keep_passed("marks.txt")`],
  ])("accepts %s", async (_, source) => {
    expect(await verdictOf(problem, source)).toBe("accepted");
  });

  it("shows a wrong file as a diff", async () => {
    const result = await judge.judge(fresh, python(passing("int(m) != 10")));
    expect(resultText(result, "en")).toMatch(/marks\.txt holds:\n +9\n[\s\S]*\n +- 10\n +\+ 9\n +17\n/);
    expect(resultText(result, "pt")).toContain("O ficheiro passed.txt não contém o que devia.");
  });

  it.each([
    [{ fault: "misnamed", other: "Passed.csv" }, fresh, passing(undefined, "Passed.csv")],
    [{ fault: "missing" }, fresh, "def keep_passed(name): pass"],
    [{ fault: "missing" }, fresh, 'import os\ndef keep_passed(name): os.mkdir("passed.txt")'],
    [{ fault: "appended" }, problem, passing(undefined, undefined, "a")],
    [{ fault: "unchanged" }, problem, "def keep_passed(name): pass"],
    [{ kind: "wrote-too-much" }, fresh, 'def keep_passed(name):\n    for n in range(200): open(str(n), "w")'],
  ])("explains %o", async (finding, of, source) => {
    expect((await judge.judge(of, python(source))).finding).toMatchObject(finding);
  });

  it("tells a case nothing of another's files, nor what it must write", async () => {
    const spy = `import os
def keep_passed(name):
    seen = os.listdir()
    open("left-" + name, "w")
    raise Exception(seen)`;
    const hidden = { args: { name: "secret" }, files: { secret: "987\n" }, writes: { answer: "987\n" } };
    const result = await judge.judge(
      problemWith(KEEP_PASSED, [hidden, { ...EXAMPLE, writes: { out: "" } }]),
      python(spy),
    );
    expect(result.finding.error.message).toBe("['marks.txt']");
    expect(JSON.stringify(result)).not.toMatch(/secret|987\\n/);
  });

  it("gives an object its files", async () => {
    const log = problemWith({ classes: { Log: { methods: { add: { params: { text: "str" }, returns: "none" } } } } }, [
      { steps: [{ call: "add", args: { text: "b" }, expect: null }], files: { log: "a\n" }, writes: { log: "a\nb\n" } },
    ]);
    const source = (mode) => `class Log:\n    def add(self, text): print(text, file=open("log", "${mode}"))`;
    expect([await verdictOf(log, source("a")), await verdictOf(log, source("w"))]).toEqual([
      "accepted",
      "wrong-answer",
    ]);
  });
});

describe("a program that remembers", () => {
  const diary = (mode, mark = "") =>
    `with open("diary", "${mode}") as f: f.write("${mark}" + input("Entry: ") + "\\n")\nprint(len(open("diary").readlines()))`;
  const cases = [
    { example: true, input: "a\n" },
    { example: true, input: "b\n", continues: true },
    { input: "c\n", continues: true },
    { input: "d\n" },
  ];
  const problem = problemWith({ program: { prompts: "ignore" } }, cases, { "reference.py": diary("a") });

  it("goes on from its own files, in any format", async () => {
    expect((await judge.answerKey(problem)).cases.map(({ expected }) => expected.prints.trim())).toEqual([
      "1",
      "2",
      "3",
      "1",
    ]);
    expect(await verdictOf(problem, diary("a", "* "))).toBe("accepted");
    const result = await judge.judge(problem, python(diary("w")));
    expect(result.cases.map(({ verdict }) => verdict)).toEqual([
      "accepted",
      "wrong-answer",
      "wrong-answer",
      "accepted",
    ]);
    expect(resultText(result, "en")).toContain("was first run on this");
  });
});

describe("generated files", () => {
  const declared = {
    ...KEEP_PASSED,
    files: { name: { holds: { type: "list", of: { type: "int", range: "0..20" }, length: "0..8" } } },
    writes: ["passed.txt"],
    stress: { runs: 40 },
  };
  const files = { "reference.py": passing() };
  const example = { ...EXAMPLE, files: { "marks.txt": "9\n17\n" } };
  const problem = problemWith(declared, [example], files);

  it("are shrunk", async () => {
    const { stress } = await judge.judge(problem, python(passing("int(m) > 10")));
    expect(stress.counterexample).toMatchObject({
      files: { given: { "name.txt": "10\n" } },
      finding: { fault: "empty" },
    });
  });

  it("may be read once, at the top level", async () => {
    const largest = problemWith(
      { functions: { total: { returns: "int" } }, files: { numbers: declared.files.name }, stress: { runs: 20 } },
      [{ example: true, files: { numbers: "1\n2\n" } }],
      { "reference.py": 'def total(): return sum(map(int, open("numbers")))' },
    );
    expect(await verdictOf(largest, 'ALL = sum(map(int, open("numbers")))\ndef total(): return ALL')).toBe("accepted");
  });

  it("reach a statement and a pack, with the reference's contents", async () => {
    const examples = await examplesOf(await judge.answerKey(problem));
    expect(statementAsMarkdown(problem, examples, language, "en")).toMatch(
      /marks\.txt holds:\n +9\n +17\n[\s\S]*passed\.txt holds:\n +17/,
    );
    const folder = folderWith({});
    await writePack(folder, await packFiles(problem, examples, { lang: "en" }));
    const pack = loadProblem(folder);
    expect([await verdictOf(pack, passing()), await verdictOf(pack, passing("True"))]).toEqual([
      "accepted",
      "wrong-answer",
    ]);
  });

  it("become cases", async () => {
    const folder = problemFolder(declared, [example], {
      ...files,
      "solutions/strict.py": passing("int(m) > 10"),
      "solutions/solutions.yaml": stringify({ "strict.py": { verdict: "wrong-answer" } }),
    });
    await harden(judge, loadProblem(folder));
    expect(readFileSync(join(folder, "cases.yaml"), "utf8")).toContain(
      'files: { "name.txt": "10\\n" }\n  writes: { "passed.txt": "10\\n" }',
    );
  });

  it("are not made up where problem.yaml does not declare them", async () => {
    const folder = problemFolder(KEEP_PASSED, [{ ...example, writes: ["passed.txt"] }], files);
    expect(await judge.judge(loadProblem(folder), python(passing()))).toMatchObject({
      verdict: "accepted",
      stress: null,
    });
    expect(JSON.stringify(await verifyProblem(judge, folder))).toContain("problem.yaml does not declare");
  });
});

it("refuses a listed name that the reference does not write", async () => {
  const problem = problemWith(KEEP_PASSED, [{ ...EXAMPLE, writes: ["pased.txt"] }], { "reference.py": passing() });
  await expect(judge.answerKey(problem)).rejects.toThrow(/lists pased\.txt, but the reference leaves no such file/);
});
