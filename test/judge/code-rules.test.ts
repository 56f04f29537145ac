import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { brokenRules } from "../../grader/judge/assess/code-rules/code-rules.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, python } from "../support/problems.ts";

const judge = await sharedJudge();

const RULES = {
  recursive: { recursion: "require" },
  flat: { recursion: "forbid" },
  loopless: { loops: "forbid" },
  looping: { loops: "require" },
  short: { lines: 2 },
};
const signature = { kind: "function", name: "f", params: [], returns: { kind: "none" }, changes: [], raises: [] };

/**
 * What a program with a function `f` breaks, as "rule line", or "ok". A rule is a key of RULES, or `+entry` to require
 * and `-entry` to ban, after `NAME:` if it is for that function alone. In the code, ¶ is a line break, and § starts
 * the file `helper`, which is the problem's if it starts with `!`.
 */
async function broken(id, rule, code) {
  const [asked, name] = rule.split(/:(?!:)(?<!::)/).reverse();
  const own = { banned: [], ...(RULES[asked] ?? { [asked[0] === "+" ? "require" : "banned"]: [asked.slice(1)] }) };
  const rules = name ? { banned: [], functions: { [name]: own } } : own;
  const [entry, ...others] = code.split("§").map((text, index) => ({
    name: index ? "helper.x" : "a.x",
    text: text.replace(/^!/, "").replaceAll("¶", "\n"),
    owner: text.startsWith("!") ? "problem" : "student",
  }));
  const problem = { rules, needs: { functions: [signature], classes: [], main: false } };
  const sources = { entry, others };
  const found = (await brokenRules({ language: languageById(id), sources }, problem, [signature], judge.sandbox)).get(
    "f",
  );
  return found ? `${found.rule} ${found.line ?? ""}`.trim() : "ok";
}

const PROGRAMS = {
  python: [
    ["recursive", "ok", "def f(n): return n and f(n - 1)"],
    ["recursive", "ok", "def f(n):¶  def go(k): return k and go(k - 1)¶  return go(n)"],
    ["recursive", "ok", "def f(t): return 1 + sum(map(f, t))"],
    ["recursive", "ok", "go = lambda n: n and go(n - 1)¶def f(n): return go(n)"],
    ["recursive", "ok", "class T:¶  def size(self): return self.left.size()¶def f(t): return t.size()"],
    ["recursive", "ok", "from helper import go as g¶def f(n): return g(n)§def go(n): return go(n)"],
    ["recursive", "ok", "import helper as h¶def f(n): return h.f(n)§def f(n): return f(n)"],
    ["recursive", "lacks 2", "from helper import go¶def f(n): return go(n)§!def go(n): return go(n)"],
    ["recursive", "lacks 2", "def g(n): return g(n)¶def f(n): return n¶g(1)"],
    ["recursive", "lacks 1", "def f(n):¶  def g(): return g()¶  return n"],
    ["recursive", "lacks 1", "def f(n):¶  if False: f(0)¶  return n¶  f(0)"],
    ["recursive", "lacks 1", "def f(n):¶  f = 1¶  return f  # f(n)"],
    ["recursive", "lacks 2", "import math¶def f(n): return math.f(n)"],
    ["recursive", "lacks 2", "def f(n): return f(n)¶def f(n): return n"],
    ["flat", "recurses 2", "def f(n):¶  return g(n)¶def g(n): return f(n)"],
    ["flat", "recurses 3", "class T:¶  def go(self):¶    self.go()¶def f(): T().go()"],
    ["flat", "ok", "class T:¶  def pop(self): return self.items.pop()¶def f(): T().pop()"],
    ["flat", "ok", "def f(n):¶  f.calls += 1¶  return g(g(n))¶def g(n): return n¶def old(n): return old(n)"],
    ["flat", "ok", "class A:¶  def go(self): pass¶class B(A):¶  def go(self): super().go()¶def f(): B().go()"],
    ["flat", "recurses 2", "def f(n):¶  g = f¶  return g(n)"],
    ["flat", "recurses 1", "def f(n): return g(n)¶g = f"],
    ["flat", "recurses 1", "def f(t): return sum(map(f, t))"],
    ["recursive", "lacks 1", "def f(n):¶  f.calls = 1¶  f¶  return False and f(n)"],
    ["recursive", "lacks 1", "def f(n):¶  if True: return n¶  else: f(n)"],
    ["+comprehension", "lacks 1", "def f(xs):¶  [x for x in xs]¶  _ = [_ for _ in range(3)]¶  return list(xs)"],
    ["+comprehension", "ok", "def f(xs):¶  [print(x) for x in xs]"],
    ["+comprehension", "ok", "def f(xs):¶  ys = [x for x in xs]¶  return f'{ys}'"],
    ["+comprehension", "ok", "def f(xs):¶  xs[:] = [x for x in xs]"],
    ["looping", "lacks 1", "def f(n):¶  while False: pass¶  for _ in []: pass"],
    ["-for", "uses 1", "def f(xs): return eval('[x for x in xs]')"],
    ["loopless", "uses 2", "def f(xs):¶  return sum(x for x in xs)"],
    ["loopless", "uses 2", "def g():¶  while 1: pass¶def f(): g()"],
    ["loopless", "uses 1", "T = [n for n in r]¶def f(n): return T[n]"],
    ["loopless", "uses 2", "T = []¶for n in r: T.append(n)¶def f(n): return T[n]"],
    ["loopless", "ok", "def f(n): pass¶ns = [n for n in r]¶for n in ns:¶  y = f(n)"],
    ["loopless", "ok", "def f(n): pass¶def main():¶  for n in r: f(n)¶main()"],
    ["-for", "ok", "def f(n): pass¶if __name__ == '__main__':¶  for n in r: print(n)"],
    ["-import", "uses 1", "import os¶def f(n): pass"],
    ["-while-true", "uses 2", "def f():¶  while (True): pass"],
    ["-while-true", "ok", "def f(n):¶  while n > 1: pass"],
    ["+list-comprehension", "lacks 1", "def f(xs): return list(x for x in xs)"],
    ["+dict-comprehension", "ok", "def f(xs): return {x: 1 for x in xs}"],
    ["+f-string", "ok", "def f(x): return f'{x}'"],
    ["+f-string", "lacks 1", "def f(x): return 'f'"],
    ["+slicing", "ok", "def f(x): return x[1:]"],
    ["+regular-expression", "ok", "import re¶P = re.compile('a')¶def f(x): return P.match(x)"],
    ["+regular-expression", "lacks 2", "import re¶def f(x): return x"],
    ["+line", "ok", "def line(): pass¶def f(): line()"],
    ["+line", "lacks 2", "def line(): pass¶def f():¶  line = '#'¶  print(line)¶line()"],
    ["+isupper", "ok", "def f(s): return s.isupper()"],
    ["+isupper", "ok", "def f(s): return filter(str.isupper, s)"],
    ["+reduce", "ok", "from functools import reduce as r¶def f(s): return r(g, s)"],
    ["+reduce", "lacks 2", "from functools import reduce¶def f(s): return sum(s)"],
    ["+math.sqrt", "ok", "from math import *¶def f(n): return sqrt(n)"],
    ["short", "ok", "@cache¶def f(n):¶  '''Says¶  much.'''¶¶  # so¶  return n"],
    ["short", "too-long 1", "def f(n):¶  m = n¶  return m"],
    ["f:-sorted", "ok", "def f(xs): pass¶assert f([]) == sorted([])"],
    ["f:-sorted", "uses 1", "def f(xs): return sorted(xs)"],
    ["g:looping", "undefined", "def f(xs): pass"],
    ["T.go:loopless", "ok", "class T:¶  def __str__(s): return [x for x in s]¶  def go(s): return T()"],
  ],
  javascript: [
    ["recursive", "ok", "export const f = (n) => n && f(n - 1);"],
    ["recursive", "ok", "function f(n) { return go(n); function go(k) { return go(k); } }"],
    ["recursive", "ok", "const f = (n) => (function go(k) { return go(k); })(n);"],
    ["recursive", "ok", "exports.f = function (n) { return exports.f(n); };"],
    ["recursive", "ok", "const f = memo((n) => f(n - 1));"],
    ["recursive", "ok", "const { go } = require('./helper');¶const f = (n) => go(n);§function go(n) { go(n); }"],
    ["recursive", "lacks 1", "function f(n) { return Math.f(n); }¶module.exports = { f };"],
    ["flat", "recurses 2", "function f(t) {¶ t.forEach((kid) => f(kid)); }"],
    ["loopless", "uses 2", "const f = (xs) => {¶ for (const x of xs); };"],
    ["loopless", "ok", "function f() {}¶for (;;) console.log(f());"],
    ["flat", "recurses 1", "function f(t) { t.forEach(f); }"],
    ["recursive", "ok", "function f(n) { return f.call(null, n); }"],
    ["+map", "ok", "const f = (xs) => xs.map(g);"],
    ["+draw_line", "ok", "function drawLine() {}¶function f() { drawLine(); }"],
    ["short", "ok", "function f(n)¶{¶  return n;¶}"],
  ],
  typescript: [
    ["recursive", "ok", "class T { go = (): void => this.go(); }¶export function f(t: T): void { t.go(); }"],
    ["-while-true", "uses 1", "export function f(): void { for (;;) {} }"],
  ],
  c: [
    ["recursive", "ok", "int g(int);¶int f(int n) { return g(n); }¶int g(int n) { return f(n); }"],
    ["recursive", "ok", "L f(L l) { L new = malloc(8); new->next = f(l->next); return new; }"],
    ["recursive", "ok", "int go(int);¶int f(int n) { return go(n); }§int go(int n) { return go(n); }"],
    ["recursive", "lacks 1", "int f(int n) { int f = 0; return f; }¶int main() { return main(); }"],
    ["recursive", "lacks 1", "int f(int n) {¶#if 0¶ f(n);¶#endif¶ return 0; }"],
    ["flat", "recurses 2", "L f(L l) { L new = l;¶ new->next = f(l); return new; }"],
    ["flat", "recurses 1", "int length(L l) { return 1 + length(l->next); }¶L f(L l) { length(l); }"],
    ["flat", "ok", "int f(S *s) { return s->f + s->f(1); }"],
    ["loopless", "uses 1", "#define EACH(i) for (i = 0; i < 3; i++)¶int f(int i) { EACH(i) g(); }"],
    ["loopless", "uses 2", "int f(int i) { again: i--;¶ if (i) goto again; }"],
    ["loopless", "ok", "int f(int i) { if (i) goto end; return 1; end: return 0; }"],
    ["loopless", "ok", "int f(int i) { return i; }¶int main() { for (;;) f(1); }"],
    ["looping", "ok", "int f(int i) { goto end; return 1; end: while (i) i--; }"],
    ["flat", "recurses 1", "int f(int n) { int (*g)(int) = &f; return g(n); }"],
    ["flat", "recurses 2", "#define AGAIN f¶int f(int n) { return AGAIN(n); }"],
    ["looping", "lacks 1", "int f(int n) { do n++; while (0); for (; 0;); return n; }"],
    ["-while", "uses 1", "#define REPEAT while¶int f(int n) { REPEAT (n) n--; }"],
    ["recursive", "ok", "L f(L l) { f(l->next)->next = l; }"],
    ["-goto", "uses 1", "int f(int i) { goto end; end: return 0; }"],
    ["-while-true", "uses 1", "int f(void) { while (1); }"],
    ["+free", "ok", "void f(L l) { free(l); }"],
    ["f:-malloc", "ok", "void f(L l) {}¶int main() { f(malloc(1)); }"],
  ],
  cpp: [
    [
      "recursive",
      "ok",
      "int f(int n) { auto go = [&](auto self, int k) -> int { return self(self, k); }; go(go, n); }",
    ],
    ["recursive", "ok", "int f(int n) { std::function<int(int)> go = [&](int k) { return go(k); }; return go(n); }"],
    ["recursive", "ok", "template <class T> T go(T n) { return go<T>(n); }¶int f(int n) { return go(n); }"],
    ["recursive", "ok", "namespace my { int go(int n) { return go(n); } }¶int f(int n) { return my::go(n); }"],
    ["recursive", "ok", "int go(int, int = 0);¶int f(int n) { return go(n); }¶int go(int n, int k) { return go(n); }"],
    ["recursive", "lacks 1", "int f(int a, int b) { return a; }¶int f(int n) { return f(n, 1) + std::f(n); }"],
    [
      "flat",
      "recurses 2",
      "struct N { N *next; int size(); };¶int N::size() { return next->size(); }¶int f(N n) { n.size(); }",
    ],
    ["flat", "ok", "struct S { std::vector<int> v; int size() { return v.size(); } };¶int f(S s) { return s.size(); }"],
    ["flat", "ok", "void f(int n) {}¶void f(std::string s) { f(1); }"],
    ["loopless", "uses 1", "int f(V v) { for (int x : v); }"],
  ],
  java: [
    ["recursive", "ok", "class A { int f(int n) { int f = f(n - 1); return f; } }"],
    ["recursive", "ok", "class A { int f(int n) { return f(n, 1); } int f(int n, int r) { return f(n, r); } }"],
    ["recursive", "ok", "class A { static int f(T t) { return t.kids.stream().mapToInt(A::f).sum(); } }"],
    [
      "recursive",
      "lacks 1",
      "class A { static int f(int n) { return Math.f(n) + f(n, 1); } static int f(int a, int b) {} }",
    ],
    ["recursive", "lacks 1", "class A { ArrayList<T> list; int f() { return list.f(); } }"],
    ["flat", "recurses 2", "class A { A next; int f() {¶ return next.f(); } }"],
    ["flat", "recurses 1", "class N { N(int n) { new N(n - 1); } }¶class A { void f() { new N(3); } }"],
    ["flat", "ok", "class A { static int f(String s) { return s.f(); } }"],
    [
      "loopless",
      "ok",
      "class A { static void f() { A.g(); } static void g() {} static void main(String[] a) { for (;;) f(); } }",
    ],
    ["loopless", "uses 2", "class A { static int[] t;¶ static { for (;;); } static int f() { return t[0]; } }"],
    ["A.f:loopless", "ok", "class A { A f() { return new A(); } public String toString() { while (true); } }"],
    ["short", "ok", "class A { @Override¶ int f() {¶ return 1;¶ } }"],
  ],
};

describe.each(Object.entries(PROGRAMS))("in %s", (language, programs) => {
  it.each(programs)("%s gives %s for %s", async (rule, expected, code) => {
    expect(await broken(language, rule, code)).toBe(expected);
  });
});

it("fails only the function that breaks its rule, and says where and why in either language", async () => {
  const half = { params: { n: { type: "int", range: "0..50" } }, returns: "int" };
  const problem = doubleProblem({
    problem: { functions: { double: half, triple: half }, rules: { functions: { triple: { recursion: "require" } } } },
    cases: ["double", "triple"].map((call) => ({ call, args: { n: 2 } })),
    "reference.ts": "export const double = (n) => 2 * n;\nexport const triple = (n) => 3 * n;\n",
  });
  const source = python("def double(n): return 2 * n\ndef triple(n): return 3 * n\n");
  const result = await judge.judge(problem, source);
  expect(result).toMatchObject({ verdict: "invalid-function", line: 2, score: 50 });
  expect(explain(result)).toContain("triple, on line 2, does not use recursion, and this problem requires that.");
  expect((await judge.judge(problem, source, { lang: "pt" })).message).toContain("na linha 2, não usa recursividade");
});

it("follows a whole program from its start", async () => {
  const problem = doubleProblem({
    problem: { functions: undefined, program: {}, stress: false, rules: { loops: "require", banned: ["while-true"] } },
    cases: [{ input: "", output: "1\n" }],
    "reference.ts": "console.log(1);",
  });
  const told = async (source) => (await judge.judge(problem, python(source))).message;
  expect(await told("def main():\n  for n in [1]: print(n)\nmain()\n")).toBe("Your solution passed every test.");
  expect(await told("def main():\n  for n in [1]: print(n)\nprint(1)\n")).toMatch(/not use a loop.*never called/);
  expect(await told("print(1)\nwhile True: break\n")).toMatch(/is always true on line 2/);
});
