import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { javascript, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const problemOf = (body, files) =>
  loadProblem(folderWith({ "problem.yaml": `title: T\nstatement: S\nstress: { runs: 120 }\n${body}`, ...files }));
const told = async (problem, submission) => explain(await judge.judge(problem, submission)).replace(/\s+/g, " ");

describe("nested lists with a type at the bottom", () => {
  const adding = (leaf, files = {}) =>
    problemOf(`functions: { total: { params: { tree: { type: any, of: ${leaf} } }, returns: float } }`, {
      "reference.ts": "export const total = (tree) => [tree].flat(Infinity).reduce((a, b) => a + (b ?? 0), 0);",
      ...files,
    });
  const total = (leaf) => python(`total = lambda t: sum(map(total, t)) if isinstance(t, list) else ${leaf}`);

  it("hold only that type, and shrink", async () => {
    const problem = adding("{ type: optional, of: float }");
    expect(await told(problem, total("0 if t is None else float.__pos__(t)"))).toContain("Accepted");
    expect(await told(problem, total("t + 0"))).toContain("total(None)");
    const shallow = "total = lambda t, d=0: sum(total(x, d + 1) for x in t) if type(t) is list else (t or 0) * (d < 3)";
    expect(await told(problem, python(shallow))).toContain("total([[[0.5]]])");
  });

  it.each([
    ["{ type: int, range: 0..5 }", "[1, [[9]]]", /a number in 0\.\.5, found 9/],
    ["int", "[1, [x]]", /cases\.yaml:1: .*found x/],
    ["list", "[]", /a scalar type/],
  ])("of %s refuse %s", (leaf, tree, message) => {
    expect(() => adding(leaf, { "cases.yaml": `- args: { tree: ${tree} }` })).toThrow(message);
  });
});

it.each([
  ["{ type: int, range: 0.. }", "n - 1", /reference\.py: .*expected a number in 0\.\., found -1 on f\(0\)/],
  ["{ type: list, of: int, length: n }", "[0] * (n + 1)", /a length of n, found 1/],
  ["{ type: list, of: int, sorted: true }", "[n, 0]", /rising order/],
  ["int", "10 ** 20", /declare bigint/],
])("blames a reference that breaks returns: %s", async (returns, body, message) => {
  const problem = problemOf(`functions: { f: { params: { n: { type: int, range: 0..3 } }, returns: ${returns} } }`, {
    "reference.py": `f = lambda n: ${body}`,
  });
  await expect(told(problem, python("f = abs"))).rejects.toThrow(message);
});

describe("a class in JavaScript", () => {
  const problem = problemOf(
    "classes: { Tag: { params: { n: int }, raises: [ValueError], methods: { __str__: { returns: str } } } }",
    {
      "reference.py":
        "class Tag:\n  def __init__(self, n):\n    if n < 0: raise ValueError\n    self.n = n\n  def __str__(self): return f'#{self.n}'",
    },
  );
  const tag = (error, mark) =>
    javascript(`class ValueError extends Error {}
      class Tag { constructor(n) { if (n < 0) throw new ${error}(); this.n = n; } toString() { return "${mark}" + this.n; } }`);

  it("has toString for __str__", async () => {
    expect(await told(problem, tag("ValueError", "#"))).toContain("Accepted");
    expect(await told(problem, tag("ValueError", ""))).toContain('obj.toString() should return "#0"');
  });

  it("is told how to throw a named exception", async () => {
    expect(await told(problem, tag("Error", "#"))).toContain("throw a class of that name");
  });
});
