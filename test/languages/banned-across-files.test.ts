import { expect, it } from "vitest";
import { bannedFinding } from "../../grader/judge/assess/banned.ts";
import { languageOfFile } from "../../grader/languages/languages.ts";
import { sharedJudge } from "../support/juiz.ts";

const { sandbox } = await sharedJudge();

/** The file in which the name is used, if any. */
async function userOf(name, files) {
  const [entry, ...others] = Object.entries(files).map(([name, text]) => ({ name, text, owner: "student" }));
  const code = { language: languageOfFile(entry.name), sources: { entry, others } };
  return (await bannedFinding(code, { banned: [name] }, sandbox))?.file;
}

const OWN_MAX = "def max(n): return n";
const CALLS_ABS = "int f(int n) { return abs(n); }";

// biome-ignore format: a row is a ban, a program, and the file that breaks the ban.
it.each([
  ["math.sqrt", { "a.py": "from h import m\nm.sqrt(2)", "h.py": "import math as m" }, "a.py"],
  ["math.sqrt", { "a.py": "import p.h\np.h.math.sqrt(2)", "p/h.py": "from .g import math", "p/g.py": "import math" }, "a.py"],
  ["math.sqrt", { "a.py": "from h import *\nsqrt(2)", "h.py": "from math import *" }, "a.py"],
  ["math.sqrt", { "a.py": "import math\nmath.sqrt(2)", "lib/math.py": "def sqrt(n): pass" }, "a.py"],
  ["math.sqrt", { "a.py": "from h import m\nm.sqrt(2)", "h.py": "from a import m" }, undefined],
  ["max", { "a.py": "from h import max\nmax(1)", "h.py": OWN_MAX }, undefined],
  ["max", { "a.py": "from h import *\nmax(1)", "h.py": OWN_MAX }, undefined],
  ["max", { "a.py": "import h\nmax(1, 2)", "h.py": OWN_MAX }, "a.py"],
  ["max", { "a.py": "from h import max\nmax(1)", "h.py": "max = max" }, "a.py"],
  [".sort", { "a.py": "from h import Pile\nPile().sort()", "h.py": "class Pile:\n    def sort(self): pass" }, undefined],
  [".sort", { "a.py": "import sort\n[].sort()", "sort.py": "" }, "a.py"],
  ["Math.sqrt", { "a.js": "import { M } from './h.js';\nM.sqrt(2);", "h.js": "export const M = Math;" }, "a.js"],
  ["max", { "a.js": "import { max } from './h';\nmax(2);", "h.js": "export function max() {}" }, undefined],
  ["abs", { "a.c": CALLS_ABS, "h.c": "int abs(int n) { return n; }" }, undefined],
  ["abs", { "a.c": CALLS_ABS, "h.c": "static int abs(int n) { return n; }" }, "a.c"],
  ["stack", { "a.cpp": '#include "s.h"\nstack s;', "s.h": "class stack {};" }, undefined],
  ["java.util.Stack", { "A.java": "import java.util.*; class A { Stack s; }", "Stack.java": "class Stack {}" }, undefined],
  ["java.util.Stack", { "A.java": "import java.util.*; class A { Stack s; }", "Stack.java": "package p; class Stack {}" }, "A.java"],
  ["Stack", { "A.java": "import p.Stack; class A { Stack s; }", "Stack.java": "package p; public class Stack {}" }, undefined],
])("follows %s through %j", async (name, files, user) => {
  expect(await userOf(name, files)).toBe(user);
});
