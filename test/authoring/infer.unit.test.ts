import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { guessInput } from "../../grader/authoring/infer/guess.ts";
import { declarationLines, withDeclaration } from "../../grader/authoring/infer/write-declaration.ts";
import { InputFault, parseInput } from "../../grader/kinds/program/input/parse.ts";
import { readEntries } from "../../grader/kinds/program/input/read.ts";
import { listOf, parseYaml } from "../../grader/problem/yaml-tree.ts";

const guess = (inputs, statement = "") => guessInput(inputs, { statement, examples: "" });
const yamlOf = (inputs, statement = "") => declarationLines(guess(inputs, statement).entries).join("\n");
/** The declaration on one line, without its ranges and alphabets. */
const outlineOf = (inputs, statement = "") =>
  yamlOf(inputs, statement)
    .replace(/, (range: [^,} ]+|chars: "(\\.|[^"])*"|length: \d[^,} ]*)/g, "")
    .replace(/\{ type: (\w+) \}/g, "$1")
    .replace(/type: /g, "")
    .replace(/\s+/g, " ");

function misfits({ entries, inputs }) {
  const read = readEntries(listOf(parseYaml("problem.yaml", declarationLines(entries).join("\n"))));
  return inputs.map((text) => parseInput(read, text)).filter((parsed) => parsed instanceof InputFault);
}

describe("a guess", () => {
  it.each([
    [["1 2 3", "6 2 1", "-1 3 1"], "- a: int b: int c: int"],
    [["3\n1 5 2\n", "1\n7\n", "0\n"], "- n: int - values: { list, of: int, length: n }"],
    [["2 3 3", "3 1.5 2.7 3"], "- n: int values: { list, of: { float, decimals: 1 }, length: n }"],
    [["2\n8\n4\n", "3\n9\n1\n7\n"], "- n: int - values: { list, of: int, length: n, perLine: true }"],
    [["2 3\n.#.\n##.\n", "1 2\n.#\n"], '- n: int a: int - grid: { grid, rows: n, cols: a, cells: ".#" }'],
    [
      ["2 3\n1 2 3\n4 5 6\n", "3 1\n7\n8\n9\n"],
      "- n: int m: int - repeat: n lines: - values: { list, of: int, length: m }",
    ],
    [["3\n1 2\n2 3\n", "4\n1 2\n1 3\n3 4\n", "2\n1 2\n"], "- n: int - repeat: n-1 lines: - a: int b: int"],
    [
      ["2\n3\n7 8 9\n1\n5\n", "1\n2\n6 4\n"],
      "- n: int - repeat: n lines: - m: int - values: { list, of: int, length: m }",
    ],
    [
      ["2\n2\n7 8\n5 6\n1\n9 9\n", "1\n3\n6 4\n8 5\n7 7\n"],
      "- n: int - repeat: n lines: - m: int - repeat: m lines: - a: int b: int",
    ],
    [["5\n22\n9\n0\n", "7\n0\n"], '- values: { list, of: int, perLine: true, until: "0" }'],
    [["5 22 9 -1\n", "7 -1\n"], '- values: { list, of: int, until: "-1" }'],
    [["4 9\n8 2\n0 0\n", "7 7\n0 0\n"], '- repeat: 1..2 until: "0 0" lines: - a: int b: int'],
    [["ana\nrui\nzé\nfim\n", "eva\nfim\n"], '- values: { list, of: str, perLine: true, until: "fim" }'],
    [["15\n87\n", "11\n40\n73\n"], "- values: { list, of: int, perLine: true }"],
    [["15 87 12\n", "11\n"], "- values: { list, of: int }"],
    [["Once upon a time\n", "So it goes\n"], "- text: str"],
    [["One line.\nAnd two.\n", "Just this one\n"], "- repeat: 1..2 lines: - text: str"],
    [["a  b \n", "so it goes\n"], "- text: { str, spacing: any }"],
    [["hello there\ne\n", "goodbye\no\n"], "- text: str - char: char"],
    [
      ["08:05\n", "23:59\n", "12:30\n"],
      '- parts: { tuple, items: [{ int, digits: 2 }, { int, digits: 2 }], separator: ":" }',
    ],
    [["1,2,3\n", "40,5\n"], '- values: { list, of: int, separator: "," }'],
    [["123456789012345678901234567890\n", "18\n"], "- a: bigint"],
    [
      ["9 + 3 - 5 + 20\n", "18 - 2\n", "7\n"],
      '- a: int values: { list, of: { tuple, items: [{ str, oneOf: ["+", "-"] }, int] }, perLine: false }',
    ],
    [
      ["push 3\npop\npush 8\n", "push 1\npush 5\npop\npop\n", "pop\npush 9\n"],
      '- repeat: 2..4 lines: - either: - command: { str, oneOf: ["pop"] } - command2: { str, oneOf: ["push"] } a: int',
    ],
  ])("from %j is %s, and fits them", (inputs, outline) => {
    expect(outlineOf(inputs)).toBe(outline);
    expect(misfits(guess(inputs))).toEqual([]);
  });

  it.each([
    [["Kramer\n2\n", "Jerry\n", "7\n3\n"]],
    [["4 9\n1 2 3\n7\n5 5 5 5\n", "8 8\n6\n2 9 4\n", "7 1\n9 9 9 9 9\n"]],
    [["2\npeter\n040-546\n2\nemily\n045-121\n1\npeter\n1\nmary\n3\n"]],
  ])("is not made from %j", (inputs) => expect(guess(inputs)).toBeUndefined());

  it("puts all the values on one line where the cases break theirs anywhere", () => {
    const found = guess(["3 7 8\n9\n", "2\n5 6\n", "4\n5\n6\n7 8"]);
    expect(found.joinsLines).toBe(true);
    expect(misfits(found)).toEqual([]);
  });

  it("keeps to what the cases show, and rounds the ends so as to give no number away", () => {
    expect(yamlOf(["2\n", "987654\n", "41\n"])).toBe("- a: { type: int, range: 2..990000 }");
    expect(yamlOf(["7919\n", "2147483647\n", "8000\n"])).toBe("- a: { type: int, range: 7900..2147483647 }");
    expect(yamlOf(["1\n", "2\n", "3\n", "4\n"])).toBe("- a: { type: int, range: 1..10 }");
    expect(yamlOf(["5 3\n", "9 9\n", "2 1\n", "7 4\n"])).toContain("b: { type: int, range: 1..a }");
    expect(yamlOf(["1 4 4 9 11\n", "2 3 5 8\n"])).toContain("sorted: true");
  });

  it("lists words only if students know them", () => {
    const inputs = ["4 add\n", "6 multiply\n", "9 add\n", "8 multiply\n", "7 add\n"];
    expect(yamlOf(inputs, "Either add or multiply.")).toContain('oneOf: ["add", "multiply"]');
    expect(yamlOf(inputs, "You may add.")).not.toContain("multiply");
  });

  it("never throws, whatever the cases, and fits them when it is made", () => {
    const word = fc.oneof(fc.nat(4).map(String), fc.constantFrom("-1", "2.5", "ab", "x", "007", "1:2", '"', "é", "#"));
    const line = fc.array(word, { maxLength: 3 }).map((words) => words.join(" "));
    const input = fc.array(line, { maxLength: 4 }).map((lines) => `${lines.join("\n")}\n`);
    const samples = fc.sample(fc.array(input, { minLength: 1, maxLength: 3 }), { seed: 14, numRuns: 400 });
    const guesses = samples.flatMap((inputs) => guess(inputs) ?? []);
    expect(guesses.length).toBeGreaterThan(100);
    expect(guesses.flatMap(misfits)).toEqual([]);
  });
});

describe("writing a declaration", () => {
  const ENTRIES = [
    { n: { type: "int", range: "1..9" } },
    { repeat: "n", lines: [{ word: { type: "str", chars: "é€😀" } }] },
  ];

  it.each([
    "title: T\nprogram: {}\n",
    "title: T\nprogram:\n",
    "title: T\nprogram:",
    "program:  # none\ntitle: T\n",
    "program: ~\ntitle: T\nstress: true\n",
    "title: T # mine\nprogram:\n    # tokens\n    compare: tokens\nstress:\n  runs: 9\n",
    "  title: T\n  program: { compare: tokens }\n  stress: { runs: 9 }\n",
    '{"title": "T", "program": {}}',
    '{\n  "program": {"compare": "tokens"},\n  "stress": true,\n  "title": "T"\n}\n',
  ])("into %j adds it, and changes nothing else", (text) => {
    const before = parse(text);
    const after = withDeclaration(Buffer.from(text), ENTRIES).toString();
    const stress = { ...(before.stress === true ? {} : before.stress), use: "explain" };
    expect(parse(after)).toEqual({ ...before, stress, program: { ...before.program, input: ENTRIES } });
    for (const comment of text.match(/#.*/g) ?? []) expect(after).toContain(comment);
  });

  it.each(["utf-16le", "windows-1252"])("keeps the line ends of a file, and its encoding %s", (encoding) => {
    const bytes = iconv.encode("title: Ação e não\r\nprogram: {}\r\n", encoding, { addBOM: true });
    const after = iconv.decode(withDeclaration(bytes, ENTRIES), encoding);
    expect(after).not.toMatch(/[^\r]\n/);
    expect(parse(after)).toMatchObject({ title: "Ação e não", program: { input: ENTRIES } });
  });
});
