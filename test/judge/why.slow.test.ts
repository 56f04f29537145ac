import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { forStudent } from "../../grader/judge/wording/for-student.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { describeCompiled } from "../languages/c/support.ts";
import { describeJava } from "../languages/java/support.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem, javascript, python } from "../support/problems.ts";
import { programProblem } from "../support/programs.ts";
import { folderWith } from "../support/scratch.ts";
import { inFolder } from "../support/several-files.ts";

const judge = await sharedJudge();
const whyOf = async (problem, submission, options = {}) =>
  (await judge.judge(problem, submission, { why: true, ...options })).why;
const lines = (...all) => `${all.join("\n")}\n`;

const LIST = { type: "list", of: { type: "int", range: "-9..9" }, length: "0..8" };
const listProblem = (functions, reference, problem = {}) =>
  doubleProblem({ problem: { functions, ...problem }, cases: [], "reference.ts": reference });
const positives = (problem = {}) =>
  listProblem(
    { keep: { params: { v: LIST }, returns: LIST } },
    "export const keep = (v) => v.filter((x) => x > 0);",
    problem,
  );
const KEEP = positives();
const keep = (...body) => python(lines("def keep(v):", ...body.map((line) => `    ${line}`)));
const TO_N = programProblem(
  { input: [{ n: { type: "int", range: "1..50" } }] },
  [{ example: true, input: "3", output: "6" }],
  {
    "reference.ts": "export default (text) => String((text * (+text + 1)) / 2);",
  },
  { stress: { runs: 10 } },
);

describe("the line", () => {
  it.each([
    ["a boundary", 4, ["r = []", "for x in v:", "    if x >= 0:", "        r.append(x)", "return r"]],
    ["a return inside the loop", 6, ["r = []", "for x in v:", "    if x > 0:", "        r.append(x)", "    return r"]],
    ["a print for a return", 2, ["print([x for x in v if x > 0])"]],
    ["no return", 5, ["r = []", "for x in v:", "    if x > 0:", "        r.append(x)"]],
    ["another variable", 6, ["r = []", "for x in v:", "    if x > 0:", "        r.append(x)", "return v"]],
    ["a misspelt name", 5, ["kept = []", "for x in v:", "    if x > 0:", "        kpet.append(x)", "return kept"]],
    ["append's result", 5, ["r = []", "for x in v:", "    if x > 0:", "        r = r.append(x)", "return r"]],
    ["an item for a list", 5, ["r = []", "for x in v:", "    if x > 0:", "        r += x", "return r"]],
    ["no guard for the empty list", 2, ["rest = keep(v[1:])", "return [v[0]] + rest if v[0] > 0 else rest"]],
    [
      "a step inside a branch",
      6,
      ["r, i = [], 0", "while i < len(v):", "    if v[i] > 0:", "        r.append(v[i])", "        i += 1", "return r"],
    ],
  ])("is found in Python for %s", async (_, line, body) => {
    expect(await whyOf(KEEP, keep(...body))).toMatchObject({ line, file: "answer.py" });
  });

  it("is null where it takes two different edits, and nothing is said of it", async () => {
    const result = await judge.judge(
      KEEP,
      keep("r = [0]", "for x in v:", "    if x < -3:", "        r.append(x)", "return r"),
      { why: true },
    );
    expect(result.why).toMatchObject({ line: null, file: null });
    expect(result.why).not.toHaveProperty("lines");
    expect(resultText(result, "en")).not.toContain("Where to look");
  });

  it("is null where the edit would pass the cases and fail a generated input, or break a rule", async () => {
    expect((await whyOf(KEEP, keep("return [x for x in v if x >= 0 and x != 7][:5]"))).line).toBeNull();
    const bare = keep("v.sort()", "return v.sort()");
    const sorting = (rules) =>
      listProblem(
        { keep: { params: { v: LIST }, returns: LIST } },
        "export const keep = (v) => v.toSorted((a, b) => a - b);",
        { rules },
      );
    expect((await whyOf(sorting({ mutation: "allow" }), bare)).line).toBe(3);
    expect((await whyOf(sorting({ mutation: "forbid" }), bare)).line).toBeNull();
  });

  it("gives way to `lines` for one slip that was pasted twice", async () => {
    const counting = { params: { v: LIST }, returns: "int" };
    const problem = listProblem(
      { above: counting, odd: counting },
      "export const above = (v) => v.filter((x) => x > 0).length;\nexport const odd = (v) => v.filter((x) => x > 0 && x % 2).length;",
    );
    const source = lines(
      "def above(v):",
      "    return sum(1 for x in v[1:] if x > 0)",
      "def odd(v):",
      "    return sum(x % 2 for x in v[1:] if x > 0)",
    );
    const result = await judge.judge(problem, python(source), { why: true });
    expect(result.why).toMatchObject({ line: null, lines: [2, 4] });
    expect(resultText(result, "pt")).toContain("Linhas 2 e 4.");
  });

  it("names the file among several, whose steps are recorded too", async () => {
    const files = [
      { filename: "main.py", source: lines("from sums import total", "print(total(int(input())))") },
      { filename: "sums.py", source: lines("def total(n):", "    return sum(range(n))") },
    ];
    const result = await judge.judge(TO_N, { files }, { why: true });
    expect(result.why).toMatchObject({ line: 2, file: "sums.py" });
    expect(result.why.trace.map(({ file, line }) => `${file ?? ""}:${line}`)).toEqual([
      ":1",
      ":2",
      "sums.py:2",
      "sums.py:2",
      ":2",
    ]);
    expect(resultText(result, "en")).toContain("Line 2 of sums.py.");
  });

  it("is found in JavaScript, which has no steps", async () => {
    const source = lines("export function keep(v) {", "  return v.filter((x) => x >= 0);", "}");
    expect(await whyOf(KEEP, javascript(source))).toEqual({ line: 2, file: "answer.js", trace: null });
  });
});

/** The search gives up by the clock. With a slower one, a busy machine's compiler still gets to try every edit. */
function slowTheClock() {
  const [realNow, startedAt] = [performance.now.bind(performance), performance.now()];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => startedAt + (realNow() - startedAt) / 8);
  return () => clock.mockRestore();
}

describeCompiled("the line in C and C++", () => {
  beforeEach(slowTheClock);
  const main = (...body) => lines("#include <stdio.h>", "int main(void) {", ...body, "return 0;", "}");
  const [READ, ADD, PRINT] = ['scanf("%d", &n);', "for (i = 1; i <= n; i++) s += i;", 'printf("%d\\n", s);'];

  it.each([
    ["a.c", 5, main("int n, i, s = 0;", READ, ADD.replace("<=", "<"), PRINT)],
    ["a.c", 3, main("int n, i, s = 1;", READ, ADD, PRINT)],
    ["a.c", 4, main("int n, i, s = 0;", 'scanf("%d", n);', ADD, PRINT)],
    ["a.c", 4, main("int n, i, s = 0;", 'printf("n? ");', READ, ADD, PRINT)],
    ["a.c", 5, main("int n, i, s = 0;", READ, "for (i = 1; i <= n; i++);", "s += i;", PRINT)],
    ["a.c", 7, main("int n, i, s = 0;", READ, "for (i = 1; i <= n; i++) {", "s += i;", PRINT, "}")],
    ["a.c", 6, main("int n, i, s = 0;", READ, ADD, PRINT.replace("%d", "The sum is %d"))],
    ["a.cpp", 5, main("int n, i, s = 0;", READ, ADD.replace("<=", "<"), PRINT)],
  ])("of %s is %i", async (filename, line, source) => {
    expect(await whyOf(TO_N, { filename, source })).toEqual({ line, file: filename, trace: null });
  });
});

describeJava("the line in Java", () => {
  beforeEach(slowTheClock);

  it("is found in a whole program", async () => {
    const body = [
      "int n = new java.util.Scanner(System.in).nextInt(), s = 0;",
      "for (int i = 1; i < n; i++) s += i;",
      "System.out.println(s);",
    ];
    const source = lines("public class Main {", "public static void main(String[] args) {", ...body, "}", "}");
    expect((await whyOf(TO_N, { filename: "Main.java", source })).line).toBe(4);
  });
});

describe("the steps", () => {
  it("have each line with its variables, what it decided, and the answer", async () => {
    const result = await judge.judge(
      KEEP,
      keep("r = []", "for x in v:", "    if x >= 0:", "        r.append(x)", "return r"),
      { why: true },
    );
    expect(
      result.why.trace.map(({ line, variables, decides, returns }) => [line, variables, decides ?? returns]),
    ).toEqual([
      [2, { v: "[0]" }, undefined],
      [3, { v: "[0]", r: "[]" }, undefined],
      [4, { v: "[0]", r: "[]", x: "0" }, "true"],
      [5, { v: "[0]", r: "[]", x: "0" }, undefined],
      [3, { v: "[0]", r: "[0]", x: "0" }, "done"],
      [6, { v: "[0]", r: "[0]", x: "0" }, undefined],
      [6, { v: "[0]", r: "[0]", x: "0" }, "[0]"],
    ]);
    expect(resultText(result, "en")).toMatch(/4 +if x >= 0: +true\n +5 +r.append\(x\) +r = \[0\]\n/);
  });

  it("of a whole program have what it prints, its grids, and where it raises", async () => {
    const { trace } = await whyOf(TO_N, python(lines("g = [[0, 1], [2, 3]]", "print('a\\x1b[31m')", "g[2]")));
    expect(trace.at(-2)).toMatchObject({
      line: 3,
      printed: "a\x1b[31m\n",
      cells: {
        g: [
          ["0", "1"],
          ["2", "3"],
        ],
      },
    });
    expect(trace.at(-1)).toMatchObject({ line: 3, raises: "IndexError" });
  });

  it("are bounded, even in a loop that catches everything, with huge and circular values", async () => {
    const source = lines(
      "s = 'x' * 10**6",
      "v = [s] * 10**5",
      "v[0] = v",
      "n = 10**9999",
      "while True:",
      "    try: print(s[:999])",
      "    except BaseException: pass",
    );
    const result = await judge.judge(TO_N, python(source), { why: true });
    expect(result.why.isCut).toBe(true);
    expect(result.why.trace.length).toBeLessThanOrEqual(300);
    expect(JSON.stringify(result.why).length).toBeLessThan(300_000);
    expect(resultText(result, "en")).toContain("and it goes on");
  });

  it("show an object by its fields, without running its methods", async () => {
    const source = lines("class P:", "    def __repr__(self): raise SystemExit", "p = P()", "p.x = [1]", "print(0)");
    expect((await whyOf(TO_N, python(source))).trace.at(-1)).toMatchObject({
      variables: { p: "P(x=[1])" },
      ends: true,
    });
  });

  it("have nothing of a driver", async () => {
    const files = { "driver.py": "import solution\nsecret = 41\nprint(solution.twice(int(input())))\n" };
    const problem = programProblem({}, [{ example: true, input: "3", output: "6" }], files);
    const why = await whyOf(problem, python(lines("def twice(n):", "    return n - n")));
    expect(why.trace.map(({ line }) => line)).toEqual([2, 2]);
    expect(JSON.stringify(why)).not.toMatch(/secret|41|driver/);
  });
});

describe("`why`", () => {
  const WRONG = python("def double(n):\n    return 3 * n\n");

  it("changes nothing else in a result", async () => {
    const steady = (result) => ({ ...result, cases: result.cases.map(({ timeMs, memoryKb, ...rest }) => rest) });
    const problem = doubleProblem();
    const { why, ...rest } = await judge.judge(problem, WRONG, { why: true });
    expect(why.line).toBe(2);
    expect(steady(rest)).toEqual(steady(await judge.judge(problem, WRONG)));
  });

  it("is absent for a right program, a syntax error, an exam, and a hidden case even when that is revealed", async () => {
    expect(await whyOf(doubleProblem(), python("def double(n):\n    return 2 * n\n"))).toBeUndefined();
    expect(await whyOf(doubleProblem(), python("def double("))).toBeUndefined();
    expect(await whyOf(doubleProblem({ problem: { exam: true } }), WRONG)).toBeUndefined();
    const hidden = doubleProblem({ cases: [{ args: { n: 777 } }] });
    expect(await whyOf(hidden, WRONG, { stress: false, reveal: true })).toBeUndefined();
    const result = await judge.judge(doubleProblem(), WRONG, { why: true });
    expect(forStudent({ ...result, exam: true }, "en").why).toBeUndefined();
  });

  it("is added by juiz grade --why, whose cache tells the two apart", async () => {
    const root = folderWith({ ...inFolder("problems/double", doubleFiles()), "class/sample/double.py": WRONG.source });
    const graded = async (...flags) => {
      await juiz(["grade", "class", "--out", "out", ...flags], { cwd: root });
      return JSON.parse(readFileSync(join(root, "out/results.json"), "utf8")).results[0].why?.line;
    };
    expect([await graded(), await graded("--why"), await graded()]).toEqual([undefined, 2, undefined]);
  });
});
