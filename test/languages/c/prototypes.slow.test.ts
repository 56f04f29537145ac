import { expect, it } from "vitest";
import { explain } from "../../../grader/index.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { c, cpp, describeCompiled, problemOf } from "./support.ts";

const judge = await sharedJudge();

const small = { type: "int", range: "-9..9" };
const v = { type: "list", of: small, length: "1..6" };
const n = { type: "int", range: "len(v)" };
const s = { type: "str", chars: "ab", length: "0..6" };
const side = { type: "int", range: "1..3" };
const grid = { type: "grid", of: small, rows: "rows", cols: "cols" };
const chain = { type: "linked", of: small, node: "node", fields: ["value", "next"], length: "0..6" };
const point = { type: "record", class: "Point", fields: { x: small, y: small } };
const TYPES = `typedef struct node { int value; struct node *next; } *List;
typedef struct { int x, y; } Point;
typedef enum { UP, RIGHT } Move;
`;

/** Each has a prototype, what problem.yaml says of it, a reference, a right body, an edit that spoils it, and the feedback. */
const PROTOTYPES = [
  [
    "void f(char s[])",
    { params: { s }, returns: "str" },
    "(s) => s.slice(1)",
    "if (*s) memmove(s, s + 1, strlen(s));",
    ["strlen(s)", "strlen(s) - 1"],
    /f\(s\)\s+should leave s as "", and left it as "a"/,
  ],
  [
    "char *f(char s[], char t[])",
    { params: { s, t: s }, returns: "str", into: "s" },
    "(s, t) => s + t",
    "strcat(s, t); return s;",
    ["return s", "return t"],
    /should return s, but it returned another pointer/,
  ],
  [
    "int f(int v[], int n, int out[])",
    { params: { v, n }, returns: { type: "list", of: "int" } },
    "(v) => v.filter((x) => x > 0)",
    "int k = 0; for (int i = 0; i < n; i++) if (v[i] > 0) out[k++] = v[i]; return k;",
    ["> 0", ">= 0"],
    /should return 0, and returned 1\s+should leave out as \{\}, and left it as \{0\}/,
  ],
  [
    "void f(int v[], int v_len, int *low, int *high)",
    { params: { v }, returns: { type: "record", fields: { low: "int", high: "int" } } },
    "(v) => ({ low: Math.min(...v), high: Math.max(...v) })",
    "*low = *high = *v; while (v_len--) { if (v[v_len] < *low) *low = v[v_len]; if (v[v_len] > *high) *high = v[v_len]; }",
    ["*low = *high = *v;", "*low = *v, *high = 0;"],
    /f\(v, 1, &low, &high\)[\s\S]*should leave high as -1, and left it as 0/,
  ],
  [
    "char *f(char s[], char c)",
    { params: { s, c: { type: "char", chars: "ab" } }, returns: { type: "optional", of: { type: "int", index: "s" } } },
    "(s, c) => (s.includes(c) ? s.indexOf(c) : null)",
    "return strchr(s, c);",
    ["strchr", "strrchr"],
    /f\(s, 'a'\)\s+should return s, and returned s \+ 1/,
  ],
  [
    "void f(List *l, int x)",
    { params: { l: chain, x: small }, changes: ["l"] },
    "(l, x) => { l.unshift(x); }",
    "List one = (List)malloc(sizeof *one); one->value = x; one->next = *l; *l = one;",
    ["one->next = *l", "one->next = one"],
    /l\.next leads back to l/,
  ],
  [
    "int f(int rows, int cols, int **m)",
    { params: { rows: side, cols: side, m: grid }, returns: "bool" },
    "(rows, cols, m) => m.at(-1).at(-1) !== 0",
    "return m[rows - 1][cols - 1];",
    ["cols - 1", "0"],
    /should return [01], and returned/,
  ],
  [
    "Point f(Point p, Move move)",
    {
      params: { p: point, move: { type: "str", oneOf: ["UP", "RIGHT"] } },
      returns: { ...point, fields: { x: "int", y: "int" } },
    },
    '({ x, y }, move) => (move === "UP" ? { x, y: y + 1 } : { x: x + 1, y })',
    "if (move == UP) p.y++; else p.x++; return p;",
    ["p.x++", "p.x--"],
    /f\(p, RIGHT\)\s+should return \{\.x = 1, \.y = 0\}, and returned \{\.x = -1, \.y = 0\}/,
  ],
];

const problemFor = (prototype, declared, reference = "() => 0") =>
  problemOf({ functions: { f: { c: prototype, ...declared } }, stress: { runs: 40 } }, [], {
    "provided/types.h": TYPES,
    "reference.ts": `export const f = ${reference};`,
  });

describeCompiled("a course's own prototype", () => {
  it.each(PROTOTYPES)("%s", async (prototype, declared, reference, body, [from, to], told) => {
    const problem = problemFor(prototype, declared, reference);
    const source = `#include <stdlib.h>\n#include <string.h>\n#include "types.h"\n${prototype} { ${body} }\n`;
    for (const right of [c(source), cpp(source)])
      expect(await judge.judge(problem, right)).toMatchObject({ verdict: "accepted", warnings: [] });
    expect(explain(await judge.judge(problem, c(source.replace(from, to))))).toMatch(told);
  });

  it.each([
    ["int f(int w[], int n)", { params: { v, n }, returns: "int" }, "the prototype has no parameter v"],
    ["int f(int v, int n)", { params: { v, n }, returns: "int" }, "int v cannot hold list<int>"],
    ["void f(const int v[], int n)", { params: { v, n }, changes: ["v"] }, "cannot be changed"],
    ["void f(char s[], char t[])", { params: { s, t: s }, returns: "str" }, "Say which with `into`"],
  ])("is refused with its line when it does not fit: %s", (prototype, declared, cause) => {
    expect(() => problemFor(prototype, declared)).toThrow(/problem\.yaml:\d+: functions\.f\.c/);
    expect(() => problemFor(prototype, declared)).toThrow(cause);
  });
});
