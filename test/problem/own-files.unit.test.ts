import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { whyUnused } from "../../grader/load/why-unused.ts";
import { listProblems } from "../../grader/problem/find.ts";
import { inRepository } from "../support/juiz.ts";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const CASES = [{ example: true, args: { n: 1 }, expect: 2 }];
const C_REFERENCE = "int double_(int n) { return 2 * n; }";
const JAVA_REFERENCE = "class Reference { static int double_(int n) { return 2 * n; } }";
const CHECKER = "def check_double(answer, n, expected):\n    return True\n";

function withoutReference(files = {}) {
  const { "reference.ts": _, ...rest } = doubleFiles({ cases: CASES, ...files });
  return loadProblem(folderWith(rest));
}

const withReference = (files = {}) => loadProblem(folderWith(doubleFiles(files)));
const chosen = (problem) =>
  [problem.referenceFile, problem.stressFile, problem.checkerFile].map((f) => f && basename(f));
const reasons = ({ unusedFiles }) => unusedFiles.map((unused) => whyUnused(unused, "en"));

describe("the choice of a reference, a stress file and a checker", () => {
  it("keeps those in TypeScript, and names the others", () => {
    const files = { "stress.ts": "", "checker.ts": "" };
    const others = { "reference.c": C_REFERENCE, "stress.py": "def requires(n): return n", "checker.py": CHECKER };
    const problem = withReference({ ...files, ...others });
    expect(chosen(problem)).toEqual(["reference.ts", "stress.ts", "checker.ts"]);
    expect(problem.hash).toBe(withReference(files).hash);
    expect(reasons(problem)).toEqual(
      ["reference.c", "stress.py", "checker.py"].map((name) =>
        expect.stringContaining(`${name} is not used, because ${name.split(".")[0]}.ts does its job`),
      ),
    );
  });

  it("takes the first that is fit, and only that one enters the hash", () => {
    const both = withoutReference({ "Reference.java": JAVA_REFERENCE, "reference.c": C_REFERENCE });
    expect(chosen(both)[0]).toBe("reference.c");
    expect(both.hash).toBe(withoutReference({ "reference.c": C_REFERENCE }).hash);
    expect(both.hash).not.toBe(withoutReference({ "reference.c": `${C_REFERENCE}\n` }).hash);
    const unfit = withoutReference({ "Reference.java": JAVA_REFERENCE, "reference.c": "int main(void) {}" });
    expect(chosen(unfit)[0]).toBe("Reference.java");
    expect(reasons(unfit)).toEqual([expect.stringContaining("Add: int double_(int n)")]);
  });

  it("hashes the stress file and the checker", () => {
    const hashes = [{}, { "checker.py": CHECKER }, { "stress.c": "int requires(int n) { return n; }" }].map(
      (files) => withReference(files).hash,
    );
    expect(new Set(hashes).size).toBe(3);
  });

  it("keeps a solution that stands in for the reference", () => {
    const problem = withoutReference({
      problem: { stress: { use: "explain" } },
      "reference.c": C_REFERENCE,
      "solutions/right.py": "def double(n): return 2 * n",
      "solutions/solutions.yaml": "right.py: accepted",
    });
    expect(basename(problem.explaining.referenceFile)).toBe("right.py");
    expect(reasons(problem)).toEqual([expect.stringContaining("solutions/right.py does its job")]);
  });

  it.each([
    ["checker.py", "def check(output, expected):\n    return True\n", "def check_double(answer: int, n: int, expected"],
    ["checker.py", "def check_double(function):\n    assert function(1) == 2\n", "defines no function that Juiz calls"],
    ["checker.py", `${CHECKER}if __name__ == "__main__":\n    exit(42)\n`, "it has a main"],
    ["checker.c", "int main(void) { return 42; }", "it has a main"],
    ["stress.py", "def generate(seed):\n    pass\nwhile requires(1):\n    pass\n", "def generate_double(random):"],
    ["stress.py", "# def requires(n):\n", "def requires_double(n: int) -> bool:"],
    ["stress.py/notes.txt", "", "defines no function"],
    ["Stress.py", "def requires(n): return n", "Use one of: stress.py"],
    ["checker.sh", "exit 42", "Use one of: checker.py"],
  ])("passes over %s with %j, and says why", (name, text, why) => {
    const problem = withReference({ [name]: text });
    expect(chosen(problem)).toEqual(["reference.ts", undefined, undefined]);
    expect(problem.hash).toBe(withReference().hash);
    expect(reasons(problem)).toEqual([expect.stringContaining(why)]);
  });

  it.each([
    ["checker.py", Buffer.from(`\ufeff${CHECKER.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["checker.py", Buffer.from(`# ação\r\n${CHECKER}`, "latin1")],
    ["checker.c", "const char*check_double(int answer,\n  int n, int expected)\n{ return 0; }"],
    ["checker.cpp", "optional<string> check_double(int answer, int n, int expected) { return {}; }"],
    [
      "Checker.java",
      "class C { boolean checkDouble(int answer, int n, int expected) throws Exception { return true; } }",
    ],
  ])("finds the function in %s", (name, text) => {
    expect(chosen(withReference({ [name]: text }))[2]).toBe(name);
  });

  it("leaves a validator called checker.py to its protocol", () => {
    const files = {
      "problem.yaml": stringify({ title: "A", statement: "B", program: { validator: "checker.py" } }),
      "cases.yaml": stringify([{ input: "1", output: "1" }]),
      "checker.py": "def check_output(output, input, expected):\n    return True\nexit(42)\n",
    };
    expect(loadProblem(folderWith(files))).toMatchObject({ checkerFile: undefined, unusedFiles: [] });
  });

  it("suggests a record where a reference in C cannot have a tuple", () => {
    const why = { kind: "inexpressible", language: "C", type: "list<tuple>" } as const;
    expect(whyUnused({ file: "reference.c", why }, "en")).toContain("type: record, class:");
  });

  it("says that a stress file is idle when no inputs are generated", () => {
    const problem = withReference({ problem: { stress: false }, "stress.py": "def requires(n): return n" });
    expect(reasons(problem)).toEqual([expect.stringContaining("no inputs are generated")]);
  });

  it("says why a reference does not count when a case needs it", () => {
    const files = { cases: [{ args: { n: 1 } }], "reference.c": "int twice(int n) { return 2 * n; }" };
    expect(() => withoutReference(files)).toThrow(/reference\.c is not used.*int double_\(int n\)/);
  });

  it("changes no shipped problem for unrelated files, and names each", () => {
    const stray = ["Reference.java", "stress.py", "stress.c", "Stress.java", "checker.py", "checker.cpp", "checker.c"];
    for (const shipped of listProblems(inRepository("problems"))) {
      const folder = join(folderWith(), "copy");
      cpSync(shipped, folder, { recursive: true });
      const before = loadProblem(folder);
      for (const name of stray) writeFileSync(join(folder, name), "unrelated");
      const after = loadProblem(folder);
      expect([after.hash, chosen(after), after.stress]).toEqual([before.hash, chosen(before), before.stress]);
      expect(reasons(after)).toHaveLength(stray.length);
    }
  });
});
