import { describe, expect, it } from "vitest";
import { admit } from "../../grader/judge/submission.ts";
import { C, handedIn, inFolder, JAVA, multiplesFiles, PYTHON, problemOf, sumFiles } from "../support/several-files.ts";

const sum = problemOf("sum", sumFiles());
const multiples = problemOf("multiples", multiplesFiles());
const judged = (files, problem = sum) => admit(handedIn(files), problem).files?.join(" ");

const C_MAIN = "int main(void) { return 0; }\n";
const javaMain = (name, body = "", head = "") =>
  `${head}\npublic class ${name} { public static void main(String[] a) { ${body} } }`;

// biome-ignore format: a row is a submission, and the files that are built from it.
const PROGRAMS = {
  Python: [
    ["a module, and no stray file", { "notes.py": "print(", ...PYTHON, "calc (1).py": "?", "__pycache__/calc.py": "?" }, "main.py calc.py"],
    ["an entry of any name", { "b.py": "def f(): pass\nif __name__ == '__main__':\n    f()", "a.py": "import b\nb.f()" }, "a.py b.py"],
    ["a test that imports the program", { "test_a.py": "import a\na.f()", "a.py": "print(input())" }, "a.py"],
    ["a package", { "p/main.py": "from k.m import (a,\n b)\nf()", "p/k/__init__.py": "from . import c", "p/k/m/a.py": "from ..d import x", "p/k/c.py": "", "p/k/d.py": "", "p/k/e.py": "" }, "main.py k/__init__.py k/c.py k/d.py k/m/a.py"],
    ["an import from the project's top", { "p/src/main.py": "import src.a as a, os\nf()", "p/src/a.py": "" }, "src/main.py src/a.py"],
    ["a relative import in the entry", { "p/__main__.py": "from .a import f\nf()", "p/a.py": "" }, "p/__main__.py p/a.py"],
    ["a folder added to the path", { "main.py": "import sys\nsys.path.append('lib')\nimport a", "lib/a.py": "" }, "main.py lib/a.py"],
    ["an import in a comment, a text or a module's own test", { "main.py": "import a # import b\nprint('import b')", "a.py": "if __name__ == '__main__':\n\n    import b\nimport c", "b.py": "(", "c.py": "" }, "main.py a.py c.py"],
    ["a file that only shares a library's name", { "main.py": "import random\nrandom.seed(1)", "random.py": "def roll(): pass" }, "main.py"],
    ["a module that replaces the library's", { "main.py": "from queue import Line\nLine()", "queue.py": "class Line: pass" }, "main.py queue.py"],
    ["Test My Code's folders", { "e/src/add.py": "print(1)", "e/test/test_add.py": "f()", "e/tmc/__main__.py": "f()" }, "add.py"],
    ["a module that an upload renamed", { "main.py": PYTHON["main.py"], "calc-1.py": PYTHON["calc.py"] }, "main.py calc.py"],
  ],
  C: [
    ["a header and its code", { "a (1).c": C["calc.c"], ...C, "calc (1).c": C["calc.c"], "main (1).c": C["main.c"], "broken.c": "int x = ;" }, "main.c calc.c calc.h"],
    ["a rival main with the same function", { "all.c": C["calc.c"] + C_MAIN, ...C }, "main.c calc.c calc.h"],
    ["a main that only a test compiles", { "calc.c": `${C["calc.c"]}#ifdef TEST\n${C_MAIN}#endif\n`, "prog.c": C["main.c"], "calc.h": C["calc.h"] }, "prog.c calc.c calc.h"],
    ["CMake's folders", { "cmake-build-debug/CMakeFiles/3/Id.c": C_MAIN, "build/calc.c": C["calc.c"], "src/prog.c": C["main.c"], "lib/calc.c": C["calc.c"], "include/Calc.h": C["calc.h"] }, "src/prog.c include/Calc.h lib/calc.c"],
    ["a prototype that nobody uses, and one used as a value", { "main.c": "int old(void); int cmp(void);\nint main() { return run(cmp); }", "v1/old.c": "int old(void) { return 0; }", "cmp.c": "int cmp(void) { return 0; }" }, "main.c cmp.c"],
    ["a global variable", { "main.c": `extern int total, all[];\n${C_MAIN}`, "a.c": "int all[3] = {1, 2, 3};", "b.c": "static int total;", "c.c": "int other, total = 0;" }, "main.c a.c c.c"],
    ["a call with no prototype, and the library's", { "main.c": 'int main() { return one() + strlen(""); }', "a.c": "int one() { return 1; }", "b.c": "int strlen(char *s) { return 9; }" }, "main.c a.c"],
    ["an included file's static function", { "main.c": '#include "a.c"\nint main() { return one(); }', "a.c": "static int one() { return 1; }", "b.c": "int one() { return 2; }" }, "main.c a.c"],
  ],
  "C++": [
    ["methods and operators", { "main.cpp": `#include "Pair.hpp"\n${C_MAIN}`, "Pair.hpp": "class Pair { int sum() const; Pair operator+(Pair); };", "Pair.cpp": "Pair Pair::operator+(Pair p) { return p; }", "sums.cpp": "int Pair::sum() const { return 0; }" }, "main.cpp Pair.cpp Pair.hpp sums.cpp"],
    ["a function that only the library has for it", { "main.cpp": "int main() { sort(a, b); }", "sort.cpp": "void sort(int *a, int *b) {}" }, "main.cpp"],
  ],
  Java: [
    ["a class, and no rival", { "Old.java": `${javaMain("Main")} class Calc {}`, "Broken.java": "class Broken {", ...JAVA, "out/Calc.java": "class Calc {}", "Calc (1).java": JAVA["Calc.java"] }, "Main.java Calc.java"],
    ["packages under Maven", inFolder("p/src", { "test/java/app/AppTest.java": javaMain("AppTest", "App.main(a);", "package app;"), "main/java/app/App.java": javaMain("App", "new A(); B.f(); c.d.C.g(); new Near();", "package app; import a.A; import b.*; import static s.S.*;"), "main/java/app/Near.java": "package app; class Near {}", "main/java/a/A.java": "package a; public class A {}", "main/java/a/Near.java": "package a; public class Near {}", "main/java/b/Ax.java": "package b; class Ax {", "main/java/b/B.java": "package b; public class B {}", "main/java/c/d/C.java": "package c.d; public class C {}", "main/java/s/S.java": "package s; public class S {}" }), "app/App.java a/A.java app/Near.java b/B.java c/d/C.java s/S.java"],
    ["a package that is imported and not used", { "Main.java": javaMain("Main", "", "import b.*;"), "b/B.java": "package b; class B {}" }, "Main.java b/B.java"],
    ["a class that is nested in the entry too", { "Main.java": javaMain("Main", "class Node {} new Node();"), "Node.java": "class Node {}" }, "Main.java"],
    ["a library's class that another folder has too", { "a/Main.java": javaMain("Main", "new Stack<>();", "import java.util.*;"), "b/Stack.java": "class Stack {}" }, "Main.java"],
    ["a class that replaces the library's", { "Main.java": javaMain("Main", "new Stack();", "import java.util.*;"), "Stack.java": "class Stack {}" }, "Main.java Stack.java"],
  ],
  JavaScript: [
    ["modules and JSON", { "lib/a.ts": "import n from '../n.json';", "app.ts": "import './lib/a.js';\n// require('./b')\nrun(require('./c'));", "b.js": "(", "c/index.js": "", "n.json": "1", "node_modules/x/main.js": "f()" }, "app.ts c/index.js lib/a.ts n.json"],
  ],
};

describe.each(Object.entries(PROGRAMS))("the files of a program in %s", (_, rows) => {
  it.each(rows)("%s", (_, files, expected) => {
    expect(judged(files)).toBe(expected);
    expect(judged(Object.fromEntries(Object.entries(files).reverse()))).toBe(expected);
  });
});

it("joins the files that define the other functions, but no other version of the entry", () => {
  const [twice, thrice] = ["twice", "thrice"].map((name) => `def ${name}(n): return 0\n`);
  expect(judged({ "main.py": "print(1)", "a.py": twice, "b.py": thrice }, multiples)).toBe("a.py b.py");
  expect(judged({ "a.py": twice, "both.py": twice + thrice }, multiples)).toBe("both.py");
});

it("neither picks nor joins a copy of a provided file, and joins what that file needs", () => {
  const problem = problemOf("sum", sumFiles({}, { "provided/calc.h": C["calc.h"], "provided/main.py": "pass" }));
  expect(judged({ ...C, "calc.h": "not C" }, problem)).toBe("main.c calc.c");
  expect(judged({ "main.py": "print(0)", "mine.py": "print(1)" }, problem)).toBe("mine.py");
});

it("gives one file its own hash, and a program the same hash wherever and however it was saved", () => {
  const hashOf = (files) => admit(handedIn(files), sum).sourceHash;
  expect(hashOf({ "a.py": "print(1)", "b.py": "x = 1" })).toBe(
    admit({ filename: "a.py", source: "print(1)" }, sum).sourceHash,
  );
  const saved = Buffer.from(`\ufeff${C["calc.c"].replaceAll("\n", "\r\n")}`, "utf16le");
  expect(hashOf({ ...inFolder("work\\src", { ...C, "calc.c": saved }), "README.md": "Hi" })).toBe(hashOf(C));
  expect(hashOf({ ...C, "calc.c": C["calc.c"].replace("+", "-") })).not.toBe(hashOf(C));
});

it("leaves out the copy of a prelude that a pack's starter imports", () => {
  const problem = problemOf("multiples", { ...multiplesFiles(), "prelude.py": "ONE = 1" });
  const source = "from prelude import *\ndef twice(n): return 0";
  expect(judged({ "starter.py": source, "prelude.py": "ONE = 1" }, problem)).toBe("starter.py");
});

it("refuses a needed file whose name differs from another's only in capitals", () => {
  const refusalOf = (files) => admit(handedIn(files), sum).refusal;
  expect(refusalOf({ ...PYTHON, "Calc.py": "" })).toEqual({ kind: "same-name", names: ["Calc.py", "calc.py"] });
  expect(refusalOf({ ...PYTHON, "notes.py": "", "Notes.py": "x" })).toBeUndefined();
});

it("keeps every name inside the program's folder", () => {
  expect(judged({ "../../main.py": PYTHON["main.py"], "/calc.py": PYTHON["calc.py"] })).toBe("main.py calc.py");
});

it("refuses too many files, and a program that is too large, but not a large file that it does not need", () => {
  const refusalOf = (files) => admit(handedIn(files), sum).refusal;
  const many = Object.fromEntries(Array.from({ length: 199 }, (_, index) => [`m${index}.py`, "x"]));
  expect(refusalOf({ ...PYTHON, ...many })).toMatchObject({ kind: "too-many-files", files: 200 });
  expect(refusalOf({ ...PYTHON, ...inFolder("docs/html", many) })).toBeUndefined();
  const padding = `#${"x".repeat(90_000)}\n`;
  const padded = (names) => ({
    "main.py": `import ${names.join()}\nf()`,
    ...Object.fromEntries(names.map((name) => [`${name}.py`, padding])),
  });
  expect(refusalOf(padded([..."abcd"]))).toBeUndefined();
  expect(refusalOf(padded([..."abcde"]))).toMatchObject({ kind: "too-large", isSeveral: true });
  expect(refusalOf({ ...PYTHON, "calc.py": padding + padding })).toMatchObject({ kind: "too-large", file: "calc.py" });
  expect(refusalOf({ ...PYTHON, "table.py": padding + padding })).toBeUndefined();
});
