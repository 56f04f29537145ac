import { describe, expect, it } from "vitest";
import { generationOf } from "../../grader/kinds/files/generation.ts";
import { kindOfTask } from "../../grader/kinds/kinds.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { minimise } from "../../grader/stress/shrink.ts";
import { StructuredInputs } from "../../grader/stress/structured-inputs.ts";
import { folderWith } from "../support/scratch.ts";

const int = (range) => `{ type: int, range: ${range} }`;
const N = `- n: ${int("1..30")}`;
const FORMATS = {
  counted: `${N}\n- values: { type: list, of: ${int("-50..50")}, length: n }`,
  sameLine: `- { n: ${int("0..30")}, values: { type: list, of: ${int("0..99")}, length: n }, last: char }`,
  perLine: `${N}\n- values: { type: list, of: ${int("0..99")}, length: n, perLine: true, sorted: true }`,
  textGrid: `- { n: ${int("1..9")}, m: ${int("1..9")} }\n- map: { type: grid, rows: n, cols: m, cells: ".#" }`,
  numberGrid: `- n: ${int("1..9")}\n- table: { type: grid, rows: n, cols: n, of: ${int("0..9")} }`,
  edges: `- { n: ${int("2..20")}, m: ${int("0..20")} }\n- edges: { type: list, length: m, of: { type: tuple, items: [${int("1..n")}, ${int("1..n")}] } }`,
  blocks: `- t: ${int("1..10")}\n- repeat: t\n  lines:\n    ${N}\n    - values: { type: list, of: ${int("0..99")}, length: n }`,
  ordered: `- repeat: 0..9\n  until: 0 0\n  lines:\n    - { a: ${int("0..9")}, b: ${int("a..9")} }`,
  sentinel: `- values: { type: list, of: ${int("-3..3")}, perLine: true, until: 0 }`,
  inlineSentinel: `- values: { type: list, of: ${int("-3..3")}, until: -1 }\n- name: str`,
  text: '- lines: { type: list, of: { type: str, chars: "ab ", length: 0..20 }, perLine: true }',
  blankEnds: '- names: { type: list, of: str, perLine: true, until: "" }',
  commands: `- repeat: 1..20\n  lines:\n    - either:\n        - { op: { type: str, oneOf: [push] }, x: ${int("0..9")} }\n        - op: { type: str, oneOf: [pop, top] }`,
  clock: `- time: { type: record, separator: ":", fields: { h: { type: int, range: 0..23, digits: 2 }, m: { type: int, range: 0..59, digits: 2 } } }`,
  prices: '- prices: { type: list, separator: ", ", length: 1..5, of: { type: float, range: -1..1, decimals: 2 } }',
  named: `- { id: { type: bigint, range: 1..10^30 }, name: { type: str, chars: "ab " } }`,
};

function problemWith(input, cases = [], more = "") {
  const indented = input.replace(/^/gm, "    ");
  return loadProblem(
    folderWith({
      "problem.yaml": `title: T\nstatement: S\n${more}program:\n  input:\n${indented}\n`,
      "cases.yaml": JSON.stringify(cases.map((text) => ({ input: text }))),
      "reference.py": "",
    }),
  );
}

const sourceOf = (input) => new StructuredInputs(generationOf(problemWith(input).tasks[0]).structure);
const textsOf = async (input, seed = 1) => (await sourceOf(input).plan(seed, 50)).map(({ values }) => values[0]);

describe("generated inputs", () => {
  const numbers = (line = "") => line.split(" ").filter(Boolean).map(Number);
  const SHAPES = {
    counted: (lines) => lines.length === 2 && numbers(lines[1]).length === Number(lines[0]),
    sameLine: ([line]) => line.split(" ").length === Number.parseInt(line, 10) + 2,
    perLine: ([n, ...rest]) => rest.length === Number(n) && rest.every((one, at) => !at || +rest[at - 1] <= +one),
    textGrid: ([head, ...rows]) =>
      rows.length === numbers(head)[0] && rows.every((row) => row.length === numbers(head)[1]),
    numberGrid: ([n, ...rows]) => rows.length === +n && rows.every((row) => numbers(row).length === +n),
    edges: ([head, ...rest]) =>
      rest.length === numbers(head)[1] && rest.flatMap(numbers).every((end) => end <= numbers(head)[0]),
    blocks: ([t, ...rest]) =>
      rest.length === 2 * t && rest.every((line, at) => at % 2 || numbers(rest[at + 1]).length === +line),
    ordered: (lines) => lines.indexOf("0 0") === lines.length - 1 && lines.map(numbers).every(([a, b]) => a <= b),
    sentinel: (lines) => lines.indexOf("0") === lines.length - 1,
    inlineSentinel: ([line, name]) =>
      numbers(line).indexOf(-1) === numbers(line).length - 1 && /^\S(.*\S)?$/.test(name),
    text: (lines) => lines.every((line) => /^([ab]+( [ab]+)*)?$/.test(line)),
    blankEnds: (lines) => lines.indexOf("") === lines.length - 1,
    commands: (lines) => lines.every((line) => /^(push \d|pop|top)$/.test(line)),
    clock: ([line]) => /^([01]\d|2[0-3]):[0-5]\d$/.test(line),
    prices: ([line]) => line.split(", ").every((price) => /^(-?[01]\.\d\d)$/.test(price) && price !== "-0.00"),
    named: ([line]) => /^[1-9]\d* [ab]+( [ab]+)*$/.test(line),
  };

  it.each(Object.keys(FORMATS))("of %s have its shape, differ, and are valid cases", async (name) => {
    const texts = await textsOf(FORMATS[name]);
    expect(texts.length).toBeGreaterThanOrEqual(45);
    expect(texts.length).toBeLessThanOrEqual(55);
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.filter((text) => !SHAPES[name](text.split("\n").slice(0, -1)))).toEqual([]);
    expect(problemWith(FORMATS[name], texts).cases).toHaveLength(texts.length);
  });

  it.each([1, 2, 3])("have a list of negative numbers alone, however long it must be, with seed %i", async (seed) => {
    const texts = await textsOf(FORMATS.counted.replace("1..30", "8..30"), seed);
    expect(texts.filter((text) => /\n-\d+( -\d+)+\n/.test(text))).not.toEqual([]);
  });

  it("repeat for a seed, and reach the limits, inside a block too", async () => {
    expect(await textsOf(FORMATS.blocks)).toEqual(await textsOf(FORMATS.blocks));
    expect(await textsOf(FORMATS.blocks, 2)).not.toEqual(await textsOf(FORMATS.blocks));
    const large = (name) => FORMATS[name].replace("1..30", "1..5000");
    expect((await textsOf(large("counted"))).some((text) => text.startsWith("5000\n"))).toBe(true);
    expect((await textsOf(large("blocks"))).some((text) => text.startsWith("1\n5000\n"))).toBe(true);
  });
});

describe("shrinking", () => {
  it.each([
    ["counted", "6\n1 2 47 3 4 5\n", (text) => /\b47\b/.test(text), "1\n47\n"],
    ["perLine", "4\n1\n5\n77\n90\n", (text) => /\b77\b/.test(text), "1\n77\n"],
    ["sameLine", "3 8 61 9 z\n", (text) => /\b61\b/.test(text), "1 61 a\n"],
    ["textGrid", "3 4\n....\n.##.\n....\n", (text) => text.includes("##"), "1 2\n##\n"],
    ["numberGrid", "3\n1 2 3\n4 9 6\n7 8 5\n", (text) => text.includes("9"), "1\n9\n"],
    ["edges", "9 3\n1 2\n7 7\n3 9\n", (text) => /\n(\d+) \1\n/.test(text), "2 1\n1 1\n"],
    ["blocks", "3\n2\n1 2\n4\n5 88 6 7\n1\n3\n", (text) => /\b88\b/.test(text), "1\n1\n88\n"],
    ["ordered", "1 5\n4 9\n2 2\n0 0\n", (text) => text.includes("9"), "0 9\n0 0\n"],
    ["commands", "push 4\ntop\npush 7\npop\npop\n", (text) => /push.*pop/s.test(text), "push 0\npop\n"],
  ])("of %s keeps each count with what it counts", async (name, text, fails, smallest) => {
    const firstFailure = async (inputs) => {
      const input = inputs.find(({ values }) => fails(values[0]));
      return input && { input, failure: true };
    };
    const start = { input: { values: [text, []], phase: "random" }, failure: true };
    const { input } = await minimise(start, sourceOf(FORMATS[name]), firstFailure, { shrinkRuns: 100, sweepRuns: 100 });
    expect(input.values[0]).toBe(smallest);
  });
});

describe("a case", () => {
  it.each([
    ["counted", "2\n1\t 2  \n\n\n"],
    ["counted", "2\r\n+1 -2"],
    ["sameLine", "0 x"],
    ["blankEnds", "Ana Maria\nRui\n"],
    ["text", ""],
    ["prices", "1,0.5 ,  -.25\n"],
  ])("fits %s as %j", (name, text) => expect(problemWith(FORMATS[name], [text]).cases).toHaveLength(1));

  it.each([
    ["counted", "2\n1 2 3\n", "line 2 .*: values: expected a length of n, found 3"],
    ["counted", "31\n", "line 1 .*: n: expected a number in 1..30, found 31"],
    ["counted", "1 5\n", 'line 1 .*: expected the end of the line, found "5"'],
    ["counted", "1\n1.5\n", 'line 2 .*: values: expected a whole number, found "1.5"'],
    ["counted", "1\n1\n\n7\n", 'line 4 .*: expected the end of the input, found "7"'],
    ["perLine", "3\n1\n2\n", "line 4 .*: values: expected 3 of these, found the end of the input"],
    ["perLine", "3\n1\n5\n2\n", "line 4 .*: values: expected items in rising order"],
    ["textGrid", "2 2\n..\n.x\n", 'line 3 .*: map: expected one of ".", "#", found "x"'],
    ["blocks", "2\n1\n5\n2\n6\n", "line 5 .*: values: expected a length of n, found 1"],
    ["ordered", "5 4\n0 0\n", "line 1 .*: b: expected a number in a..9, found 4"],
    ["sentinel", "1\n2\n", 'line 3 .*: values: expected the line "0", found the end of the input'],
    ["commands", "push 1\npeek\n", 'line 2 .*: expected one of the forms under `either`, found "peek"'],
    ["prices", "0.125\n", "prices: expected a number with at most 2 decimal places"],
    ["clock", "12.30\n", 'time: expected a whole number, found "12.30"'],
  ])("is refused by %s as %j", (name, text, cause) => {
    expect(() => problemWith(FORMATS[name], [text])).toThrow(new RegExp(`cases.yaml:1: .*${cause}.* Mend the case`));
  });

  it("is never refused by a declaration that only explains", () => {
    expect(problemWith(FORMATS.counted, ["no number\n"], "stress: { use: explain }\n").cases).toHaveLength(1);
  });
});

it.each([
  ["n: int", "a list of the input's lines"],
  ["- n", "a line: names with their types"],
  ["- n: integer", "one of the types int, bigint"],
  ["- ok: bool", "one of the types int, bigint"],
  ["- n: { type: int, rnage: 1..5 }", 'Did you mean "range"'],
  ["- v: { type: list, of: int, length: n }", "the name of an earlier number"],
  ["- n: int\n- n: int", "the name n is used above"],
  ["- { v: { type: list, of: int }, n: int }", "nothing says where this list ends"],
  ["- v: { type: list, of: int, perLine: true }\n- n: int", "nothing says where these lines end"],
  [
    "- n: int\n- repeat: n\n  lines:\n    - v: { type: list, of: int, perLine: true }",
    "nothing says where these lines end",
  ],
  ["- n: int\n- repeat: n\n  lines:\n    - m: int\n- v: { type: list, of: int, length: m }", "Those are: n"],
  ["- n: int\n- repeat: n\n  line:\n    - m: int", 'Did you mean "lines"'],
  ['- { n: int, map: { type: grid, rows: n, cells: "ab" } }', "Put it after a dash of its own"],
  ['- { name: { type: str, chars: "a b" }, n: int }', "a text with spaces must end its line"],
  [`- v: { type: list, of: ${int("0..9")}, until: "" }`, "an empty line cannot end a list within a line"],
])("the declaration %j is refused", (input, cause) => {
  expect(() => problemWith(input)).toThrow(/problem\.yaml:\d+: /);
  expect(() => problemWith(input)).toThrow(cause);
});

describe("the statement", () => {
  const rulesOf = ({ tasks: [task] }, lang) =>
    kindOfTask(task).show.rules(task, languageById("python"), catalogue(lang), true).filter(Boolean).slice(0, -1);

  it("tells the lines and then each value, in both languages", () => {
    expect(rulesOf(problemWith(FORMATS.blocks), "en")).toEqual([
      "The input starts with a line with t.",
      "It goes on with the following, t times: (a line with n, then a line with values).",
      "t: a whole number, 1 to 10.",
      "n: a whole number, 1 to 30.",
      "values: n items; separated by spaces; each item: a whole number, 0 to 99.",
    ]);
    expect(rulesOf(problemWith(FORMATS.sentinel), "pt")).toEqual([
      'A entrada começa com uma linha por cada elemento de values; no fim vem a linha "0".',
      "values: cada elemento: um número inteiro, -3 a 3.",
    ]);
  });

  it.each(Object.keys(FORMATS))("of %s leaves no gap", (name) => {
    for (const lang of ["en", "pt"])
      expect(rulesOf(problemWith(FORMATS[name]), lang).join("\n")).not.toMatch(/undefined|: \.|\(\)|^$/m);
  });

  it("says nothing of a declaration that only explains", () => {
    expect(rulesOf(problemWith(FORMATS.blocks, ["1"], "stress: { use: explain }\n"), "en")).toEqual([]);
  });
});
