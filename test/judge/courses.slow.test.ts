// What real courses ask of a problem, beyond a function on plain values.
import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { forStudent } from "../../grader/judge/wording/for-student.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();

const problemOf = (body, files) =>
  loadProblem(folderWith({ "problem.yaml": `title: T\nstatement: S\nstress: { runs: 120 }\n${body}`, ...files }));

/** The verdict, and the feedback on one line. */
async function told(problem, submission) {
  const result = await judge.judge(problem, submission);
  return `${result.verdict} ${explain(result).replace(/\s+/g, " ")}`;
}

const ACCEPTED = /^accepted/;

describe("a reference in Python", () => {
  const signature = "functions: { wrap: { params: { n: int }, returns: int } }";

  it("has Python's own arithmetic", async () => {
    const problem = problemOf(signature, { "reference.py": "def wrap(n):\n    return n % 3\n" });
    expect(await told(problem, python("wrap = lambda n: n - n // 3 * 3"))).toMatch(ACCEPTED);
    expect(await told(problem, javascript("const wrap = (n) => n % 3;"))).toContain(
      "wrap(-1) should return 2, and returned -1",
    );
  });

  it("is blamed by line when it fails", async () => {
    const problem = problemOf(signature, { "reference.py": "def wrap(n):\n    return 1 // n\n" });
    await expect(told(problem, python("wrap = abs"))).rejects.toThrow(/reference\.py:2: .*ZeroDivisionError/);
  });
});

describe("a prelude", () => {
  const files = {
    "prelude.py": "def twice(n):\n    return 2 * n\n",
    "prelude.ts": "export function twice(n: number) {\n  return 2 * n;\n}\n",
  };

  it("is in the student's scope, and moves none of their lines", async () => {
    const problem = doubleProblem(files);
    expect(await told(problem, python("double = twice"))).toMatch(ACCEPTED);
    expect(await told(problem, javascript("export const double = (n) => twice(n);"))).toMatch(ACCEPTED);
    expect((await judge.judge(problem, javascript("function double(n) {\n  return twice(n).a.b;\n}"))).line).toBe(2);
    expect((await judge.judge(problem, python("def double(n):\n    return twice(None)\n"))).line).toBe(2);
  });

  it("that fails is the problem's fault", async () => {
    await expect(told(doubleProblem({ "prelude.py": "\n1 / 0" }), python("double = abs"))).rejects.toThrow(
      /prelude\.py:2: the prelude threw/,
    );
  });
});

describe("records", () => {
  const point = (extra) => `{ type: record, fields: { x: int, y: int }${extra} }`;
  const flipping = (extra, files = {}) =>
    problemOf(`functions: { flip: { params: { p: ${point(extra)} }, returns: ${point(extra)} } }`, {
      "reference.ts": "export const flip = ({ x, y }) => ({ y: x, x: y });",
      "cases.yaml": "- { args: { p: { x: 1, y: 2 } }, expect: { y: 1, x: 2 } }",
      ...files,
    });

  it("are dicts in Python and objects in JavaScript", async () => {
    const problem = flipping("");
    expect(await told(problem, python("flip = lambda p: {'x': p['y'], 'y': p['x']}"))).toMatch(ACCEPTED);
    expect(await told(problem, python("flip = lambda p: p"))).toContain(
      'flip({"x": 0, "y": 1}) should return {"x": 1, "y": 0}',
    );
    expect(await told(problem, javascript("const flip = (p) => ({ x: p.y });"))).toMatch(
      /has type \{"x"\}, but it must have type \{"x", "y"\}.*flip\(\{ x: 0, y: 0 \}\)/,
    );
  });

  it.each([
    "from dataclasses import dataclass\n@dataclass\nclass Point:\n    x: int\n    y: int\n",
    "from collections import namedtuple\nPoint = namedtuple('Point', 'x y')\n",
  ])("may be instances of a class: %s", async (prelude) => {
    const problem = flipping(", class: Point", { "prelude.py": prelude });
    expect(await told(problem, python("flip = lambda p: Point(p.y, p.x)"))).toMatch(/^accepted(?!.*Warning)/);
    expect(await told(problem, python("flip = lambda p: p"))).toContain(
      "flip(Point(0, 1)) should return Point(1, 0), and returned Point(0, 1)",
    );
  });
});

describe("generators", () => {
  const problem = problemOf(
    "functions: { count_from: { params: { n: int }, returns: { type: generator, of: int, take: 3 } } }",
    {
      "reference.ts": "export const countFrom = (n) => [n, n + 1, n + 2];",
    },
  );

  it.each([
    [python("def count_from(n):\n    while True:\n        yield n\n        n += 1\n"), ACCEPTED],
    [javascript("function* countFrom(n) { for (;;) yield n++; }"), ACCEPTED],
    [python("count_from = lambda n: [n, n + 1, n + 2]"), /has type list, but it must have type generator/],
    [python("def count_from(n):\n    yield n\n    yield 1 // 0\n"), /^runtime-error.*on line 3/],
  ])("%#", async (submission, expected) => expect(await told(problem, submission)).toMatch(expected));
});

it("takes an answer in any order, but not with an item missing", async () => {
  const problem = problemOf(
    "functions: { evens: { params: { xs: { type: list, of: int } }, returns: { type: list, of: int, order: any } } }",
    {
      "reference.ts": "export const evens = (xs) => xs.filter((x) => x % 2 === 0);",
    },
  );
  expect(await told(problem, python("evens = lambda xs: [x for x in xs[::-1] if x % 2 == 0]"))).toMatch(ACCEPTED);
  expect(await told(problem, python("evens = lambda xs: list({x for x in xs if x % 2 == 0})"))).toContain(
    "evens([0, 0])",
  );
});

it("generates and shrinks nested values of any shape", async () => {
  const problem = problemOf("functions: { leaves: { params: { tree: any }, returns: int } }", {
    "reference.ts": "export const leaves = (tree) => [tree].flat(Infinity).length;",
  });
  expect(await told(problem, python("leaves = lambda t: sum(map(leaves, t)) if isinstance(t, list) else 1"))).toMatch(
    ACCEPTED,
  );
  expect(await told(problem, python("leaves = lambda t: len(t) if isinstance(t, list) else 1"))).toContain(
    "leaves([[]])",
  );
});

it("tries a parameter as a list and as a tuple, in cases and in stress", async () => {
  const problem = problemOf(
    "functions: { size: { params: { xs: { type: list, of: int, as: [list, tuple] } }, returns: int } }",
    {
      "reference.ts": "export const size = (xs) => xs.length;",
      "cases.yaml": "- args: { xs: [1] }",
    },
  );
  expect(await told(problem, python("size = len"))).toMatch(ACCEPTED);
  expect(await told(problem, python("size = lambda xs: len(xs + [])"))).toMatch(/0 of 1 case.*size\(\(\)\)/);
});

describe("default and keyword arguments", () => {
  const problem = problemOf(
    "functions: { scale: { params: { n: int, by: { type: int, default: 10 }, plus: { type: int, default: 0, keyword: true } }, returns: int } }",
    {
      "reference.ts": "export const scale = (n, by, plus) => n * by + plus;",
      "cases.yaml": "- { args: { n: 3 }, expect: 30 }",
    },
  );

  it.each([
    [python("def scale(n, by=10, *, plus=0):\n    return n * by + plus\n"), ACCEPTED],
    [javascript("const scale = (n, by = 10, plus = 0) => n * by + plus;"), ACCEPTED],
    [python("def scale(n, by=1, plus=0):\n    return n * by + plus\n"), /scale\(1\) should return 10/],
    [
      python("def scale(n, by=10, more=0):\n    return n * by + more\n"),
      /plus=1\).*def scale\(n: int, by: int = 10, \*, plus: int = 0\)/,
    ],
  ])("%#", async (submission, expected) => expect(await told(problem, submission)).toMatch(expected));
});

describe("a class", () => {
  const declared = `classes:
  Stack:
    params: { room: { type: int, range: 1..3 } }
    methods:
      push: { params: { item: int }, raises: [OverflowError] }
      pop: { returns: int, raises: [IndexError] }
    attributes: { size: int }`;
  const stack = (pop = "self.items.pop()", items = "self.items = []") => `class Stack:
    items = []
    def __init__(self, room):
        self.room = room
        ${items}
    def push(self, item):
        if self.size == self.room:
            raise OverflowError
        self.items.append(item)
    def pop(self):
        return ${pop}
    size = property(lambda self: len(self.items))
`;
  const cases = `- example: true
  args: { room: 1 }
  steps:
    - { call: push, args: { item: 4 } }
    - { call: size }
    - { call: pop, expect: 4 }
    - { call: pop, raises: IndexError }
`;
  const problem = problemOf(declared, { "reference.py": stack(), "cases.yaml": cases });
  const inJavaScript = `const named = (name) => Object.assign(new Error(), { name });
    class Stack {
      items = [];
      constructor(room) { this.room = room; }
      push(item) { if (this.size === this.room) throw named("OverflowError"); this.items.push(item); }
      pop() { if (!this.size) throw named("IndexError"); return this.items.pop(); }
      get size() { return this.items.length; }
    }`;

  it.each([
    [python(stack()), ACCEPTED],
    [javascript(inJavaScript), ACCEPTED],
    [
      python(stack("self.items.pop(0)")),
      /obj = Stack\(2\) obj.push\(\d\) obj.push\(\d\) obj.pop\(\) should return \d, and returned \d/,
    ],
    [
      python(stack("self.items.pop() if self.items else 0")),
      /obj = Stack\(1\) obj.pop\(\) should raise IndexError, and returned 0/,
    ],
    [python(stack("self.item.pop()")), /^runtime-error.*on line 11/],
    [python(stack(undefined, "pass")), /wrong after an earlier call/],
    [python("class Stak:\n    pass\n"), /no class called Stack.*one called Stak/],
  ])("%#", async (submission, expected) => expect(await told(problem, submission)).toMatch(expected));

  it("refuses a step that contradicts the reference", async () => {
    const wrong = problemOf(declared, {
      "reference.py": stack(),
      "cases.yaml": cases.replace("expect: 4", "expect: 5"),
    });
    await expect(told(wrong, python(stack()))).rejects.toThrow(/cases\.yaml:1: the case/);
  });
});

describe("checker.ts", () => {
  const checking = (checker, files = {}) =>
    problemOf("functions: { place_of_max: { params: { xs: { type: list, of: int, length: 1..9 } }, returns: int } }", {
      "reference.ts": "export const placeOfMax = (xs) => xs.indexOf(Math.max(...xs));",
      "cases.yaml": "- { args: { xs: [2, 2] }, expect: 1 }",
      "checker.ts": checker,
      ...files,
    });
  const last = python("place_of_max = lambda xs: len(xs) - 1 - xs[::-1].index(max(xs))");

  it("accepts any right answer, and says why another is not", async () => {
    const problem = checking(
      'export const placeOfMax = (at, { xs }, right) => xs[at] === xs[right] || { en: "A larger one exists." };',
    );
    expect(await told(problem, last)).toMatch(ACCEPTED);
    expect(await told(problem, python("place_of_max = lambda xs: 0"))).toMatch(
      /A larger one exists\..*could return 1, and returned 0/,
    );
  });

  it("costs others nothing when it fails on one program's answer, even a known mistake's", async () => {
    const beyond = "place_of_max = lambda xs: len(xs)";
    const problem = checking("export const placeOfMax = (at, { xs }, right) => xs[at].valueOf() === xs[right];", {
      "solutions/beyond.py": beyond,
      "solutions/solutions.yaml": "beyond.py: { verdict: wrong-answer, hint: Count from 0. }",
    });
    expect(await told(problem, python(beyond))).toMatch(/^requires-reevaluation/);
    expect(await told(problem, python("place_of_max = lambda xs: 0"))).toMatch(/^wrong-answer/);
  });

  it.each([
    ["export const placeOfMax = () => {\n  throw new Error('oops');\n};", /checker\.ts:2: threw/],
    ["export const placeOfMax = () => {};", /to return true, false/],
    ["export const other = () => true;", /Export one of: placeOfMax/],
  ])("that is broken is the problem's fault: %s", (checker, message) =>
    expect(told(checking(checker), last)).rejects.toThrow(message),
  );
});

it("scores a group of cases all or nothing", async () => {
  const cases = [1, 2, 3, 4].map((n) => ({ args: { n }, group: n <= 2 ? "small" : "large" }));
  const result = await judge.judge(
    doubleProblem({ problem: { stress: false }, cases }),
    python("double = lambda n: min(2 * n, 6)"),
  );
  expect([result.score, result.cases.map(({ points }) => points)]).toEqual([50, [1, 1, 0, 0]]);
});

it("shows verdicts only in an exam", async () => {
  const whole = await judge.judge(
    doubleProblem({ problem: { exam: true } }),
    python("def double(n):\n    raise KeyError('leak')\n"),
  );
  expect(whole.stress.counterexample).not.toBeNull();
  expect(JSON.stringify(forStudent(whole, "en")) + explain(whole)).not.toMatch(/leak|KeyError|double\(/);
  expect(explain(whole)).toMatch(/Runtime Error[\s\S]*only the verdict is shown/);
});

it("gives each language its own time limit", async () => {
  const problem = doubleProblem({
    problem: { stress: false, limits: { time: { default: "50ms", python: "5s" } } },
    cases: [{ args: { n: 1 } }],
  });
  expect(
    await told(
      problem,
      python("import time\ndef double(n):\n    while time.process_time() < 0.2: pass\n    return 2\n"),
    ),
  ).toMatch(ACCEPTED);
  expect(await told(problem, javascript("function double() { for (;;); }"))).toMatch(/^time-limit/);
});

describe("a hint", () => {
  const problem = doubleProblem({
    "solutions/squares.py": "double = lambda n: n * n",
    "solutions/capped.js": "const double = (n) => (n === 1000 ? 0 : 2 * n);",
    "solutions/solutions.yaml": `squares.py: { mistake: Squares it, hint: { en: Twice is not squared., pt: Dobro não é quadrado. } }
capped.js: { hint: The top of the range counts. }`,
  });

  it("goes to a program with the same answers, in any language", async () => {
    const result = await judge.judge(problem, javascript("const double = (n) => n ** 2;"), { lang: "pt" });
    expect(result.message).toContain("Dobro não é quadrado.");
    expect(explain(result)).toContain("Hint: Twice is not squared.");
    expect(result.stress.functions[0].mistake).toEqual({ en: "Squares it" });
    expect(await told(problem, python("double = lambda n: 2 * n % 2000"))).toContain("The top of the range counts.");
  });

  it.each(["n ** 3", "-1 if n == 1000 else 2 * n"])(
    "does not go to %s, which only fails on the same input",
    async (body) => {
      expect(await told(problem, python(`double = lambda n: ${body}`))).toMatch(/^wrong-answer(?!.*Hint)/);
    },
  );
});
