import { expect, it } from "vitest";
import { explain } from "../../../grader/index.ts";
import { kindOfTask } from "../../../grader/kinds/kinds.ts";
import { languageById } from "../../../grader/languages/languages.ts";
import { starterFile } from "../../../grader/statement/starter.ts";
import { examplesOf } from "../../../grader/statement/statement.ts";
import { knownProblem, sharedJudge } from "../../support/juiz.ts";
import { doubleProblem } from "../../support/problems.ts";
import { c, cpp, describeCompiled, problemOf, STRICT } from "./support.ts";

const judge = await sharedJudge();
const list = (of) => ({ type: "list", of });
const TEXT = 'a"\\\n\u0001é😀/*';

/** A function for each type, which must give its argument back. */
function echoes(types, files) {
  const entries = Object.entries(types);
  const functions = Object.fromEntries(entries.map(([name, [type]]) => [name, { params: { x: type }, returns: type }]));
  const cases = entries.flatMap(([call, [, ...values]]) => values.map((x) => ({ call, args: { x }, expect: x })));
  return problemOf({ functions, rules: { mutation: "forbid" } }, cases, files);
}

const SHARED = {
  wide: [{ type: "bigint", range: "-2^63..2^63-1" }, -(2n ** 63n) + 1n, 2 ** 31, 0],
  real: ["float", 0.1, -2, 1e300],
  truth: ["bool", true, false],
  text: ["str", TEXT, ""],
  maybe: [{ type: "optional", of: "str" }, null, "null"],
  reals: [list("float"), [], [1.5, 2]],
  truths: [list("bool"), [true, false]],
  texts: [list("str"), ["", TEXT]],
  table: [
    { type: "grid", of: "int" },
    [
      [1, 2, 3],
      [4, 5, 2 ** 40],
    ],
  ],
  board: [{ type: "grid", cells: ".#" }, [".#", "##", ".."]],
};

/** The functions as declared, then a function that makes each case's call as a student is shown it. */
function written(problem, id, body) {
  const language = languageById(id);
  const functions = problem.tasks.map((signature) => `${language.declaration(signature)}\n{ ${body(signature)} }`);
  const pasted = problem.cases.map(({ input }) => `{ ${kindOfTask(input.task).show.input(input, language)}; }`);
  return `${functions.join("\n")}\nvoid pasted(void) {\n${pasted.join("\n")}\n}\n`;
}

async function judged(problem, submission, expected, words = "") {
  const result = await judge.judge(typeof problem === "string" ? knownProblem(problem) : problem, submission);
  expect(result, explain(result)).toMatchObject(expected);
  expect(explain(result)).toContain(words);
}

const ACCEPTED = { verdict: "accepted", score: 100 };

describeCompiled("functions in C and C++", () => {
  it("passes and returns every type of C", async () => {
    const problem = echoes(SHARED);
    const body = ({ returns: { kind } }) =>
      ({
        list: "*result_len = x_len; return (void *)x;",
        grid: "*result_rows = x_rows; *result_cols = x_cols; return (void *)x;",
      })[kind] ?? "return x;";
    const strict = '#pragma GCC diagnostic error "-Wincompatible-pointer-types"\n';
    await judged(
      problem,
      c(`#include <stdbool.h>\n#include <stddef.h>\n${strict}${written(problem, "c", body)}`),
      ACCEPTED,
    );
  });

  it("passes and returns every type of C++", async () => {
    const pair = { type: "tuple", items: ["int", "str"] };
    const problem = echoes({
      ...SHARED,
      ragged: [list(list("int")), [[], [1], [2, 3]]],
      pairs: [
        { type: "set", of: pair },
        [
          [1, "a"],
          [2, "]"],
        ],
        [],
      ],
      triple: [{ type: "tuple", items: ["float", "bool", list("int")] }, [1, true, [2]]],
      lookup: [
        { type: "dict", keys: "str", values: list({ type: "optional", of: "int" }) },
        { a: [1, null], b: [] },
        {},
      ],
      some: [{ type: "optional", of: list("int") }, [], [1, 2], null],
    });
    const headers = ["map", "optional", "set", "string", "tuple", "vector"]
      .map((name) => `#include <${name}>\n`)
      .join("");
    await judged(
      problem,
      cpp(`${headers}using namespace std;\n${written(problem, "cpp", () => "return x;")}`),
      ACCEPTED,
    );
  });

  it.each([
    c("static long add(long a, long b) { return a + b; }\nint helper(void);\nint main() { return helper(); }"),
    cpp(
      "#define int long long\n#define Int int\nint add(int a) { return a; }\nint add(const int &a, int b) { return add(a) + b; }",
    ),
    cpp("template <class T> T add(T a, T b, int unused = 0) { return a + b; }"),
  ])("accepts $source", (submission) => judged("add", submission, ACCEPTED));

  it("accepts pointers without const, under strict flags", () => {
    const functions = { f: { params: { g: { type: "grid", cells: "ab" } }, returns: "int" } };
    const problem = problemOf({ functions }, [{ args: { g: ["ab"] }, expect: 100 }], STRICT);
    return judged(
      problem,
      c("int f(char **g, int rows, unsigned long cols) { return g[0][0] + rows + (int)cols; }"),
      ACCEPTED,
    );
  });

  it("calls the student's function, not the library's of the same name", () => {
    const problem = problemOf({ functions: { abs: { params: { n: "int" }, returns: "int" } } }, [
      { args: { n: -1 }, expect: 1 },
    ]);
    return judged(problem, c("int abs(int n) { return n; }"), { verdict: "wrong-answer" });
  });

  it.each([
    ["add", c("int add(int a) { return a; }"), "int add(int a, int b)"],
    ["add", c("double add(int a, int b) { return a + b; }"), "double add(int a, int b)"],
    ["add", c("int add(int *a, int *b) { return *a + *b; }"), "int add(int a, int b)"],
    ["add", cpp("void add(int a, int b) {}"), "int add(int a, int b)"],
    ["add", cpp("int adds(int a, int b) { return a + b; }"), "Rename it to add"],
    ["add", c("int add(int, int);"), "no function called add"],
    [
      "count-neighbours",
      c("int count_neighbours(int g[][9], int n, int m, int r, int c) { return 0; }"),
      "const int **grid",
    ],
  ])("explains what %s needs: %j", (id, submission, words) =>
    judged(id, submission, { verdict: "invalid-submission" }, words),
  );

  it("keeps the share of the functions that are there", async () => {
    const source =
      '#include <string.h>\nint is_digits(char *t) { return *t && !t[strspn(t, "017")]; }\nint pad(void) { return 0; }';
    const result = await judge.judge(knownProblem("text"), c(source));
    const python = await judge.judge(knownProblem("text"), {
      filename: "a.py",
      source: "def is_digits(t): return t.isdigit()",
    });
    expect(result).toMatchObject({ verdict: "invalid-submission", score: python.score });
    expect(result.score).toBeGreaterThan(0);
  });

  it.each([
    [
      "add",
      c("int add(int a, int b) {\n  return a + b;\n"),
      { verdict: "compile-time-error", line: 2 },
      "end of input",
    ],
    ["add", c("int n;\nint add(int a, int b) { return n += a + b; }"), { reason: "state", score: 80 }, ""],
    [
      "add",
      c('#include <stdio.h>\nint add(int a, int b) { puts("x"); return a + b; }'),
      { notices: [{ kind: "printed" }] },
      "",
    ],
    [
      "add",
      cpp("int x = (throw 1, 0);\nint add(int a, int b) { return a + b; }"),
      { verdict: "runtime-error", line: 1 },
      "",
    ],
    [
      "row-sums",
      c("int *row_sums(int **g, int r, int c, int *w, int n, int k, int *len) { *len = k; return 0; }"),
      { reason: "type" },
      "NULL",
    ],
    [
      "row-sums",
      c(
        "int *row_sums(int **g, int r, int c, int *w, int n, int k, int *len) { for (*len = 0; *len < k; ++*len) { int s = 0; for (int j = 0; j < c; j++) s += g[*len][j]; w[*len] *= s; } return w; }",
      ),
      { notices: [{ kind: "mutated", param: "weights" }] },
      "",
    ],
    [
      "limits",
      c(
        "int f(int n) { volatile char a[400]; a[0] = 0; return n ? f(n - 1) + a[0] : 0; }\nint double_(int n) { return f(40000) + 2 * n; }",
      ),
      ACCEPTED,
      "",
    ],
    [
      "limits",
      cpp("int double_(int n) { for (;;) *(volatile char *)new char[4000] = 1; }"),
      { verdict: "memory-limit-exceeded" },
      "",
    ],
    [
      "effects",
      cpp(
        '#include <iostream>\n#include <vector>\nvoid countdown(int n) { std::ios::sync_with_stdio(false); while (n) std::cout << n-- << "\\n"; }\nvoid swap(std::vector<int> &v, int i, int j) { std::swap(v[i], v[j]); }',
      ),
      ACCEPTED,
      "",
    ],
    [
      "divide",
      cpp('#include <stdexcept>\nint divide(int a, int b) { if (!b) throw std::invalid_argument("0"); return a / b; }'),
      ACCEPTED,
      "",
    ],
    [
      "divide",
      cpp(
        "struct ValueError {};\nstruct Zero : ValueError {};\nint divide(int a, int b) { if (!b) throw Zero(); return a / b; }",
      ),
      ACCEPTED,
      "",
    ],
    ["divide", cpp("int divide(int a, int b) { if (!b) throw 0; return a / b; }"), { verdict: "runtime-error" }, "int"],
  ])("judges %s: %j", judged);

  it("finds a function that follows a quotation mark in a character literal", async () => {
    const source = `const char *closer(char c) { return c == '"' ? "/*" : ""; }\nint same(int x) { return x; }`;
    expect(await judge.judge(echoes({ same: ["int", 1] }), c(source))).toMatchObject({ verdict: "accepted" });
  });

  it.each([
    ["c", () => echoes({ same: [list("int"), [1]] }, STRICT)],
    ["cpp", () => echoes({ same: ["int", 1] }, { "languages.yaml": "cpp: { flags: [-Wall, -Wextra, -Werror] }" })],
    ["c", () => knownProblem("row-sums")],
    ["cpp", () => knownProblem("divide")],
  ])("gives a starter in %s that compiles and says what is left to do", async (id, make) => {
    const problem = make();
    const examples = await examplesOf(await judge.answerKey(problem, { stress: false }));
    const { name, source } = starterFile(problem, examples, languageById(id), "en");
    const result = await judge.judge(problem, { filename: name, source }, { stress: false });
    expect(result).toMatchObject({ verdict: "runtime-error", score: 0 });
    expect(result.message).toContain("write your code here");
  });
});

describeCompiled("endless recursion in C", () => {
  it("is grouped with its like, and not with another crash", async () => {
    const functions = { twice: { params: { n: "int" }, returns: "int" } };
    const reference = "export const twice = (n: number) => 2 * n;";
    const problem = doubleProblem({ problem: { functions }, "reference.ts": reference });
    const behaviourOf = async (body) =>
      (await judge.judge(problem, c(`int twice(int n) { ${body} }`))).stress.functions[0].behaviour;
    const endless = await behaviourOf("volatile int k = twice(n + 1); return k;");
    expect(await behaviourOf("volatile int k = twice(n - 1); return k + 2;")).toBe(endless);
    expect(await behaviourOf("return *(volatile int *)0;")).not.toBe(endless);
  });
});
