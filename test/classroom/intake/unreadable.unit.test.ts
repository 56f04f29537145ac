import { expect, it } from "vitest";
import { StudentCode } from "../../../grader/classroom/intake/student-code.ts";
import { takeIn } from "../../../grader/classroom/intake/take-in.ts";
import { knownProblem } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";
import { STONES, take, YARDS } from "./support.ts";

const BOTH = ["accessible-stones", "courtyards"];

it.each([
  [{ "work.rar": "Rar!" }, BOTH],
  [{ "work.zip": "PK" }, BOTH],
  [{ "work.docx": "PK\0" }, BOTH],
  [{ "lab.py": "def misspelt(grid): ..." }, BOTH],
  [{ "lab.ipynb": "{" }, BOTH],
  [{ "courtyards.py": YARDS, "rest.tar.gz": "" }, ["accessible-stones"]],
  [{ "courtyards.py": YARDS, "accessible-stones.pdf": "%PDF" }, ["accessible-stones"]],
  [{ "courtyards.py": YARDS, "report.pdf": "%PDF" }, []],
  [{ "README.md": "# Lab" }, []],
])("for %j, holds %j", async (files, problems) => {
  const { holds, unmatched } = await take(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`ana/${name}`, text])),
  );
  expect(holds).toEqual(problems.map((problem) => ({ student: "ana", problem, reason: "unreadable" })));
  expect(unmatched).toMatchObject([{ student: "ana", file: `ana/${Object.keys(files).at(-1)}` }]);
});

const MAIN = "int main(void) { return 0; }";

it.each([
  [{ "ex2.c": MAIN }, ["longest-climb"]],
  [{ "longest-clmb.py": "print(input())" }, ["longest-climb"]],
  [{ "longest-climb.c": MAIN, "ex2.c": MAIN }, []],
  [{ "courtyards/ex2.c": MAIN }, ["longest-climb"]],
  [{ "main.py": "from courtyards import *\nprint(count_courtyards([]))" }, []],
  [{ "teste2.c": MAIN }, ["longest-climb"]],
  [{ "teste/ex2.c": MAIN }, ["longest-climb"]],
  [{ "tests/test_mine.py": "from courtyards import *\nassert count_courtyards([]) == 0" }, []],
  [{ "build/ex2.c": MAIN }, []],
  [{ "tests/mine.c": MAIN }, []],
  [{ "setup.py": "from setuptools import setup\nsetup()" }, []],
  [{ "test_climb.py": "import unittest\nunittest.main()" }, []],
  [{ "README.txt": "I read the numbers with input() and add them" }, []],
  [{ "ex2.c.txt": MAIN }, ["longest-climb"]],
  [{ "ex2.py.txt.txt": "import sys\nsys.stdout.write('1')" }, ["longest-climb"]],
  [{ "ex2.txt": "print(input())\r\n" }, ["longest-climb"]],
  [{ ex2: `#include <stdio.h>\n${MAIN}` }, ["longest-climb"]],
  [{ "README.md": `#include <stdio.h>\n${MAIN}` }, []],
  [{ "input.txt": "3\n1 2 3\n", Makefile: "all:\n\tgcc ex2.c\n", program: `\0#include <stdio.h>\n${MAIN}` }, []],
  [{ "helper.c": "int twice(int n) { return 2 * n; }" }, []],
  [{ "courtyards (1).py": `${YARDS}print(count_courtyards([]))` }, []],
  [{ "courtyards.py": `import shared\n${YARDS}`, "shared.py": "print(1)" }, []],
])("beside a file that fits, holds for %j the whole programs %j", async (files, problems) => {
  const own = Object.entries({ "courtyards.py": YARDS, ...files }).map(([name, text]) => [`ana/${name}`, text]);
  const { holds } = await take(Object.fromEntries(own), {}, ["courtyards", "longest-climb"]);
  expect(holds).toEqual(problems.map((problem) => ({ student: "ana", problem, reason: "misnamed" })));
});

it("holds a function that is in a text file of another name", async () => {
  const { holds } = await take({ "ana/courtyards.py": YARDS, "ana/solution.py.txt": STONES });
  expect(holds).toEqual([{ student: "ana", problem: "accessible-stones", reason: "misnamed" }]);
});

const IN_C = '#include <stdio.h>\nint main(void) { printf("1"); }';
const IN_CPP = "#include <iostream>\nint main() { std::cout << 1; }";

it.each([
  ["sum.c.txt", "main() {}", true],
  ["sum.txt", IN_C, true],
  ["Sum.C", IN_C, true],
  ["sum.cpp", IN_C, true],
  ["sum.java", IN_C, true],
  ["sum.c", IN_C, undefined],
  ["sum.cpp", IN_CPP, undefined],
  ["sum.c", IN_CPP, undefined],
  ["sum.py", "print(int(input()))", undefined],
  ["sum.txt", "I had no time.", undefined],
  ["sum.c.txt", "", undefined],
])("for a problem in C and Java, %s that holds %j is misnamed: %s", async (name, text, misnamed) => {
  const problem = { ...knownProblem("longest-climb"), id: "sum", languages: ["c", "java"] };
  const intake = await takeIn(folderWith({ [`ana/${name}`]: text }), [problem], {});
  await intake.close();
  expect(intake.files.map((file) => file.misnamed)).toEqual([misnamed]);
});

it.each([
  ["ex2.c", () => Promise.resolve(Buffer.from("int unused;")), undefined],
  ["ex2.c", () => Promise.reject(new Error("EIO")), "unreadable"],
  ["ex2.txt", () => Promise.reject(new Error("EIO")), "unreadable"],
  ["ex2", () => Promise.reject(new Error("EIO")), "unreadable"],
])("is in doubt over a stray %s only if it cannot be read (%#)", async (name, read, doubt) => {
  const [problem, works] = [knownProblem("longest-climb"), [{ own: [name], item: { kind: "file", read } }]];
  expect(await new StudentCode(works, [problem]).doubtFrom(works, problem)).toBe(doubt);
});

it.each([
  ["courtyards.py.txt", YARDS, true],
  ["courtyards.txt", "I got the grid with input() at first.", undefined],
])("beside the starter, takes %s for misnamed work: %j", async (name, text, misnamed) => {
  const { files } = await take({ "ana/courtyards.py": "def count_courtyards(grid): ...", [`ana/${name}`]: text });
  expect(files.map((one) => [one.file, one.misnamed])).toEqual([["ana/courtyards.py", misnamed]]);
});

async function codeOf(files) {
  const intake = await take(files);
  return Promise.all(intake.files.map(async ({ file, read }) => [file.split("/").at(-1), String(await read())]));
}

const notebook = (cells, metadata = {}) => JSON.stringify({ nbformat: 4, metadata, cells });
const code = (source) => ({ cell_type: "code", source, outputs: [] });

it("joins a notebook's code cells, without what is meant for the notebook itself", async () => {
  const cells = [
    { cell_type: "markdown", source: ["# Olá\n"] },
    code(["%matplotlib inline\n", "!pip install x"]),
    code("%%bash\nls"),
    code(["def count_courtyards(grid):\n", "    return (4\n", "        % 2\n", "        != 1)"]),
  ];
  const expected =
    "pass  # %matplotlib inline\npass  # !pip install x\n\ndef count_courtyards(grid):\n    return (4\n        % 2\n        != 1)\n";
  for (const path of ["ana/lab.ipynb", "ana_5_9_lab.ipynb", "lab.ipynb"])
    expect(await codeOf({ [path]: notebook(cells) })).toEqual([["lab.py", expected]]);
});

it("takes a notebook's language from it, and the files that its cells write", async () => {
  const script = notebook([code("function countCourtyards() {}")], { language_info: { file_extension: ".js" } });
  expect(await codeOf({ "ana/a.ipynb": script })).toEqual([["a.js", "function countCourtyards() {}\n"]]);
  expect(await codeOf({ "ana/a.ipynb": notebook([code(`%%writefile b.py\n${YARDS}`)]) })).toEqual([["b.py", YARDS]]);
});

it("prefers a source file to a notebook", async () => {
  const { graded } = await take({ "ana/a.ipynb": notebook([code(YARDS)]), "ana/x/y/b.py": YARDS });
  expect(graded).toEqual(["ana courtyards ana/x/y/b.py"]);
});

const MOODLE = "Ana_7_assignsubmission_onlinetext/onlinetext.html";
const TYPED = "def count_courtyards(grid):\n    return 1 < 2\n";

it.each([
  "<p>def count_courtyards(grid):</p>\n<p>&nbsp; &nbsp; return 1 &lt; 2</p>",
  '<p dir="ltr">def count_courtyards(grid):<br />\n&nbsp;&nbsp;&nbsp;&nbsp;return 1 &lt; 2<br></p>',
  '<div style="white-space: pre"><div><span>def</span> count_courtyards(grid):</div><div><span>    return</span> 1 &lt; 2</div></div>',
  '<p>Here it is:</p><pre class="language-python"><code>def count_courtyards(grid):\r\n    return 1 &lt; 2</code></pre>',
])("reads online text (%#)", async (body) => {
  const moodle = `<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>${body}</body></html>`;
  expect(await codeOf({ [MOODLE]: moodle })).toEqual([["onlinetext.py", TYPED]]);
  const canvas = `<html>\n<head>\n  <title>Lab: Ana</title>\n</head>\n<body>\n<h1>Lab: Ana</h1>\n<div>\n  ${body}\n</div>\n</body>\n</html>\n`;
  expect(await codeOf({ "ana_5_text.html": canvas })).toEqual([["text.py", TYPED]]);
});

it.each([
  ["class A { public static int countCourtyards(String[] g) { return 0; } }", "java"],
  ["function countCourtyards(grid) { return 0; }", "js"],
  ["function countCourtyards(grid: string[]): number { return 0; }", "ts"],
  ["#include &lt;vector&gt;<br>int count_courtyards(std::vector&lt;std::string&gt; g) { return 0; }", "cpp"],
])("tells the language of %s", async (body, extension) => {
  expect((await codeOf({ [MOODLE]: body })).map(([name]) => name)).toEqual([`onlinetext.${extension}`]);
});

it.each([
  [MOODLE, "<p>I sent it by e-mail.</p>", "finds no code"],
  [MOODLE, "<b>".repeat(1000), "finds no code"],
  [MOODLE, "a".repeat(2 ** 20 + 1), "limit of 1 MB"],
  ["ana_5_link.html", "<a href='https://example.org'>My work</a>", "finds no code"],
])("holds the marks of a page with no code (%#)", async (path, page, why) => {
  const { holds, whys } = await take({ [path]: page });
  expect([holds.length, whys]).toEqual([2, { [path]: expect.stringContaining(why) }]);
});
