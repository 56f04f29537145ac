import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { appendCases, writable } from "../../grader/authoring/harden/cases-file.ts";
import { greedyCover } from "../../grader/authoring/harden/cover.ts";
import { kindOfTask } from "../../grader/kinds/kinds.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "../support/scratch.ts";

const problemOf = (declared, cases) =>
  loadProblem(
    folderWith({
      "problem.yaml": `title: T\nstatement: S\n${declared}\n`,
      "reference.ts": "",
      ...(cases !== undefined && { "cases.yaml": cases }),
    }),
  );
const echo = (type, cases) => problemOf(`functions: { f: { params: { x: ${type} }, returns: ${type} } }`, cases);
const asCase = (problem, args, expected) =>
  writable({ input: kindOfTask(problem.tasks[0]).inputs.fromValues(problem.tasks[0], args), expected }, problem);
const valuesOf = (input) => kindOfTask(input.task).inputs.toValues(input);

async function appended(cases, text = "b") {
  const problem = echo("str", cases);
  await appendCases(problem, [asCase(problem, [text], { returns: text })]);
  return readFileSync(join(problem.folder, "cases.yaml"));
}

const BLOCK = '- name: hardened-1\n  args: { x: "b" }\n  expect: "b"\n';
const FLOW = '{ name: hardened-1, args: { x: "b" }, expect: "b" }';

it.each([
  ["no file", undefined, BLOCK],
  ["an empty file", "", BLOCK],
  ["only a comment", "# none yet", `# none yet\n${BLOCK}`],
  ["comments", "# top\n- args:   {x: a} # why\n# end", `# top\n- args:   {x: a} # why\n# end\n\n${BLOCK}`],
  ["no blank lines", "- args: {x: a}\n- args: {x: c}\n", `- args: {x: a}\n- args: {x: c}\n${BLOCK}`],
  ["an indented list", "  - args: {x: a}\n", `  - args: {x: a}\n\n${BLOCK.replace(/^(?=.)/gm, "  ")}`],
  ["document marks", "---\n- args: {x: a}\n...\n", `---\n- args: {x: a}\n\n${BLOCK}...\n`],
  ["a kept block", "- args:\n    x: |+\n      a\n", `- args:\n    x: |+\n      a\n${BLOCK}`],
  ["one-line cases", "- { args: {x: a} }\n", `- { args: {x: a} }\n- ${FLOW}\n`],
  ["an empty flow list", "[] # none\n", `[\n  ${FLOW}\n] # none\n`],
  ["a flow list", "[\n {args: {x: a}} # a, b\n]\n", `[\n {args: {x: a}}, # a, b\n ${FLOW}\n]\n`],
  ["a trailing comma", "[{args: {x: a}},]", `[{args: {x: a}},\n  ${FLOW},\n]`],
  ["a taken name", BLOCK, `${BLOCK}\n${BLOCK.replace("-1", "-2")}`],
])("appends to %s", async (_, before, after) => {
  expect((await appended(before)).toString()).toBe(after);
});

it.each([
  ["utf-8", "\ufeff", "\r\n", "é→"],
  ["utf-8", "", "\r", "é→"],
  ["utf-16le", "\ufeff", "\r\n", "é→"],
  ["utf-16be", "\ufeff", "\n", "é→"],
  ["windows-1252", "", "\r\n", "é\\u2192"],
])("keeps %s with %j and %j", async (encoding, mark, lineEnd, written) => {
  const saved = (text) => iconv.encode(mark + text.replaceAll("\n", lineEnd), encoding);
  const after = `# ação\n[\n  {args: {x: ç}},\n  ${FLOW.replaceAll('"b"', `"${written}"`)}\n]\n`;
  expect(await appended(saved("# ação\n[\n  {args: {x: ç}}\n]\n"), "é→")).toEqual(saved(after));
});

it.each([
  ["str", ["", "007", "null", " #a: 'b\" \\", "\n\t\r\0\x7f\x85\u00a0\u2028\ufeff😀"]],
  ["float", [0.1, 1e21, 1e-7, 3, { $float: "nan" }, { $float: "-inf" }]],
  ["bigint", [{ $int: "-123456789012345678901234567890" }]],
  ["{ type: optional, of: str }", [null, "null"]],
  ["{ type: set, of: bool }", [{ $set: [] }, { $set: [false, true] }]],
  [
    "{ type: dict, keys: { type: tuple, items: [int, str] }, values: float }",
    [{ $dict: [] }, { $dict: [[[1, "#"], 2.5]] }],
  ],
  ["{ type: dict, keys: str, values: int }", [{ $dict: [["file", 1]] }]],
  ["{ type: record, fields: { a: int, b: { type: list, of: str } } }", [[1, ["#", ""]]]],
  ['{ type: grid, cells: ".# " }', [["# ", "##"]]],
  ["any", [[1, 1.5, "1", null, true, { $dict: [["a", []]] }]]],
])("writes a %s that reads back exactly", async (type, values) => {
  const problem = echo(type);
  await appendCases(
    problem,
    values.map((value) => asCase(problem, [value], { returns: value })),
  );
  const read = loadProblem(problem.folder).cases.map(({ input, stated }) => [input.args[0], stated.returns]);
  expect(read).toEqual(values.map((value) => [value, value]));
});

it("leaves to the reference an answer that YAML cannot hold, and refuses such an input", () => {
  const problem = echo("any");
  expect(asCase(problem, [1], { returns: { $set: [1] } }).statesAnswer).toBe(false);
  expect(asCase(problem, [{ $set: [1] }], { returns: 1 })).toBeUndefined();
});

it.each([
  [
    "functions: { f: { params: { x: { type: list, of: int } }, returns: none, prints: true, changes: [x], raises: [KeyError] }, g: { params: {}, returns: int } }",
    [
      [[[1]], { returns: null, prints: " a\n\n# b", after: { x: [] } }],
      [[[]], { raises: "KeyError" }],
    ],
  ],
  [
    "classes: { Stack: { params: { room: int }, methods: { push: { params: { item: int } }, pop: { returns: int, raises: [IndexError] } }, attributes: { size: int } } }",
    [
      [
        [
          1,
          [
            ["push", [4]],
            ["size", []],
            ["pop", []],
            ["pop", []],
          ],
        ],
        {
          steps: [{ returns: null }, { returns: 1 }, { returns: 4 }, { raises: "IndexError" }],
        },
      ],
      [[1, []], { steps: [] }],
    ],
  ],
])("writes the effects and steps of %s", async (declared, calls) => {
  const problem = problemOf(declared);
  await appendCases(
    problem,
    calls.map(([args, expected]) => asCase(problem, args, expected)),
  );
  expect(loadProblem(problem.folder).cases.map(({ input, stated }) => [valuesOf(input), stated])).toEqual(calls);
});

it("writes a whole program's run, beside the cases that are in files", async () => {
  const files = { "problem.yaml": "title: T\nstatement: S\nprogram: {}\n", "cases/one.in": "", "cases/one.out": "" };
  const problem = loadProblem(folderWith(files));
  await appendCases(problem, [asCase(problem, ["1 2", ["-n", "007"]], { returns: null, prints: "3\n" })]);
  expect(loadProblem(problem.folder).cases).toMatchObject([
    { name: "hardened-1", input: { text: "1 2", args: ["-n", "007"] }, stated: { prints: "3\n" } },
    { name: "one" },
  ]);
});

it("keeps the file private", async () => {
  const problem = echo("int", "[]");
  const file = join(problem.folder, "cases.yaml");
  chmodSync(file, 0o600);
  await appendCases(problem, [asCase(problem, [1], { returns: 1 })]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it("drops a choice that later ones made needless", () => {
  const sets = { big: [1, 2, 3, 4], left: [1, 2, 5], right: [3, 4, 6], same: [3, 4, 6] };
  expect(greedyCover(new Map(Object.entries(sets)))).toEqual(["left", "right"]);
});
