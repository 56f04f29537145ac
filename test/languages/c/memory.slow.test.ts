import { expect, it } from "vitest";
import { diagnose } from "../../../grader/judge/doctor.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { eachStatement, FORBID, toldOf } from "./memory.ts";
import { c, cpp, describeCompiled, problemOf } from "./support.ts";

const judge = await sharedJudge();
const LIST = { "provided/list.h": "typedef struct node { int value; struct node *next; } *List;\n" };
const chain = { type: "linked", of: "int", node: "node", fields: ["value", "next"] };

async function expectTold(language, head, rows) {
  const statements = rows.map(([statement]) => statement);
  const { problem, source } = eachStatement(head, statements, FORBID);
  expect(toldOf(await judge.judge(problem, language(source)))).toEqual(rows.map(([, told]) => told));
}

describeCompiled("the rules on memory", () => {
  it("knows the ways of C++", () =>
    expectTold(cpp, "#include <vector>\nstd::vector<int> all;", [
      ["std::vector<int> v; v.reserve(9); v[k] = 1;", "Line 100 asks a container for an item that it does not have."],
      ["delete new int[k];", "Line 100 frees memory in a way that does not match how it was allocated."],
      ["new int;", "Line 100 allocates memory that is never freed (1 block, 4 bytes in all)."],
      ["all.resize(k); try { throw k; } catch (int) {}", "accepted"],
      ['std::vector<int> v(k); puts("ok"); exit(0);', "accepted"],
    ]));

  it("finds an answer that hangs on memory which was never set", () =>
    expectTold(c, "", [
      [
        'int *p = malloc(8); if (p[k - 3] < 0) puts("no"); free(p);',
        expect.stringMatching(/never given a value|before it has been given a value/),
      ],
    ]));

  it("checks a deep recursion to its end", async () => {
    const head = "int down(int n) { volatile int mine[1] = {n}; return n ? down(n - 1) + mine[0] % 2 : 0; }";
    const { problem, source } = eachStatement(head, ["down(400000);"], FORBID);
    const { score, notices } = await judge.judge({ ...problem, limits: { ...problem.limits, timeMs: 400 } }, c(source));
    expect({ score, notices }).toEqual({ score: 100, notices: [] });
  });

  it("stops a checked run that fills memory, and charges nobody for it", async () => {
    const filling = "\n#ifdef __SANITIZE_ADDRESS__\nmemset(malloc(600 << 20), 1, 600 << 20);\n#endif\n";
    const { problem, source } = eachStatement("", [filling], FORBID);
    const { score, notices } = await judge.judge(problem, c(source));
    expect({ score, notices }).toEqual({ score: 100, notices: [{ kind: "memory-unchecked" }] });
  });

  it.each([
    ["a result", { returns: chain }, "List f(List l, int how)", "", "return l;", "expect"],
    [
      "an argument",
      { returns: chain, c: "void f(List *l, int how)" },
      "void f(List *p, int how)",
      "List l = *p;",
      "*p = l;",
      "expect",
    ],
    ["a change", { changes: ["l"] }, "void f(List *p, int how)", "List l = *p;", "*p = l;", "after"],
  ])("accounts for consumed nodes that are left in %s", async (_, declared, header, start, end, key) => {
    const f = { params: { l: chain, how: "int" }, consumes: ["l"], ...declared };
    const left = key === "after" ? { l: [2] } : [2];
    const cases = [0, 1, 2, 3].map((how) => ({ args: { l: [1, 2], how }, [key]: left }));
    const source = `#include <stdlib.h>\n#include "list.h"\nvoid *cache;\n${header} { ${start} List first = l;
if (how == 3) free(first);
l = l->next;
if (how == 0) cache = malloc(8), free(first);
if (how == 2) malloc(8), free(first);
${end} }`;
    const told = toldOf(await judge.judge(problemOf({ functions: { f }, rules: FORBID }, cases, LIST), c(source)));
    expect(told).toEqual([
      "accepted",
      "A node that your function was given is neither freed nor part of its answer.",
      "Line 8 allocates memory that is never freed (1 block, 8 bytes in all).",
      "Line 6 reads memory that was already freed on line 5.",
    ]);
  });

  it("checks a student's code under a driver and in a case that is code", async () => {
    const source = "#include <stdlib.h>\nint *row(int n) {\n  int *p = malloc(n);\n  p[0] = 7;\n  return p;\n}\n";
    const use = (size) => `int *row(int), *p = row(${size}); printf("%d\\n", *p); free(p);`;
    const driver = `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int n; scanf("%d", &n); ${use("n")} }`;
    const problem = { languages: ["c"], rules: FORBID };
    for (const one of [
      problemOf(
        { ...problem, program: {} },
        [4, 2].map((size) => ({ input: `${size}\n`, output: "7\n" })),
        { "driver.c": driver },
      ),
      problemOf(
        problem,
        [4, 2].map((size) => ({ code: use(size), prints: "7\n" })),
      ),
    ])
      expect(toldOf(await judge.judge(one, c(source)))).toEqual([
        "accepted",
        "Line 4 writes past the end of the 2 bytes allocated on line 3.",
      ]);
  });

  it("is tried by the doctor for a problem that needs it", async () => {
    const checks = await diagnose("en", true, [{ languages: ["c"], rules: FORBID }]);
    expect(checks.filter(({ name }) => name.includes("memory"))).toMatchObject([{ id: "c", ok: true }]);
  });
});
