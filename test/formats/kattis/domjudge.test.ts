import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkStatement } from "../../../grader/statement/assets.ts";
import { imported } from "../mooshak/support.ts";

const INI = "domjudge-problem.ini";
const packageWith = (files) =>
  imported({ [INI]: "name=Echo", "data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", ...files });

it.each([
  ["Name=C# Echo ; a comment\ntimelimit=1.5", "C# Echo"],
  ["short-name='A'\ntimelimit='1.5'\nname='Eco; são dois'\n", "Eco; são dois"],
  ['\ufeffname = "The \\"Long\\"\r\n  Echo"\r\ntimelimit = 1.5\r\n', 'The "Long" Echo'],
])("takes the name and the time limit from %j", async (ini, name) => {
  const { problem } = await packageWith({ [INI]: ini });
  expect(problem).toMatchObject({ title: { en: name }, limits: { timeMs: 1500 } });
});

it("prefers the name in problem.yaml, and names a script that it cannot run", async () => {
  const ini = "name=Old\nspecial_compare=float\nspecial_run=run";
  const { problem, notes } = await packageWith({ [INI]: ini, "problem.yaml": "name: New" });
  expect(problem.title).toEqual({ en: "New" });
  expect(notes.match(/special_\w+ names \w+/g)).toEqual(["special_compare names float"]);
});

it.each([
  [{ "problem.pdf": "" }, { en: "[statement.pdf](statement.pdf)\n" }],
  [{ "problem_statement/problem.pt.pdf": "" }, { pt: "[statement.pt.pdf](statement.pt.pdf)\n" }],
  [{ "Problem.sv.PDF": "" }, { en: "[statement.sv.pdf](statement.sv.pdf)\n" }],
  [{ "problem.pdf": "", "statement/problem.pt.md": "Olá" }, { pt: "Olá\n\n[statement.pdf](statement.pdf)\n" }],
  [{ "problem.txt": "a *b*\r\n  c\r\n" }, { en: "```\na *b*\n  c\n```\n" }],
  [{ "problem.html": '<h1>Echo</h1><b>Print</b> <a href="data/sample/1.ans">it</a>' }, { en: "**Print** it\n" }],
  [{ "problem.html": "Made", "problem_statement/problem.tex": "\\def\\a{Source}\\a" }, { en: "Source\n" }],
  [{ "statement/problem.tex": "\\input{../limits}\\most", "limits.tex": "\\def\\most{7}" }, { en: "7\n" }],
])("makes a statement of %j", async (files, statement) => {
  const { problem, notes } = await packageWith(files);
  expect(problem.statement).toEqual(statement);
  expect(notes).not.toMatch(/no use for them: problem|There is no statement\./);
});

it("keeps the PDF's bytes and a page's images", async () => {
  const pdf = Buffer.from("%PDF-1.4\r\n\xe9", "latin1");
  const page = '<img src="a%20b.png"><img src="data:image/png;base64,AAAA">';
  const { problem, notes } = await packageWith({ "problem.pdf": pdf, "problem.html": page, "a b.png": "image" });
  expect(readFileSync(join(problem.folder, "statement.pdf"))).toEqual(pdf);
  expect([...checkStatement(problem).values()].map(({ path }) => path)).toEqual(["images/a b.png"]);
  expect(problem.statement.en).toContain("![](data:image/png;base64,AAAA)");
  expect(notes).toContain("statement.pdf, which the site and packs do not carry");
});

it("imports a problem whose macro never ends, and says so", async () => {
  const { problem, notes } = await packageWith({ "statement/problem.tex": "\\def\\a{\\a\\a} Print \\a" });
  expect([problem.statement.en, notes]).toEqual(["Print\n", expect.stringContaining("\\a expands for ever")]);
});
