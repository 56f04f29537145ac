import { describe, expect, it } from "vitest";
import { sha256 } from "../../grader/support/text.ts";
import { read } from "./written.ts";

const MAP = '{ type: grid, cells: ".#@" }';
const INTS = "{ type: list, of: int }";
const TEXTS = "{ type: list, of: str }";
const lines = (first, ...rows) => [first, ...rows.map((row) => `      ${row}`)].join("\n");

it.each([
  ["str", "007", "007"],
  ["int", "007", 7],
  ["str", "1.10", "1.10"],
  ["float", "1.10", 1.1],
  ["str", "no", "no"],
  ["bool", "no", false],
  ["str", "null", "null"],
  ["str", "word # a comment", "word"],
  ["bigint", "9007199254740993", { $int: "9007199254740993" }],
  ["float", "-.inf", { $float: "-inf" }],
  ["{ type: optional, of: str }", "null", null],
  ["{ type: optional, of: str }", '"null"', "null"],
  ["{ type: tuple, items: [str, int] }", "[01, 01]", ["01", 1]],
  [
    "{ type: dict, keys: str, values: str }",
    "{ 007: a, 7: b }",
    {
      $dict: [
        ["007", "a"],
        ["7", "b"],
      ],
    },
  ],
  ["{ type: grid, cells: [0, 1.0] }", "[[0, 1.0]]", [[0, 1]]],
  ['{ type: grid, cells: "01" }', "[001, 010]", ["001", "010"]],
  [
    "{ type: grid, of: int }",
    lines("|", "1 -2", "3  4"),
    [
      [1, -2],
      [3, 4],
    ],
  ],
  [MAP, lines("|", "#.#", "@.@", "###"), ["#.#", "@.@", "###"]],
  [MAP, lines("", '- "#.#" # the top', "# the bottom", "- '. #'".replace(" #", "@#")), ["#.#", ".@#"]],
  [MAP, '["#"]\n##########', ["#"]],
])("reads the %s written %j", (type, typed, value) => {
  expect(read(type, typed)).toEqual(value);
});

it.each([
  ["the first row of a block list", MAP, lines("", "- #.#", "- .#."), 3],
  ["the last row of a block list", MAP, lines("", "- .#.", "- #.#"), 4],
  ["a first row with no dash", MAP, lines("", "#.#", "- .#."), 3],
  ["a last row with no dash", MAP, lines("", "- .#.", "#.#"), 4],
  ["an @ in a block list", MAP, lines("", "- .#.", "- @.@"), 4],
  ["an @ in a flow list", MAP, "[@.@, .#.]", 2],
  ["a flow list on one line", MAP, "[.#., #.#]", "[23]"],
  ["the first row of a flow list", MAP, lines("[", "#.#,", ".#.]"), 3],
  ["the last row of a flow list", MAP, lines("[", ".#.,", "#.#", "]"), 4],
  ["a row before a quoted one", MAP, lines("[", '#.#, ".#.",', ".#.]"), 3],
  ["a row before a comment", MAP, lines("[", "#.#, # the top", ".#.]"), 3],
  ["a row with a slip", MAP, lines("[", "#.x,", ".#.]"), 3],
  ["plain lines that start with #", MAP, lines("", "#.#", ".#."), 3],
  ["plain lines that end with #", MAP, lines("", ".#.", "#.#"), 4],
  ["plain lines that start with @", MAP, lines("", "@.@", ".#."), 3],
  ["plain lines", MAP, lines("", ".#.", ".@."), 3],
  ["a block's row that is not indented enough", MAP, `${lines("|", ".#.")}\n     #.#`, 4],
  ["a list of cells", '{ type: grid, cells: [".", "#"] }', lines("[[.,", "#, .,", ".]]"), 3],
  ["a list of texts", TEXTS, lines("[", '#a, "b",', "c]"), 3],
  ["a text", "str", "Room #1", 2],
])("says to quote %s", (_, type, typed, line) => {
  expect(() => read(type, typed)).toThrow(new RegExp(`cases.yaml:${line}: .*in quotes`));
});

it.each([
  [MAP, "g.txt", "\ufeff#.\r\n@#\r\n\r\n", ["#.", "@#"]],
  ["str", "s.txt", Buffer.from("\ufeffolá\r\n", "utf16le"), "olá"],
  [INTS, "l.json", "[1,\n2]", [1, 2]],
])("reads a %s kept in %s", (type, name, content, value) => {
  expect(read(type, `{ file: ${name} }`, { [name]: content })).toEqual(value);
});

describe("described values, which must be the same in every release", () => {
  it.each([
    ["blank", "..... ..... ..... ..... ....."],
    ["full", "##### ##### ##### ##### #####"],
    ["checkered", "#.#.# .#.#. #.#.# .#.#. #.#.#"],
    ["stripes", "##### ..... ##### ..... #####"],
    ["frame", "##### #...# #...# #...# #####"],
    ["corridor", "##### #...# ###.# #...# #####"],
  ])("draws %s", (pattern, rows) => {
    expect(read('{ type: grid, cells: ".#" }', `{ pattern: ${pattern}, rows: 5, cols: 5 }`).join(" ")).toBe(rows);
  });

  it("draws the same from a seed", () => {
    const drawn = [
      read(MAP, "{ pattern: random, rows: 2, cols: 6, seed: 7, density: 0.7 }"),
      ...["random", "rising", "falling", "same"].map((name) => read(INTS, `{ pattern: ${name}, length: 4 }`)),
      read("{ type: set, of: { type: int, range: 1..4 } }", "{ pattern: random, length: 4 }"),
      read("{ type: list, of: { type: tuple, items: [str, float] } }", "{ pattern: random, length: 1 }"),
      read("str", "{ pattern: random, length: 8, seed: 2 }"),
      sha256(read(MAP, "{ pattern: random, rows: 200, cols: 200 }").join()).slice(0, 16),
    ];
    expect(drawn.map((value) => JSON.stringify(value)).join("\n")).toMatchInlineSnapshot(`
      "["#.#@##","@.@@.#"]
      [59,7,59,48]
      [7,48,59,59]
      [59,59,48,7]
      [59,59,59,59]
      {"$set":[3,1,2,4]}
      [["bpmjuz",35.45386418700218]]
      "sebposmc"
      "5919df1211e955c1""
    `);
  });
});
