// A reference, a precondition and a checker in a course's language, with no TypeScript.
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { packFiles } from "../../grader/authoring/pack.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const DIGIT = { type: "int", range: "0..9" };

const problemWith = (yaml, cases, files) =>
  loadProblem(
    folderWith({
      "problem.yaml": stringify({ title: "A", statement: "B", stress: { runs: 30 }, ...yaml }),
      "cases.yaml": stringify(cases),
      ...files,
    }),
  );

const findItem = (files) =>
  problemWith(
    {
      functions: {
        find_item: {
          params: { items: { type: "list", of: DIGIT, length: "1..20" }, wanted: DIGIT },
          returns: { type: "int", index: "items" },
        },
      },
    },
    [{ example: true, args: { items: [4, 7, 7], wanted: 7 }, expect: 1 }],
    files,
  );

const REASON = String.raw`"en: Another item.\npt: Está lá outro."`;
const IN_PYTHON = {
  "reference.py": "def find_item(items, wanted):\n    return items.index(wanted)\n",
  "stress.py": "def requires(items, wanted):\n    return wanted in items\n",
  "checker.py": `def check_find_item(answer, items, wanted, expected):
    return items[answer] == wanted or {"en": "Another item.", "pt": "Está lá outro."}`,
};
const IN_C = {
  "reference.c":
    "int find_item(const int *v, int n, int x) { while (*v != x) return 1 + find_item(v + 1, n, x); return 0; }",
  "stress.c": "int requires(const int *v, int n, int x) { return n > 0 && (*v == x || requires(v + 1, n - 1, x)); }",
  "checker.c": `const char *check_find_item(int answer, const int *v, int n, int x, int expected) {
    return v[answer] == x ? 0 : ${REASON};
  }`,
};
const IN_JAVA = {
  "Reference.java": `class Reference {
    static int findItem(int[] v, int x) { int i = 0; while (v[i] != x) i++; return i; }
  }`,
  "Stress.java": `class Stress {
    static boolean requires(int[] v, int x) { for (int item : v) if (item == x) return true; return false; }
  }`,
  "Checker.java": `class Checker {
    static String checkFindItem(int answer, int[] v, int x, int expected) { return v[answer] == x ? null : ${REASON}; }
  }`,
};

const answering = (expression) => python(`def find_item(items, wanted):\n    return ${expression}\n`);
const LAST = answering("max(i for i, item in enumerate(items) if item == wanted)");
const SECOND = answering("min(1, len(items) - 1)");

it.each([
  ["Python", IN_PYTHON],
  ["C", IN_C],
  ["Java", IN_JAVA],
])("judges by a reference, a precondition and a checker in %s", async (_, files) => {
  const problem = findItem(files);
  expect(await judge.judge(problem, LAST)).toMatchObject({ verdict: "accepted", score: 100 });
  const wrong = await judge.judge(problem, SECOND, { lang: "pt" });
  expect(wrong).toMatchObject({
    verdict: "wrong-answer",
    score: 80,
    message: expect.stringMatching(/ Está lá outro\.$/),
  });
  await judge.forget(problem);
});

describe("a stress.py", () => {
  it("generates inputs, and shrinks them to ones that it can make", async () => {
    const problem = findItem({
      ...IN_PYTHON,
      "stress.py": `def generate(random):
    items = random.choices(range(10), k=random.randint(4, 20))
    return items, random.choice(items)`,
    });
    const { counterexample } = (await judge.judge(problem, SECOND)).stress;
    expect(counterexample.args.items.toSorted()).toEqual([0, 0, 0, 1]);
  });

  it.each([
    ["def requires(items, wanted):\n    return items[99]", /stress\.py:2: threw IndexError/],
    ["\ndef requires(items):\n    return True", /stress\.py:2: .*def requires\(items: list\[int\], wanted: int\)/],
    ["import random as r\ndef generate(random):\n    return [r.random()], 1", /stress\.py:2: .*all its chance/],
    [`${IN_PYTHON["stress.py"]}def genrate(random):\n    pass`, /stress\.py:3: .*Did you mean this\? def generate\(/],
    [`${IN_PYTHON["stress.py"]}def requires_other(n):\n    pass`, /stress\.py:3: Juiz does not call requires_other/],
  ])("is blamed for %j", async (text, fault) => {
    await expect(judge.judge(findItem({ ...IN_PYTHON, "stress.py": text }), LAST)).rejects.toThrow(fault);
  });
});

describe("a checker.py", () => {
  const judgeWith = (body, submission) => {
    const checker = `def check_find_item(answer, items, wanted, expected):\n    ${body}`;
    return judge.judge(findItem({ ...IN_PYTHON, "checker.py": checker }), submission, { stress: false });
  };

  it.each([
    ["return False", /checker\.py:1: check_find_item refuses the right answer/],
    ["pass", /checker\.py:1: expected check_find_item to return True, False or a reason, found nothing/],
  ])("is blamed for %j", async (body, fault) => {
    await expect(judgeWith(body, LAST)).rejects.toThrow(fault);
  });

  it("leaves a submission without a score if it fails on that answer alone", async () => {
    const result = await judgeWith("return 1 / (answer - 2) < 0", LAST);
    expect(result).toMatchObject({ score: null, message: expect.stringContaining("checker.py:2") });
  });

  it("is not asked about an answer that breaks a constraint", async () => {
    expect(await judgeWith("return True", answering("-1"))).toMatchObject({ verdict: "wrong-answer" });
  });

  it("goes into a pack only on request, and the other files never do", async () => {
    const problem = findItem(IN_PYTHON);
    const [trial] = (await judge.answerKey(problem, { stress: false })).cases;
    const own = async (withChecker) =>
      [...(await packFiles(problem, [{ ...trial, oneOfMany: true }], { lang: "en", withChecker })).keys()].filter(
        (name) => name in IN_PYTHON,
      );
    expect([await own(false), await own(true)]).toEqual([[], ["checker.py"]]);
  });
});

it("rules on a program's output and on its files, which it gets as text", async () => {
  const cases = [{ example: true, input: "6\n", args: ["-v"], output: "2\n", writes: { "log.txt": "a b\n" } }];
  const problem = problemWith({ program: {} }, cases, {
    "checker.py": `def check_output(output, input, expected, args):
    return args == ["-v"] and int(input) % int(output) == 0
def check_file(text, name, expected):
    return sorted(text.split()) == expected.split() or name + " lacks a word."`,
  });
  const run = (printed, logged) =>
    judge.judge(problem, python(`print(${printed}); print("${logged}", file=open("log.txt", "w"))`));
  expect(await run(3, "b a")).toMatchObject({ verdict: "accepted" });
  expect(await run(4, "b a")).toMatchObject({ verdict: "wrong-answer" });
  expect(await run(3, "b")).toMatchObject({ message: expect.stringContaining("log.txt lacks a word.") });
});

describe("a reference.c", () => {
  const dropZeros = (cases) =>
    problemWith(
      {
        functions: {
          drop_zeros: {
            c: "int drop_zeros(int v[], int n)",
            params: { v: { type: "list", of: DIGIT }, n: { type: "int", range: "len(v)" } },
            changes: ["v"],
            returns: "int",
          },
        },
      },
      cases,
      {
        "reference.c":
          "int drop_zeros(int v[], int n) { int k = 0; for (; n--; ) if (v[k]) k++; else for (int i = k; i < k + n; i++) v[i] = v[i + 1]; return k; }",
      },
    );
  const right = python("def drop_zeros(v, n):\n    v[:] = [item for item in v if item]\n    return len(v)\n");
  const args = { v: [0, 5, 6], n: 3 };

  it("leaves out the leftovers of an array that shrinks", async () => {
    const problem = dropZeros([{ args, expect: 2, after: { v: [5, 6] } }]);
    expect(await judge.judge(problem, right)).toMatchObject({ verdict: "accepted", score: 100 });
  });

  it("asks for a case that shows the new length", async () => {
    await expect(judge.judge(dropZeros([{ args }]), right)).rejects.toThrow("cannot tell how many items of v count");
  });

  it("is blamed for an overflow, which would fail a right program", async () => {
    const functions = { square: { params: { n: { type: "int", range: "0..10^6" } }, returns: "int" } };
    const files = { "reference.c": "int square(int n) {\n  return n * n;\n}\n" };
    const problem = problemWith({ functions }, [{ args: { n: 100_000 } }], files);
    await expect(judge.judge(problem, python("def square(n): return n * n"))).rejects.toThrow(
      /reference\.c:2: .*an integer overflowed/,
    );
  });
});
