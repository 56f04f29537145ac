import { describe, expect, it } from "vitest";
import { bannedFinding } from "../../grader/judge/assess/banned.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { askSyntax } from "../../grader/languages/syntax/ask.ts";
import { sharedJudge } from "../support/juiz.ts";

const { sandbox } = await sharedJudge();

/** A keyword is looked for in every part of the file, whether or not anything calls it. */
async function findBanned(id, source, [name]) {
  const language = languageById(id);
  const { syntax } = language;
  const named = await bannedFinding({ language, sources: singleFile("a", source) }, { banned: [name] }, sandbox);
  const { parts } = await askSyntax(sandbox, { syntax, source, question: "outlineOf" });
  const line = named?.line ?? parts.flatMap(({ keywords }) => keywords).find(([word]) => word === name)?.[1];
  return line && { name, line };
}

// In each program, ¶ is a line break, and the number is the line of the first use, or 0 for none.
const PROGRAMS = {
  python: [
    ["for", 2, "def f(xs):¶  for x in xs: pass"],
    ["for", 2, "print([x¶ for x in xs])"],
    ["for", 1, "f'{[x for x in xs]}'"],
    ["for", 0, "# for¶'for'¶f'for {1}'¶before = format(1)"],
    ["while", 2, "def f(:¶  while x y z"],
    ["in", 1, "a not in b"],
    ["not", 1, "a is not b"],
    ["import", 1, "from os import path"],
    ["match", 1, "match x:¶  case 1: pass"],
    ["match", 0, "match = 1"],
    ["None", 0, "def f() -> None: pass"],
    ["nº", 1, "from counts import nº"],
    ["sorted", 2, "def f(xs):¶  return sorted(xs)"],
    ["sorted", 0, "# sorted(xs)¶'sorted(xs)'¶f'sorted {1}'¶resorted = g(sorted=1).sorted"],
    ["sorted", 1, "f'{sorted(xs)}'"],
    ["sorted", 1, "f = sorted"],
    ["sorted", 1, "sorted = sorted"],
    ["sorted", 1, "real = sorted¶def sorted(xs): return real(xs)"],
    ["sorted", 1, "def f(xs, sorted=sorted): return sorted(xs)"],
    ["sorted", 2, "def f(sorted): return sorted¶def g(xs): return sorted(xs)"],
    ["sorted", 0, "def f(xs): return sorted(xs)¶def sorted(xs): return sorted(xs[1:])"],
    ["sorted", 3, "class A:¶  def sorted(self): pass¶  def f(self): return sorted([])"],
    ["sorted", 2, "import builtins as b¶b.sorted([])"],
    ["sorted", 1, "from builtins import sorted as s"],
    ["sorted", 1, "getattr(__builtins__, 'sorted')"],
    ["sum", 0, "def f(xs):¶  sum = 0¶  for x in xs: sum += x¶  return (lambda: sum)()"],
    ["sum", 0, "def f():¶  global sum¶  sum = 0¶def g(): return sum"],
    ["sum", 0, "for i in r:¶  if i: print(sum)¶  sum = i"],
    ["sum", 0, "sum = 0¶print([sum for _ in r])"],
    ["sum", 2, "[sum for sum in r]¶sum(r)"],
    ["sum", 0, "def f():¶  [(sum := x) for x in r]¶  return sum"],
    ["max", 0, "def f(*max: int): return max¶def g(**max): return max¶def h(a, max: int = 1): return max"],
    ["max", 0, "def f():¶  (a, [b, *max]) = r¶  return max¶def g():¶  with r as (a, max): return max"],
    ["max", 0, "def f():¶  try: pass¶  except E as max: return max¶def g():¶  for a, max in r: return max"],
    ["max", 0, "def f(r):¶  match r:¶    case [a, max]: return max¶def g(r):¶  match r:¶    case P(max=1): pass"],
    ["list", 0, "def f(xs: list[int]) -> list:¶  ys: list = []"],
    [".sort", 2, "def f(xs):¶  xs.sort()"],
    [".sort", 0, "def sort(xs): pass¶sort([])"],
    [".sort", 0, "class A:¶  def sort(self): pass¶A().sort()"],
    [".sort", 2, "class A:¶  def sort(self): list.sort(self.xs)"],
    [".count", 0, "class A:¶  def f(self):¶    self.count = 0¶    return self.count"],
    ["numpy", 1, "import os, numpy.linalg as la"],
    ["numpy", 1, "from numpy import *"],
    ["numpy", 1, "__import__('numpy')"],
    ["numpy", 2, "import importlib¶importlib.import_module('numpy.linalg')"],
    ["numpy", 0, "import numpy_like¶numpy = 1"],
    ["numpy.sort", 2, "import numpy as np¶np.sort([])"],
    ["math.sqrt", 1, "from math import sqrt as s"],
    ["math.sqrt", 2, "from math import *¶sqrt(2)"],
    ["math.sqrt", 3, "import math¶m = math¶m.sqrt(2)"],
    ["math.sqrt", 0, "import math¶def sqrt(x): return math.exp(x)¶sqrt(2)"],
    ["math.sqrt", 0, "a = b¶b = a¶a.sqrt(2)"],
  ],
  javascript: [
    ["for", 2, "let a;¶for (a of b);"],
    ["while", 2, "do {¶} while (a);"],
    ["for", 0, "// for¶Symbol.for('for', `for`, /for/, { for: 1 });"],
    ["let", 1, "let a;"],
    ["of", 0, "const of = Array.of(1);"],
    ["undefined", 1, "f(undefined);"],
    [".sort", 2, "xs¶  ?.sort()"],
    [".sort", 1, "xs['sort']()"],
    [".sort", 0, "// xs.sort()¶'xs.sort()'; `xs.sort()`; /xs.sort()/"],
    [".sort", 1, "`$" + "{xs.sort()}`"],
    [".sort", 0, "class A { sort() {} }¶new A().sort()"],
    ["Math.max", 2, "const { max: m } = Math;¶m(1, 2)"],
    ["Math.max", 2, "const M = globalThis.Math;¶M.max(1, 2)"],
    ["Math.max", 0, "function f(Math) { return Math.max; }"],
    ["parseInt", 2, "{ const parseInt = 1; }¶parseInt('1')"],
    ["parseInt", 0, "parseInt('1');¶function parseInt() {}"],
    ["max", 0, "function f() { { var max; } return max; }¶const g = ({ a: [max = 1] }) => max, h = max => max;"],
    ["max", 0, "for (const max of xs) max;¶try {} catch (max) { max; }"],
    ["max", 0, "function f() { max = 0; return max; }"],
    ["fs", 1, "require('node:fs/promises')"],
    ["fs", 1, "await import('fs')"],
    ["node:fs", 1, "import 'fs'"],
    ["util.inspect", 2, "import * as u from 'util';¶u.inspect(1)"],
    ["util.inspect", 1, "import { inspect as i } from 'node:util';"],
  ],
  typescript: [
    ["while", 1, "const a: Rule = () => { while (b); };"],
    ["null", 0, "function f(a: number | null): void {}"],
    ["Set", 0, "function f(xs: Set<number>): Set<number> { return xs; }"],
    ["Set", 1, "const s = new Set<number>();"],
    ["max", 0, "function f(max: number, b = max) { return max; }¶const g = (max?: number) => max;"],
    ["Set", 0, "class Set<T> {}¶new Set();"],
    [".size", 0, "class A { constructor(private size: number) {} f() { return this.size; } }"],
    ["fs", 1, "import fs = require('fs');"],
  ],
  c: [
    ["goto", 2, 'void f() { puts("goto"); /* goto */¶  goto end; end:; }'],
    ["while", 2, "void f() { do {¶} while (1); }"],
    ["for", 1, "#define REPEAT(n) for (int i = 0; i < n; i++)"],
    ["while", 2, "void f() {¶  TWICE(while (a) b++); }"],
    ["for", 0, '#define A "for"¶#pragma omp parallel for¶#if 0¶void f() { for (;;); }¶#endif'],
    ["for", 3, "#if 0¶#else¶void f() { for (;;); }¶#endif"],
    ["if", 0, "#if A¶#endif"],
    ["new", 0, "int f() { int *new = 0; return *new; }"],
    ["int", 0, "int f(int a) { return a; }"],
    ["double", 1, "double a;"],
    ["size_t", 1, "size_t a;"],
    ["NULL", 1, "void *a = NULL;"],
    ["string.h", 1, "#include <string.h>"],
    ["string", 0, "#include <string.h>"],
    ["qsort", 2, 'void f(int *a) { puts("qsort"); /* qsort */¶  qsort(a, 1, 4, 0); }'],
    ["strlen", 0, "int strlen(char *s);¶int f() { return strlen(0); }¶int strlen(char *s) { return 0; }"],
    ["strlen", 2, "int strlen(char *s);¶int f() { return strlen(0); }"],
    ["abs", 2, "int f(int *abs) { return *abs; }¶int g() { return abs(1); }"],
    ["abs", 1, "#define A(x) abs(x)"],
    ["abs", 0, '#define A(abs) abs¶#define B "abs"¶#if 0¶int x = abs(1);¶#endif'],
    ["abs", 0, "#define abs(x) x¶int f() { return abs(1); }"],
  ],
  cpp: [
    ["for", 1, "void f() { for (auto a : b); }"],
    ["new", 2, "#include <new>¶int *a = new int;"],
    ["for", 0, 'auto a = R"for(for)for";'],
    ["algorithm", 1, "#include <algorithm>"],
    ["math.h", 1, "#include <cmath>"],
    ["std::sort", 1, "void f() { std::sort(a, b); }"],
    ["std::sort", 2, "using namespace std;¶void f() { sort(a, b); }"],
    ["std::sort", 2, "namespace r = std::ranges;¶void f() { r::sort(a); }"],
    ["std::sort", 0, "void sort(int *a) {}¶void f() { sort(a); }"],
    ["sort", 1, "void sort(int *a) { std::sort(a, a); }"],
    ["std::set", 1, "void f() { std::vector<std::set<int>> s; }"],
    ["max", 0, "int f() { for (auto& [a, max] : m) g(max); return std::numeric_limits<int>::max(); }"],
    ["max", 0, "int f() { int a = 1, max(0); return [](int& max) { return max; }(max); }"],
    [".sort", 1, "void f() { xs->sort(); }"],
    [".sort", 0, "struct A { void sort(); };¶void A::sort() {}¶void f(A a) { a.sort(); }"],
  ],
  java: [
    ["for", 2, 'class A { String s = "for"; // for¶  void f() { for (int a : b); } }'],
    ["while", 2, "class A { void f() { do {¶} while (a); } }"],
    ["switch", 1, "class A { int a = switch (b) { default -> 1; }; }"],
    ["record", 0, "class A { int record; }"],
    ["var", 1, "class A { void f() { var a = 1; } }"],
    ["Arrays.sort", 2, "import java.util.Arrays;¶class A { void f() { Arrays.sort(a); } }"],
    ["Arrays.sort", 1, "class A { void f() { java.util.Arrays.sort(a); } }"],
    ["java.util.Arrays.sort", 2, "import java.util.*;¶class A { void f() { g(Arrays::sort); } }"],
    ["Arrays.sort", 2, "import static java.util.Arrays.*;¶class A { void f() { sort(a); } }"],
    ["java.util.stream", 1, "import java.util.stream.IntStream;"],
    ["TreeSet", 1, "class A { Object s = new java.util.TreeSet<Integer>(); }"],
    ["Stack", 0, "class Stack { Stack s = new Stack(); } // java.util.Stack"],
    [".sort", 0, "class A { void sort() { this.sort(); } }"],
    [".sort", 1, "class A { void sort() { Collections.sort(xs); } }"],
    ["max", 0, "class A { void f(int... xs) { for (int max : xs) g(max); h(max -> max); } }"],
  ],
};

describe.each(Object.entries(PROGRAMS))("in %s", (language, programs) => {
  it.each(programs)("%s is on line %i of %s", async (name, line, source) => {
    const found = await findBanned(language, source.replaceAll("¶", "\n"), [name]);
    expect(found).toEqual(line ? { name, line } : undefined);
  });
});

it("reads an expression of any depth", async () => {
  const source = `x = sorted${".a".repeat(8000)}`;
  expect(await findBanned("python", source, ["sorted"])).toEqual({ name: "sorted", line: 1 });
});
