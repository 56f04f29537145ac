import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { kindOfTask } from "../../../grader/kinds/kinds.ts";
import { java } from "../../../grader/languages/java/index.ts";
import { catalogue } from "../../../grader/messages/catalogue.ts";
import { knownProblem, sharedJudge } from "../../support/juiz.ts";
import { all, describeJava, judged, problemOf } from "./support.ts";

const judge = await sharedJudge();
const ECHOES = {
  lists: ["{ type: list, of: { type: list, of: int } }", [[2 ** 53 - 1, -1], []]],
  floats: ["{ type: list, of: float }", [1, -2.5e-7, 1e300]],
  chars: ['{ type: grid, cells: ".#" }', [".#", "##"]],
  big: ["bigint", 12],
  maybe: ["{ type: list, of: { type: optional, of: int } }", [null, 1]],
  nested: ["{ type: dict, keys: str, values: { type: set, of: { type: tuple, items: [int, int] } } }", { a: [[1, 2]] }],
  mixed: ["{ type: tuple, items: [int, str, bool] }", [1, "a", true]],
  any: ["any", [1, ["a", [null]], 0.5, { a: null }]],
  point: ["{ type: record, class: Point, fields: { row: int, col: int } }", { row: 1, col: 2 }],
  snake_case: ["str", 'é "😀" \\u\n'],
};
const TYPES = `functions:
${Object.entries(ECHOES)
  .map(([name, [type]]) => `  ${name}: { params: { x: ${type} }, returns: ${type} }`)
  .join("\n")}
  overloaded: { params: { x: { type: grid, cells: "." } }, returns: int }
  naturals: { params: {}, returns: { type: generator, of: int, take: 3 } }
  sort: { params: { x: { type: list, of: int } }, returns: none, changes: [x] }
  parse: { params: { x: str }, returns: int, raises: [ValueError, EmptyError] }
  greet: { params: {}, returns: none, prints: true }
classes:
  Stack:
    methods:
      push: { params: { item: int } }
      pop: { returns: int, raises: [IndexError] }
      __str__: { returns: str }
    attributes: { size: int }`;
const greet = { call: "greet", args: {}, prints: "olá 0.5 1\n" };
const CASES = {
  ...Object.fromEntries(Object.entries(ECHOES).map(([call, [, x]]) => [call, { call, args: { x }, expect: x }])),
  overloaded: { call: "overloaded", args: { x: ["."] }, expect: 1 },
  naturals: { call: "naturals", args: {}, expect: [0, 1, 2] },
  sort: { call: "sort", args: { x: [2, 1] }, after: { x: [1, 2] } },
  parse: { call: "parse", args: { x: "x" }, raises: "ValueError" },
  greet,
  "greet afresh": greet,
  stack: {
    call: "Stack",
    args: {},
    steps: [
      { call: "push", args: { item: 4 }, expect: null },
      { call: "size", expect: 1 },
      { call: "__str__", expect: "[4]" },
      { call: "pop", expect: 4 },
      { call: "pop", raises: "IndexError" },
    ],
  },
};

describeJava("functions in Java", () => {
  it("take and give every type, and each case starts afresh", async () => {
    const source = readFileSync(new URL("Types.java", import.meta.url), "utf8");
    const { verdicts, warnings } = await judged(judge, problemOf(TYPES, CASES), source);
    expect([verdicts, warnings]).toEqual([all(CASES, "accepted"), []]);
  });

  it("have a starter that loads and earns nothing, into which every call can be pasted", async () => {
    const problem = problemOf(TYPES, CASES);
    const { needs, cases } = problem;
    const callOf = (input) => kindOfTask(input.task).show.input(input, java);
    const calls = cases.filter(({ name }) => name !== "stack").map(({ input }) => callOf(input));
    const examples = cases.map(({ input }) => ({ call: { signature: input.task }, lines: [callOf(input)] }));
    const starter = java.starter({
      header: ["C:\\users \\u000a }"],
      provided: [],
      ...needs,
      examples,
      say: catalogue("pt").starter,
    });
    const pasted = starter.replace("class Solution {", (start) => `${start} void pasted() { ${calls.join(";\n")}; }`);
    expect((await judged(judge, problem, pasted)).verdicts).toEqual(all(CASES, "runtime-error"));
  });

  it("have their mistakes explained", async () => {
    const names = ["count_items", "signature", "type", "mutates", "prints", "exits", "hog", "overflows", "after"];
    const declared = names.map((name) => `  ${name}: { params: { x: { type: list, of: int } }, returns: int }`);
    const cases = Object.fromEntries(names.map((call) => [call, { call, args: { x: [7] }, expect: 1 }]));
    const settings = `rules: { printing: forbid, mutation: forbid }\nlimits: { memory: 32MB }\nfunctions:\n${declared.join("\n")}`;
    const source = `class A {
      static java.util.List<int[]> kept = new java.util.LinkedList<>();
      static int countItens(int[] x) { return 1; }
      static int signature(String[] x) { return 1; }
      static double type(int[] x) { return 1; }
      static int mutates(java.util.List<Integer> x) { x.clear(); return 1; }
      static int prints(int[] x) { System.out.print(1); return 1; }
      static int exits(int[] x) { System.exit(0); return 1; }
      static int hog(int[] x) { for (;;) kept.add(new int[99]); }
      static int overflows(int[] x) { return overflows(x) + 1; }
      static int after(int[] x) { return 1; }
    }`;
    const { findings, verdicts, finding } = await judged(judge, problemOf(settings, cases), source);
    expect(finding).toMatchObject({ kind: "missing-function", similar: "countItens" });
    expect(verdicts).toMatchObject({ count_items: "invalid-submission", after: "accepted" });
    expect(findings).toMatchObject({
      signature: {
        kind: "wrong-signature",
        found: "signature(String[])",
        declaration: "static int signature(int[] x)",
      },
      type: { kind: "type", expected: "int", actual: "double" },
      mutates: { kind: "mutated" },
      prints: { kind: "printed" },
      exits: { kind: "exited" },
      hog: { kind: "memory" },
      overflows: { error: { name: "StackOverflowError", trace: [{ line: 10 }] } },
    });
  });

  it("are stressed, and the failing input is shrunk", async () => {
    const source = "class A { static int countNeighbours(int[][] grid, int row, int col) { return grid[row][col]; } }";
    const { stress } = await judged(judge, knownProblem("count-neighbours"), source);
    expect(stress.counterexample.code.call).toBe("countNeighbours(new int[][] {{1}}, 0, 0)");
  });
});
