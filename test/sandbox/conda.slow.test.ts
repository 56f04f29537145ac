// conda-forge's toolchains lie outside the system's folders, are built for old systems, and are newer than Debian's.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { explain } from "../../grader/index.ts";
import { Judge } from "../../grader/judge/judge.ts";
import { c, cpp, problemOf, sum } from "../languages/c/support.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { doubleProblem, python } from "../support/problems.ts";

const confines = await canConfine();
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "juiz-ci");

/** `name` is a folder that .ci/run installs. The suite gets a function that checks a verdict and returns the result. */
function describeInstalled(name, variables, suite) {
  const isPresent = confines && existsSync(join(CACHE, name, ".complete"));
  describeNeeding(`Landlock, and conda-forge's ${name} in ${CACHE}`, isPresent, name, () => {
    let judge: Judge;
    beforeAll(async () => {
      for (const [variable, path] of Object.entries(variables)) vi.stubEnv(variable, join(CACHE, name, path));
      judge = await Judge.open("required");
    });
    afterAll(async () => {
      vi.unstubAllEnvs();
      await judge?.close();
    });
    suite(async (problem, submission, verdict) => {
      const result = await judge.judge(problem, submission, { stress: false });
      expect(result.verdict, explain(result)).toBe(verdict);
      return result;
    });
  });
}

for (const version of ["3.9", "3.15"])
  describeInstalled(`python-${version}`, { JUIZ_PYTHON: "bin/python" }, (gets) => {
    it("judges a function that uses compiled modules and time zones", async () => {
      const source = `import decimal, hashlib, sqlite3, zlib, zoneinfo
zoneinfo.ZoneInfo("Europe/Lisbon")
def double(n): return int(decimal.Decimal(n) * 2)`;
      const { judgedWith } = await gets(doubleProblem(), python(source), "accepted");
      expect(judgedWith.runtime).toContain(`Python ${version}.`);
      await gets(doubleProblem(), python("def double(n): return 2"), "wrong-answer");
    });

    it("judges a whole program, which cannot change its input", async () => {
      await gets(sum(), python("print(sum(map(int, input().split())))"), "accepted");
      const result = await gets(sum(), python("import os\nos.write(0, b'x')"), "runtime-error");
      expect(explain(result)).toContain("PermissionError");
    });
  });

describeInstalled("openjdk-25", { JAVA_HOME: "" }, (gets) => {
  it("judges a function and a whole program", async () => {
    const java = (body) => ({ filename: "Main.java", source: `public class Main { ${body} }` });
    const program = java("public static void main(String[] args) { System.out.println(3); }");
    expect((await gets(sum(), program, "accepted")).judgedWith.runtime).toContain("Java 25");
    const problem = problemOf({ functions: { twice: { params: { n: "int" }, returns: "int" } } }, [
      { args: { n: 3 }, expect: 6 },
    ]);
    await gets(problem, java("static int twice(int n) { return n * n; }"), "wrong-answer");
  });
});

const flagged = (language, flags) => sum({ "languages.yaml": `${language}: { flags: [${flags}] }` });

const OLD_C = `static int nothing(void) { return; }
void something(x);
main() { long n = 3; int *low = &n; long address = low; nothing(); printf("%d\\n", *(int *)address); }`;

const BEFORE_C23 = `#include <stdio.h>
typedef enum { false, true } bool;
int next();
union wide { char first; long all[4]; };
static void litter(void) { volatile long left[20]; for (int i = 0; i < 20; i++) left[i] = -1; }
static int zero(void) { union wide cleared = {0}; return cleared.all[2]; }
int main(void) { litter(); int n = zero(); printf("%d\\n", n + next(true + 1)); }
int next(int n) { return n + 1; }`;

const NEWLY_WARNED = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char three[2] = "3\\n";
  int steps = 0;
  free(calloc(sizeof(int), 10 ^ 2));
  steps++;
  return fwrite(three, 1, 2, stdout) != 2;
}`;

const LOST_INCLUDES = `#include <functional>
#include <iostream>
#include <memory>
int main() { uint64_t a[] = {INT_MAX, 3}; std::sort(a, a + 2); std::cout << a[0] << "\\n"; }`;

const UNOPTIMISED = `#include <cstdio>
#include <vector>
template <class T> struct Unused { int f() { return this->absent; } };
int requires(int n) { std::printf("%d\\n", n); }
int main() { std::vector<int> v; v.reserve(2); v[1] = 3; requires(v[1]); }`;

// Each verdict is the one that GCC 12 gives.
describeInstalled("gxx-16.2.0", { JUIZ_CC: "bin/gcc", JUIZ_CXX: "bin/g++" }, (gets) => {
  it.each([
    ["old C", sum(), c(OLD_C), "accepted"],
    ["old C, where the course forbids it", flagged("c", "-pedantic-errors"), c(OLD_C), "compile-time-error"],
    ["what C23 changed, where the course names no standard", flagged("c", "-O0"), c(BEFORE_C23), "accepted"],
    ["what newer warnings find", flagged("c", "-Wall, -Wextra, -Werror"), c(NEWLY_WARNED), "accepted"],
    ["names from headers that others once included", sum(), cpp(LOST_INCLUDES), "accepted"],
    ["a program too large to assemble", sum(), c('asm(".data\\n.fill 80000000, 1, 1");'), "compile-time-error"],
    ["unoptimised C++17", flagged("cpp", "-O0"), cpp(UNOPTIMISED), "accepted"],
    [
      "a name that a header never brought",
      sum(),
      cpp('#include <iostream>\nusing namespace std;\nint count = 3;\nint main() { cout << count << "\\n"; }'),
      "accepted",
    ],
  ])("judges %s", async (_, problem, submission, verdict) => {
    expect((await gets(problem, submission, verdict)).judgedWith.runtime).toContain("16.2.0");
  });

  it("judges functions, and still tells a wrong signature and the line of a crash", async () => {
    await gets(doubleProblem(), cpp("int double_(int n) { return 2 * n; }"), "accepted");
    await gets(doubleProblem(), c("int double_(char *n) { return 2; }"), "invalid-submission");
    const crash = await gets(
      doubleProblem(),
      c("int double_(int n) {\n  return *(volatile int *)8;\n}"),
      "runtime-error",
    );
    expect(crash.line).toBe(2);
  });
});
