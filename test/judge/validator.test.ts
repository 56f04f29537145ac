import { expect, it } from "vitest";
import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { sharedJudge } from "../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();

/** Asks for any multiple of the number read. */
function problemWith(validator, files) {
  const cases = [
    { example: true, input: "3\n", output: "3\n" },
    { input: "7919\n", output: "7919\n" },
  ];
  const settings = { title: "Multiple", statement: "Print a multiple.", program: { validator } };
  return loadProblem(folderWith({ "problem.yaml": stringify(settings), "cases.yaml": stringify(cases), ...files }));
}

const IN_PYTHON = `import sys
n, given = int(open(sys.argv[1]).read()), int(input())
open(sys.argv[3] + "judgemessage.txt", "w").write(f"not a multiple of {n}")
sys.exit(43 if given % n else 42)
`;
const RIGHT = python("print(2 * int(input()))");
const verdicts = (problem, ...programs) =>
  Promise.all(programs.map(async (source) => (await judge.judge(problem, python(source))).verdict));
const rightAndWrong = (problem) => verdicts(problem, RIGHT.source, "print(1)");

it("shows a validator's message on an example, and never on a hidden case", async () => {
  const problem = problemWith("check.py", { "check.py": IN_PYTHON });
  expect((await judge.judge(problem, RIGHT)).verdict).toBe("accepted");
  expect((await judge.judge(problem, python("print(1)"))).message).toContain("not a multiple of 3");
  const hidden = await judge.judge(problem, python("print(3)"));
  expect([hidden.verdict, hidden.score]).toEqual(["wrong-answer", 50]);
  expect(JSON.stringify(hidden)).not.toContain("of 7919");
});

it.each([
  ["kattis", "print('secret')", "status 0"],
  ["kattis", "raise ValueError('secret')", "status 1"],
  ["mooshak", "raise ValueError('secret')", "crashed"],
  ["mooshak", "exit(9)", "status 9"],
])("gives no score when a %s validator does %s", async (protocol, source, cause) => {
  const result = await judge.judge(problemWith({ source: "v.py", protocol }, { "v.py": source }), RIGHT);
  expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
  expect(result.finding.detail).toContain(cause);
  expect(JSON.stringify(result)).not.toContain("secret");
});

it("does not take a student's words for a corrector's crash", async () => {
  const validator = { source: "v.py", protocol: "mooshak", args: ["$obtained"] };
  const problem = problemWith(validator, { "v.py": "import sys\nprint(open(sys.argv[1]).read())\nexit(2)" });
  expect(await verdicts(problem, "print('SyntaxError: mine')")).toEqual(["wrong-answer"]);
});

it("lets a program and a validator with a module of its own use integers of over 4,300 digits", async () => {
  const problem = problemWith("v", { "v/main.py": "import rule", "v/rule.py": IN_PYTHON });
  expect(await verdicts(problem, "print(int(input()) * 10 ** 5000)")).toEqual(["accepted"]);
});

it("names the line of a syntax error in a Python validator", async () => {
  await expect(judge.judge(problemWith("v.py", { "v.py": "\nexit(42" }), RIGHT)).rejects.toThrow(
    /v\.py:2: the validator/,
  );
});

it("runs TypeScript, and does not ask about a run that failed", async () => {
  const source = `import { readFileSync as read } from "node:fs";
    process.exit(Number(read(0, "utf8")) % Number(read(process.argv[2], "utf8")) ? 43 : 42);`;
  const problem = problemWith("v.ts", { "v.ts": source });
  expect(await verdicts(problem, RIGHT.source, "print(1)", "1 / 0")).toEqual([
    "accepted",
    "wrong-answer",
    "runtime-error",
  ]);
});

it("counts in the problem's hash, and names a missing file", () => {
  const [one, other] = ["1", "2"].map((text) => problemWith("v", { "v/main.py": "", "v/data": text }).hash);
  expect(one).not.toBe(other);
  expect(() => problemWith("v.py", {})).toThrow(/problem.yaml:\d+: there is no file/);
  expect(() => problemWith("../v.py", {})).toThrow("inside the problem's");
});

describeNeeding("Landlock", await canConfine(), "a shell script", () => {
  it("speaks Mooshak's protocol, whatever its line ends", async () => {
    const script = `#!/bin/sh
[ "$CLASSIFY_CODE" = 1 ] && exit 1
[ $(( $(cat "$1") % $(cat "$INPUT") )) = 0 ] || exit 2
`;
    const validator = { source: "correct", protocol: "mooshak", args: ["$obtained"] };
    const problem = problemWith(validator, { correct: script.replaceAll("\n", "\r\n") });
    expect(await verdicts(problem, RIGHT.source, "print(1)", "print('', input())")).toEqual([
      "accepted",
      "wrong-answer",
      "presentation-error",
    ]);
  });

  it("cannot read outside its folder", async () => {
    const script = `cat ${folderWith({ private: "text" })}/private && exit 43; exit 42`;
    expect(await verdicts(problemWith("v.sh", { "v.sh": script }), "print(1)")).toEqual(["accepted"]);
  });
});

describeNeeding("gcc and javac", succeeds("gcc", "-v") && succeeds("javac", "-version"), "a compiled validator", () => {
  it("is built from a folder with headers", async () => {
    const problem = problemWith("v", {
      "v/rule.h": "int rule(int, int);",
      "v/rule.c": "int rule(int n, int given) { return given % n ? 43 : 42; }",
      "v/start.c": `#include <stdio.h>\n#include "rule.h"
        int main(int c, char **v) { int n, g; fscanf(fopen(v[1], "r"), "%d", &n); scanf("%d", &g); return rule(n, g); }`,
    });
    expect(await rightAndWrong(problem)).toEqual(["accepted", "wrong-answer"]);
  });

  it("may mix C with C++, and gets none of the course's flags", async () => {
    const problem = problemWith("v", {
      "languages.yaml": "{ c: { flags: [-ansi] }, cpp: { flags: [-Dint=void] } }",
      "v/start.c": "int rule(); // C99\nint main() { return rule(); }",
      "v/rule.cc": "int rule() { return int{42}; }",
    });
    expect(await verdicts(problem, RIGHT.source)).toEqual(["accepted"]);
  });

  it("may be in Java", async () => {
    const source = `package a; import java.util.Scanner; class V { public static void main(String[] v) throws Exception {
      System.exit(new Scanner(System.in).nextInt() % new Scanner(new java.io.File(v[0])).nextInt() == 0 ? 42 : 43); } }`;
    expect(await rightAndWrong(problemWith("V.java", { "V.java": source }))).toEqual(["accepted", "wrong-answer"]);
  });

  it("is the problem's fault if it does not compile", async () => {
    const problem = problemWith("v.c", { "v.c": "\nint main() { return x; }" });
    await expect(judge.judge(problem, RIGHT)).rejects.toThrow(/v\.c:2: the validator does not compile/);
  });
});
