import { chmodSync } from "node:fs";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { explain } from "../../../grader/index.ts";
import { findCompiler, GCC } from "../../../grader/languages/c/toolchain.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { describeNeeding, succeeds } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";
import { c, cpp, describeCompiled, problemOf, STRICT, sum } from "./support.ts";

const judge = await sharedJudge();
const portable = await sharedJudge("none");
const main = (body, before = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${before}\nint main(void) {\nint a, b; if (scanf("%d %d", &a, &b) != 2) return 1;\n${body}\n}`;
const RIGHT = main('printf("%d\\n", a + b); return 0;');

describeCompiled("whole programs in C and C++", () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    c(main('printf("%.0f\\n", cbrt(27.0 * a));', "#include <math.h>")),
    c(main('printf("%d\\n", a + b + write + signal);', "int write, signal;")),
    { filename: "answer.C", source: main('std::printf("%d\\n", a + b);', "#include <cstdio>") },
  ])("accepts $source", async (submission) => {
    const result = await judge.judge(sum(), submission);
    expect(result.verdict, explain(result)).toBe("accepted");
  });

  it.each([
    [c(main("*(volatile int *)(long)a = 1;")), 6, "not its own (SIGSEGV)"],
    [c(main("return b / (a - 1);")), 6, "by zero (SIGFPE)"],
    [c(main("assert(a > b);", "#include <assert.h>")), 6, "(SIGABRT). Assertion `a > b' failed."],
    [c(main("return f(a);", "int f(int n) { volatile int k = f(n + 1); return k; }")), 3, "out of stack"],
    [cpp(main('throw std::runtime_error("oh no");', "#include <stdexcept>")), 6, "std::runtime_error: oh no"],
    [c(main('assert(!"out of memory");', "#include <assert.h>")), 6, "(SIGABRT)"],
    [cpp(main('throw std::length_error("invalid array size");', "#include <stdexcept>")), 6, "std::length_error"],
  ])("names a crash and its line: %j", async (submission, line, words) => {
    const result = await judge.judge(sum(), submission);
    expect(result, explain(result)).toMatchObject({ verdict: "runtime-error", line });
    expect(result.message).toContain(words);
    expect(JSON.stringify(result)).not.toContain("juiz-crash");
  });

  it.each([
    main("for (;;) { volatile char *p = malloc(4000); *p = 1; }"),
    main("volatile char *p = malloc(1L << 40); *p = 1;"),
  ])("holds to the memory limit: %s", async (source) => {
    expect((await judge.judge(sum(), c(source))).verdict).toBe("memory-limit-exceeded");
  });

  it.each([
    [c(main("return total;")), 6, "solution.c:6:8: error: 'total' undeclared"],
    [c("int mian(void) { return 0; }"), null, "no main function"],
    [c(main("return twice(a);", "int twice(int);")), 6, "uses twice on line 6, but never defines it"],
    [c(main("return big[a]++;", "char big[3000000000];")), null, "more than 2 GB"],
    [cpp(main("std::pair<int, void> p;", "#include <utility>")), 6, "incomplete type"],
    [cpp(main('static_assert(false, "No space left on device");')), 6, "static assertion failed"],
  ])("explains why %j does not compile", async (submission, line, words) => {
    const result = await judge.judge(sum(), submission);
    expect(result, explain(result)).toMatchObject({ verdict: "compile-time-error", line });
    expect(explain(result)).toContain(words);
    expect(JSON.stringify(result.finding) + explain(result, "pt")).not.toMatch(/\/tmp|\/usr|juiz-/);
  });

  it("takes an allocation that C++ is refused for the memory limit", async () => {
    const result = await judge.judge(sum(), cpp(main("volatile char *p = new char[1L << 40]; *p = 1;")));
    expect(result.verdict).toBe("memory-limit-exceeded");
  });

  it.each([undefined, "/nowhere/addr2line"])("loses only a crash's line when addr2line is %s", async (path) => {
    const compiler = await findCompiler(GCC);
    const { addr2line } = compiler;
    onTestFinished(() => void Object.assign(compiler, { addr2line }));
    compiler.addr2line = path;
    const result = await judge.judge(sum(), c(main("return b / (a - 1);")));
    expect(result).toMatchObject({ verdict: "runtime-error", line: null, message: expect.stringContaining("by zero") });
  });

  it("keeps the status that a void main gives to exit", async () => {
    const result = await judge.judge(sum(), c("#include <stdlib.h>\nvoid main() { exit(7); }"));
    expect(result.message).toContain("exit status 7");
  });

  it("obeys a course's flags", async () => {
    const strict = sum(STRICT);
    expect((await judge.judge(strict, c(RIGHT))).verdict).toBe("accepted");
    expect(await judge.judge(strict, c(`\n// new\n${RIGHT}`))).toMatchObject({
      verdict: "compile-time-error",
      line: 2,
    });
    const lax = sum({ "languages.yaml": "c: { flags: [-ansi] }\n" });
    expect((await judge.judge(lax, c(main('printf("%d\\n", a + b);')))).message).toContain("return 0;");
  });

  it("runs without the sandbox", async () => {
    expect((await portable.judge(sum(), cpp(RIGHT))).verdict).toBe("accepted");
    expect(await portable.judge(sum(), c(main("return b / (a - 1);")))).toMatchObject({
      verdict: "runtime-error",
      line: 6,
    });
  });

  it("blames the judge for a missing compiler", async () => {
    vi.stubEnv("JUIZ_CXX", "/nowhere/g++");
    const result = await judge.judge(sum(), cpp(RIGHT));
    expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
    expect(result.message).toContain("apt install g++");
  });

  it("blames the judge for a compiler that refuses everything", async () => {
    const script =
      '#!/bin/sh\ncase "$*" in *program*) echo "solution.c:1:1: error: no"; exit 1;; esac\nexec gcc "$@"\n';
    const broken = `${folderWith({ gcc: script })}/gcc`;
    chmodSync(broken, 0o755);
    vi.stubEnv("JUIZ_CC", broken);
    const result = await portable.judge(sum(), c(RIGHT));
    expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
    expect(result.message).toContain("cannot compile a right program");
  });
});

const canFixAddresses = succeeds("g++", "--version") && succeeds("setarch", "-R", "true") && !judge.fellBack;

describeNeeding("g++, the sandbox and setarch -R", canFixAddresses, "undefined behaviour", () => {
  // This empties the vector registers. If the input starts with "!", it also marks them unused, as an interruption may. It
  // reads without the C library, whose first call would mark them so in every run.
  const INTERRUPTED = `#ifdef __x86_64__
    __attribute__((constructor)) static void interrupted(void) {
      static char first;
      static unsigned unused[144] __attribute__((aligned(64))) = {0, 0, 0, 0, 0, 0, 0x1F80};
      long call = 0;
      __asm__ volatile("syscall" : "+a"(call) : "D"(0L), "S"(&first), "d"(1L) : "rcx", "r11", "memory");
      ${Array.from({ length: 16 }, (_, n) => `__asm__ volatile("movaps %0, %%xmm${n}" : : "m"(unused[40]));`).join("")}
      if (first == '!') __asm__ volatile("xrstor %0" : : "m"(unused), "a"(2), "d"(0));
    }\n#endif`;

  it.each([
    ["C", c, INTERRUPTED],
    ["C++", cpp, `${INTERRUPTED}\n#include <iostream>`],
  ])("gives the same rubbish in every run to variables that were never set: %s", async (_, inLanguage, before) => {
    const body = `volatile unsigned unset[2000]; unsigned digest = 0;
      for (int i = 0; i < 2000; i++) digest = 31 * digest + unset[i];
      printf("%u\\n", digest);`;
    const cases = [..." ! ! !"].map((first, at) => ({ name: `run ${at}`, input: `${first}1 2\n`, output: "3\n" }));
    const result = await judge.judge(problemOf({ program: {} }, cases), inLanguage(main(body, before)));
    const printed = result.cases.map(({ failure }) => failure.actual.prints);
    expect(printed[0]).toMatch(/^[1-9]\d+\n$/);
    expect(printed).toEqual(cases.map(() => printed[0]));
  });
});
