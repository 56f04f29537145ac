import { expect, it } from "vitest";
import { problemWith, problemYaml, read } from "./written.ts";

it.each([
  ["x: integer", /expected one of the types int, .*found integer/],
  ["x: { type: int, rnge: 1..5 }", /unknown key "rnge". Did you mean "range"/],
  ["x: { type: list, of: { type: record, items: [int] } }", /of: unknown key "items".*fields/],
  ["x: { type: list, of: { type: optional } }", /of.of: this key is missing/],
  ["x: { type: int, range: 5..1 }", /smaller end first, found 5..1/],
  ["x: { type: int, range: 1-10 }", /expected a range such as .*found 1-10/],
  ["x: { type: int, range: 1 10 }", /expected a range such as .*found 1 10/],
  ["x: { type: int, range: 1..1.000 }", /whole numbers, found 1..1.000/],
  ["x: { type: int, range: 0..10^18 }", /within ±2\^53, found 0..10\^18.*bigint/],
  ["x: { type: int, index: y }, y: list", /an earlier collection.*found y/],
  ["x: { type: list, length: -1..2 }", /0 or more, found -1..2/],
  ["x: { type: set, of: list }", /expected scalars or tuples/],
  ["x: { type: grid, cells: 0..9 }", /each cell, not a range, found 0..9/],
  ["x: grid", /with `cells` or `of`, found grid/],
  ["x: int, x: str", /"x" is given twice/],
])("refuses the parameters %s", (params, message) => {
  expect(() => problemWith(params)).toThrow(new RegExp(`problem.yaml:5: .*${message.source}`));
});

it.each([
  ["limits: { time: 2 }", /its unit.*found 2/],
  ["limits: { memory: 1TB }", /a size such as.*found 1TB/],
  ["rules: { printing: never }", /one of forbid, warn, allow, found never/],
  ["stress: { weight: 20 }", /at most 1, found 20/],
  ["format: 2", /expected format 1.*found 2/],
  ["    changes: [x]", /a list, set, dict, grid or tree, found x/],
  ["\tvisibility: open", /Indent with spaces/],
])("refuses the setting %j", (setting, message) => {
  const files = { "problem.yaml": problemYaml("x: int", "int", setting) };
  expect(() => problemWith("", files)).toThrow(new RegExp(`problem.yaml:7: .*${message.source}`));
});

it.each([
  ["int", "1.5", /a whole number, found 1.5/],
  ["int", '"1"', /a whole number, found the text "1"/],
  ["int", "9007199254740993", /within ±2\^53.*found 9007199254740993/],
  ["float", "1,5", /a number, found 1,5/],
  ["{ type: int, range: 1..5 }", "6", /in 1..5, found 6/],
  ["{ type: list, of: int, sorted: true }", "[2, 1]", /rising order, found 1/],
  ["{ type: dict, keys: int, values: int }", "{ 7: 1, 007: 2 }", /no repeats, found 7 twice/],
  ['{ type: grid, cells: ".#" }', '["..", "."]', /a row of 2 cells.*found 1/],
  ['{ type: grid, cells: ".#" }', '[".x"]', /x\[0\]\[1\]: expected one of ".", "#", found "x"/],
  ["str", "{ file: ../outside.txt }", /inside the problem's folder, found ..\/outside.txt/],
  ["str", "{ file: absent.txt }", /no file absent.txt/],
  ["{ type: grid, of: int }", "{ pattern: full, rows: 9000, cols: 9000 }", /at most 4000000 cells, found 81000000/],
  ["list", "&a [*a]", /refer to itself/],
])("refuses the %s written %s", (type, typed, message) => {
  expect(() => read(type, typed)).toThrow(new RegExp(`cases.yaml:2: .*${message.source}`));
});

it.each([
  ["- args: { x: 1 }\n  expected: 2", /:2: .*Did you mean "expect"/],
  ["- args: { x: 1 }\n  feedback:\n    en:\u00a0Look.", /:3: .*no-break space/],
  ["- name:\u00a0a\n  args: { x: 1 }", /:1: .*no-break space/],
  ["- name: a\n\targs: { x: 1 }", /:2: .*not tabs/],
  ["```yaml\n- args: { x: 1 }\n```", /:1: .*Remove the lines of ```/],
  ["- args: {}", /:1: .*"x" has no value/],
  ["- { name: a, args: { x: 1 } }\n- { name: a, args: { x: 2 } }", /:2: .*taken by the case on line 1/],
  ["- args: { x: 1 }\n  raises: KeyError", /:2: expected an exception listed.*found KeyError/],
  ["- args: { x: 1 }\n  prints:\n    ##\n    ..", /:4: expected the printed lines as a block/],
  ["- args: { x: 1 }\n  prints: Room #1", /:2: YAML reads #1 as a comment/],
])("refuses the cases %j", (cases, message) => {
  const files = { "problem.yaml": problemYaml("x: int", "int", "    prints: true"), "cases.yaml": cases };
  expect(() => problemWith("", files)).toThrow(new RegExp(`cases.yaml${message.source}`));
});

it.each(["cases.yml", "cases.yaml.txt", "stress.js"])("does not pass over a file named %s", (name) => {
  expect(() => problemWith("x: int", { [name]: "" })).toThrow(`found ${name}. Rename it.`);
});
