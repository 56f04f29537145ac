import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packedProblemYaml } from "../../grader/authoring/pack-yaml.ts";
import { constraintWords } from "../../grader/kinds/function/constraint-words.ts";
import { inputSentences } from "../../grader/kinds/program/input/sentences.ts";
import { structureOf } from "../../grader/kinds/program/input/structure.ts";
import { python } from "../../grader/languages/python/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { DeclaredInputs } from "../../grader/stress/declared-inputs.ts";
import { minimise } from "../../grader/stress/shrink.ts";
import { StructuredInputs } from "../../grader/stress/structured-inputs.ts";
import { problemWith, read } from "../problem/written.ts";
import { folderWith } from "../support/scratch.ts";
import { smallerOf } from "./support.ts";

const int = (range) => `{ type: int, range: ${range} }`;
const tuple = (items) => `{ type: tuple, items: { ${items} } }`;
const record = (fields) => `{ type: record, fields: { ${fields} } }`;
const list = (of, keys = "length: 0..8") => `{ type: list, of: ${of}, ${keys} }`;
const SPAN = `start: ${int("0..100")}, end: ${int("start+1..100")}`;

const paramsOf = (params) => problemWith(params).tasks[0].params;
const planned = async (params) => (await new DeclaredInputs(paramsOf(params)).plan(1, 60)).map(({ values }) => values);

/** Ways to hold pairs: the declaration, the pairs in a value of it, and how many the largest value has. */
const HOLDERS = [
  [(pair) => pair, (value) => [value], 1],
  [(pair) => list(pair, "length: 0..80"), (value) => value, 80],
  [(pair) => list(list(pair, "length: 2"), "length: 0..30"), (value) => value.flat(), 60],
  [(pair) => record(`id: bool, span: { type: optional, of: ${pair} }`), ([, span]) => (span ? [span] : []), 1],
];

it("generates and shrinks only legal pairs, in every phase and wherever they are held", async () => {
  const shapes = fc.record({
    least: fc.integer({ min: -50, max: 50 }),
    width: fc.integer({ min: 6, max: 1000 }),
    gap: fc.integer({ min: 0, max: 5 }),
    rises: fc.boolean(),
    named: fc.constantFrom(tuple, record),
    holder: fc.constantFrom(...HOLDERS),
    seed: fc.nat(),
  });
  const holds = fc.asyncProperty(shapes, async ({ least, width, gap, rises, named, holder, seed }) => {
    const [declare, pairsIn, longest] = holder;
    const most = least + width;
    const second = rises ? `a+${gap}..${most}` : `${least}..a-${gap}`;
    const isLegal = ([a, b]) => (rises ? b - a : a - b) >= gap && Math.min(a, b) >= least && Math.max(a, b) <= most;
    const params = paramsOf(`x: ${declare(named(`a: ${int(`${least}..${most}`)}, b: ${int(second)}`))}`);
    const source = new DeclaredInputs(params, undefined, [40]);
    const inputs = await source.plan(seed, 40);
    const smaller = await smallerOf(
      source,
      inputs.findLast(({ phase }) => phase !== "limits"),
      40,
    );
    const pairs = [...inputs, ...smaller].map(({ values }) => pairsIn(values[0]));
    expect(pairs.flat().filter((pair) => !isLegal(pair))).toEqual([]);
    expect(pairs.flat().some(([a, b]) => Math.abs(a - b) === gap)).toBe(true);
    expect(Math.max(...pairs.map(({ length }) => length))).toBe(longest);
  });
  await fc.assert(holds, { seed: 18, numRuns: 20 });
});

it("reaches both ends of a chain of items", async () => {
  const inputs = await planned(`x: ${tuple(`a: ${int("0..1000")}, b: ${int("a+1..1000")}, c: ${int("b+1..1000")}`)}`);
  expect(inputs).toContainEqual([[0, 1, 2]]);
  expect(inputs).toContainEqual([[998, 999, 1000]]);
});

it.each([
  [list(record(`n: ${int("0..10^9")}, xs: ${list("int", "length: n")}`), "length: 0..50"), 50],
  [list(tuple("word: str, at: { type: int, index: word }"), "length: 0..50"), 50],
  [list(tuple(SPAN), "length: 0..50, uniqueBy: start"), 50],
  [list(record(`id: ${int("1..60")}, ${SPAN}`), "length: 60, uniqueBy: id"), 60],
  [`{ type: set, of: ${tuple(SPAN)}, length: 0..50 }`, 50],
])("fills %s", async (type, longest) => {
  const lengths = (await planned(`x: ${type}`)).map(([value]) => (value.$set ?? value).length);
  expect(Math.max(...lengths)).toBe(longest);
});

it("shrinks a failure to the smallest legal one", async () => {
  const source = new DeclaredInputs(paramsOf(`x: ${list(tuple(SPAN))}`));
  const firstFailure = async (inputs) => {
    const input = inputs.find(({ values }) => values[0].some(([start]) => start >= 30));
    return input && { input };
  };
  const start = {
    input: {
      phase: "random",
      values: [
        [
          [3, 9],
          [70, 95],
        ],
      ],
    },
  };
  const { input } = await minimise(start, source, firstFailure, { shrinkRuns: 500, sweepRuns: 0 });
  expect(input.values).toEqual([[[30, 31]]]);
});

describe("a name", () => {
  it("is the parameter's, where a field has it too", async () => {
    const fields = (name) => `n: ${int("1..3")}, x: ${record(`${name}: ${int("50..60")}, k: ${int("0..n")}`)}`;
    expect(await planned(fields("n"))).toEqual(await planned(fields("other")));
  });

  it("is the innermost item's, and the outer one's after that", () => {
    const type = tuple(`n: int, inner: ${tuple(`n: int, k: ${int("n")}`)}, last: ${int("n")}`);
    expect(read(type, "[1, [2, 2], 1]")).toEqual([1, [2, 2], 1]);
    expect(() => read(type, "[1, [2, 1], 1]")).toThrow(/x\[1\]\[1\]: expected a number in n/);
  });

  it.each([
    [record(`start: ${int("0..end")}, end: int`), /end does not come before this one/],
    [tuple(`start: int, end: ${int("strat..9")}`), /parameters and items.*Those are: start/],
    [`{ type: tuple, items: [int, ${int("start..9")}] }`, /name its items/],
    [`${tuple(SPAN)}, y: ${int("0..start")}`, /There is none before this one/],
    [`{ type: tuple, items: { ${SPAN} }, default: [1, 1] }`, /a default that is a number in start\+1/],
    [tuple(""), /at least 1 item/],
  ])("is refused in %s", (type, error) => {
    expect(() => paramsOf(`x: ${type}`)).toThrow(error);
  });
});

it.each([
  ["{ type: str, oneOf: [argument, option], default: flag }", "flag"],
  [`{ type: record, fields: { argument: ${int("1..5")} }, default: { argument: 0 } }`, [0]],
])("opens a stored problem with the default of %s", (type, value) => {
  expect(paramsOf(`x: ${type}`)[0].default).toEqual(value);
});

it("checks cases, and describes large ones", () => {
  expect(() => read(list(tuple(SPAN)), "[[0, 1], [1, 1]]")).toThrow(/x\[1\]\[1\]: expected a number in start\+1..100/);
  const pairs = read(list(record(SPAN), "length: 0..2000"), "{ pattern: random, length: 2000 }");
  expect(pairs.filter(([start, end]) => start < end && end <= 100)).toHaveLength(2000);
});

it.each([
  ["en", "a tuple (start, end); end: at least start+1"],
  ["pt", "um tuplo (start, end); end: pelo menos start+1"],
])("words the constraints in %s", (lang, words) => {
  const [{ type }] = paramsOf(`x: ${tuple(`start: int, end: ${int("start+1..")}`)}`);
  expect(constraintWords(type, python.notation, catalogue(lang).statement)).toBe(words);
});

it("makes an item as wide as the one that bounds it, in a pack too", () => {
  const problem = problemWith(`x: ${tuple(`start: ${int("0..10^12")}, end: ${int("start..")}`)}`);
  expect(packedProblemYaml(problem)).toMatch(/end:\n +type: int\n +range: start\.\.\n +bits: 64/);
});

it("holds in a program's declared input", async () => {
  const row = tuple(`${SPAN}, k: ${int("1..3")}, rooms: ${list(int("1..9"), "length: k")}, who: str`);
  const yaml = `title: T\nstatement: S\nprogram:\n  input:\n    - rows: ${list(row, "length: 1..40")}\n`;
  const { format: input } = loadProblem(folderWith({ "problem.yaml": yaml, "reference.py": "print(1)" })).tasks[0];
  const source = new StructuredInputs(structureOf(input));
  const inputs = (await source.plan(1, 60)).map(({ values }) => values[0].trimEnd().split("\n"));
  const isLegal = ([start, end, k, ...rest]) => +start < +end && rest.length === +k + 1;
  expect(inputs.flat().filter((line) => !isLegal(line.split(" ")))).toEqual([]);
  expect(Math.max(...inputs.map(({ length }) => length))).toBe(40);
  expect(await source.allows(["1 2 2 5 6 ana\n", []])).toBe(true);
  expect(await source.allows(["1 1 2 5 6 ana\n", []])).toBe(false);
  expect(inputSentences(input.entries, python, catalogue("en")).join()).toMatch(/end \(.*start\+1/);
});
