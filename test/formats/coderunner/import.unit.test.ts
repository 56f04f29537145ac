import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { PROBLEM_ID } from "../../../grader/authoring/new/new.ts";
import { checkStatement } from "../../../grader/statement/assets.ts";
import { folderWith } from "../../support/scratch.ts";
import { imported, twice } from "../mooshak/support.ts";
import { bank, question } from "./support.ts";

const importedFile = (contents, beside = {}) =>
  imported(join(folderWith({ "bank.xml": contents, ...beside }), "bank.xml"));
const one = (settings) => importedFile(bank(question(settings)));
const fileOf = ({ folder }, name) => readFileSync(join(folder, name), "utf8");
const PROGRAM = { tests: [{ stdin: "2", expected: "4" }], answer: "print(2 * int(input()))" };

describe("a CodeRunner bank", () => {
  it("gives cases that are code, with their marks, limits and starter", async () => {
    const { problem, report, notes } = await one({
      allornothing: 0,
      precheck: 3,
      cputimelimitsecs: 3,
      memlimitmb: 128,
      penaltyregime: "10, 20, ...",
      answerpreload: "def twice(n):",
      tests: [
        { code: "print(twice(2))", expected: "4", useasexample: 1, display: "SHOW" },
        { code: "print('#', twice(0))", expected: "# 0", mark: "2.5", display: "SHOW" },
        { code: "print(twice(1))", expected: "2", testtype: 1 },
      ],
    });
    expect(report.problems).toMatchObject([{ id: "Twice", format: "coderunner", from: "bank.xml #1 Twice", cases: 2 }]);
    expect(problem.cases).toMatchObject([
      { example: true, points: 1, input: { code: { python: "print(twice(2))\n" } }, stated: { prints: "4\n" } },
      { example: false, points: 2.5, stated: { prints: "# 0\n" } },
    ]);
    expect(problem.limits).toMatchObject({ timeMs: 3000, memoryBytes: 128 * 2 ** 20 });
    expect(fileOf(problem, "starter.py")).toBe("def twice(n):\n");
    expect(notes).toMatch(/Precheck.*test-3\.\n.*hidden.*test-2\.\n.*10, 20/);
  });

  it("gives a whole program, all or nothing, where the tests have only comments", async () => {
    const { problem } = await one({ ...PROGRAM, tests: [{ code: "# two", stdin: "2", expected: "4" }] });
    expect(problem.cases).toMatchObject([{ group: "all", input: { text: "2\n" }, stated: { prints: "4\n" } }]);
  });

  it("judges prompts only where the expected output has them", async () => {
    const asking = { answer: 'print(2 * int(input("Number? ")))', tests: [{ stdin: "2", expected: "Number? 4" }] };
    expect((await one(asking)).problem.tasks).toMatchObject([{ prompts: "keep" }]);
    expect((await one(PROGRAM)).problem.tasks[0].prompts).toBeUndefined();
  });

  it("keeps the statement's embedded images, and names those that it cannot", async () => {
    const text = '<p>See <img alt="it" src="@@PLUGINFILE@@/a%20b.png?time=1"><img src="https://example.org/c.png"></p>';
    const { problem, notes } = await one({ text, images: { "a b.png": "picture" } });
    expect([...checkStatement(problem).values()]).toMatchObject([{ path: "images/a b.png" }]);
    expect(fileOf(problem, "images/a b.png")).toBe("picture");
    expect(notes).toContain("example.org/c.png");
  });

  it.each([
    ["markdown", "Is `a < b` for \\(a^2\\)?", "Is `a < b` for $a^2$?\n"],
    ["plain_text", "Is <b> so?", "Is \\<b> so?\n"],
  ])("reads a statement in %s", async (format, text, markdown) => {
    expect((await one({ format, text })).problem.statement.en).toBe(markdown);
  });

  it("gives distinct valid ids to repeated and odd names", async () => {
    const names = ["Sum", "sum", "../Sum?", "__init__", "x² + ½", "???", "", "é".repeat(300)];
    const { report } = await importedFile(bank(...names.map((name) => question({ name }))));
    const ids = report.problems.map(({ id }) => id.toLowerCase());
    expect(new Set(ids).size).toBe(names.length);
    expect(ids.filter((id) => !PROBLEM_ID.test(id))).toEqual([]);
  });

  it("takes a template that only does what its type does", async () => {
    const echo = "ask = input\ndef input(p=''):\n  line = ask(p)\n  print(line)\n  return line\n";
    const { problem } = await one({ ...PROGRAM, template: `${echo}\n{{ STUDENT_ANSWER }}\n{{TEST.testcode}}` });
    expect(Object.keys(problem.preludes)).toEqual([".py"]);
  });

  it.each([
    [{ type: "octave_function" }, 'type is "octave_function"'],
    [{ prototypetype: 2 }, "prototype"],
    [{ template: "{{ STUDENT_ANSWER }}\nprint(repr({{ TEST.testcode }}))" }, "template"],
    [{ pertesttemplate: "import pylint", enablecombinator: 0 }, "template"],
    [{ language: "python2" }, "language of its own"],
    [{ twigall: 1, text: "Return {{ n }}." }, "Twig"],
    [{ uiplugin: "gapfiller" }, "gapfiller"],
    [{ attachmentsrequired: 1 }, "attached"],
    [{ grader: "TemplateGrader" }, "TemplateGrader"],
    [{ grader: "NearEqualityGrader" }, "only for whole programs"],
    [{ grader: "RegexGrader", tests: [{ expected: "\\A4" }] }, "only PHP"],
    [{ sandboxparams: '{"runargs": ["a"]}' }, "sandbox parameters"],
    [{ cputimelimitsecs: "soon" }, "not a number"],
    [{ support: { "lib.jar": "" } }, "lib.jar"],
    [{ support: { "a/../../../b.txt": "" } }, "cannot be a file's name"],
    [{ tests: [] }, "no test"],
    [{ answer: "", tests: [{ code: "print(type(Dog()))", expected: "<class '__main__.Dog'>" }] }, "__main__.NAME"],
    [{ tests: [{ code: "print('for' in __student_answer__)" }] }, "text of the answer"],
    [{ answer: "def main():\n    print(1)\n\nif __name__ == '__main__':\n    main()" }, "by itself"],
    [{ type: "nodejs", answer: "", tests: [{ code: "read();", stdin: "2" }] }, "standard input"],
  ])("leaves out a question with %j", async (settings, why) => {
    const { report } = await one(settings);
    expect(report).toMatchObject({ problems: [], skipped: [{ why: expect.stringContaining(why) }] });
  });

  it("names Moodle's other questions, and imports the rest", async () => {
    const essay = '<question type="essay"><name><text>Why?</text></name></question>';
    const { report } = await importedFile(bank(essay, question()));
    expect(report.skipped).toEqual([{ from: "bank.xml #1 Why?", why: expect.stringContaining('"essay"') }]);
    expect(report.problems).toHaveLength(1);
  });

  it("is found in a folder, and is read alone when it is named", async () => {
    const formats = ({ report }) => [...report.problems.map(({ format }) => format), ...report.skipped];
    const beside = { ...twice("A"), "quiz.xml": bank('<question type="essay"/>') };
    expect(formats(await imported({ "b/bank.xml": bank(question()), ...beside }))).toEqual(["mooshak", "coderunner"]);
    expect(formats(await importedFile(bank(question()), beside))).toEqual(["coderunner"]);
  });

  it("names the line at which its XML is broken", async () => {
    const { report } = await importedFile(bank("<question></wrong>"));
    expect(report.skipped).toMatchObject([{ why: expect.stringMatching(/^bank\.xml is not well-formed XML \(5:/) }]);
  });

  it.each(["utf8", "utf16le"])("may be saved with a BOM and CRLF, in %s", async (encoding) => {
    const text = `\ufeff${bank(question({ name: "Função" }))}`.replaceAll("\n", "\r\n");
    const { problem } = await importedFile(Buffer.from(text, encoding));
    expect([problem.id, fileOf(problem, "reference.py")]).toEqual(["Função", "def twice(n):\n    return 2 * n\n"]);
  });
});
