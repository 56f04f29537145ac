import { existsSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { explain } from "../../../grader/index.ts";
import { BuiltProgram } from "../../../grader/judge/run/built-program.ts";
import { languageById } from "../../../grader/languages/languages.ts";
import { singleFile } from "../../../grader/languages/sources.ts";
import { TOOL_LIMITS } from "../../../grader/sandbox/tool.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";
import { c, cpp, problemOf, sum } from "./support.ts";

const judge = await sharedJudge();
const portable = await sharedJudge("none");
const isPresent = (await canConfine()) && succeeds("g++", "--version");
const printing = (before, value) => `#include <stdio.h>\n${before}\nint main(void) { printf("%d\\n", ${value}); }`;

describeNeeding("the sandbox, gcc and g++", isPresent, "guards for C and C++", () => {
  it.each([
    (path) => printing(`int secret =\n#include "${path}"\n;`, "secret"),
    (path) => printing(`asm(".data\\nsecret: .incbin \\"${path}\\"\\n.text"); extern char secret;`, "secret - '0'"),
  ])("keeps the compiler from reading a file outside its toolchain: %#", async (reading) => {
    const submission = c(reading(`${folderWith({ "answer.txt": "3\n" })}/answer.txt`));
    expect((await portable.judge(sum(), submission)).verdict).toBe("accepted");
    expect((await judge.judge(sum(), submission)).verdict).toBe("compile-time-error");
  });

  it("confines a program from before its main", async () => {
    const folder = folderWith({ "answer.txt": "3\n" });
    const attempts = `#include <stdio.h>
#include <unistd.h>
static int refused;
__attribute__((constructor(101))) static void early(void) {
  int child = fork();
  if (child == 0) _exit(0);
  refused = (child < 0) + !fopen("${folder}/answer.txt", "r") + (!fopen("${folder}/made", "w") && !fopen("../made", "w"));
}`;
    const functions = problemOf({ functions: { f: { params: { n: "int" }, returns: "int" } } }, [
      { args: { n: 0 }, expect: 3 },
    ]);
    expect((await judge.judge(sum(), c(printing(attempts, "refused")))).verdict).toBe("accepted");
    expect((await judge.judge(functions, c(`${attempts}\nint f(int n) { return refused; }`))).verdict).toBe("accepted");
    expect(existsSync(`${folder}/made`)).toBe(false);
    expect((await portable.judge(sum(), c(printing(attempts, "refused")))).verdict).toBe("wrong-answer");
  });

  it("has the program in its folder when a session starts with cases that are run apart", async () => {
    const cases = [1, 2, 3, 4].map((n) => ({ args: { n }, expect: n }));
    const problem = problemOf({ functions: { f: { params: { n: "int" }, returns: "int" } } }, cases);
    const key = await judge.answerKey(problem);
    const sources = singleFile("f.c", "int f(int n) { return n; }");
    const program = await BuiltProgram.build(key, { language: languageById("c"), sources });
    for (let session = 0; session < 10; session++) {
      const { finding } = await program.inSession((runner) => {
        runner.foresee(key.cases);
        return runner.alone(key.cases[0]);
      });
      expect(finding.kind).toBe("accepted");
    }
  });

  it("charges an endless constructor to the student", async () => {
    const problem = problemOf(
      { functions: { f: { params: { n: "int" }, returns: "int" } }, limits: { time: "100ms" } },
      [{ args: { n: 0 }, expect: 0 }],
    );
    const source = "__attribute__((constructor(101))) void spin(void) { for (;;); }\nint f(int n) { return n; }";
    expect((await judge.judge(problem, c(source))).verdict).toBe("time-limit-exceeded");
  });

  const usual = { ...TOOL_LIMITS };
  afterAll(() => Object.assign(TOOL_LIMITS, usual));
  const doubling = (first) =>
    `#define A0 ${first}\n${Array.from({ length: 24 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join("")}`;

  it.each([
    [
      { outputBytes: 2 ** 16 },
      c(`${doubling('_Pragma("GCC warning \\"again\\"")')}A12\n${printing("", 3)}`),
      "does not compile",
    ],
    [{ memoryBytes: 2 ** 27 }, c(`${doubling("0,")}int a[] = {A24};`), "too much memory"],
    [{ cpuMs: 1000 }, c(`${doubling("")}A24 A24 A24 A24 A24 A24 A24 A24`), "too long"],
    [{}, cpp('asm(".data\\n.fill 80000000, 1, 1\\n.text");\nint main() {}'), "too large"],
  ])("stops a compilation at %j", async (limits, submission, words) => {
    Object.assign(TOOL_LIMITS, usual, limits);
    const result = await judge.judge(sum(), submission);
    expect(result.verdict, explain(result)).toBe("compile-time-error");
    expect(result.message).toContain(words);
    expect(explain(result).length).toBeLessThan(6000);
  });
});
