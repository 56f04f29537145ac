import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeCompiled } from "../languages/c/support.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { C, handedIn, inFolder, JAVA, multiplesFiles, PYTHON, problemOf, sumFiles } from "../support/several-files.ts";

const judge = await sharedJudge();
const sum = problemOf("sum", sumFiles());
const multiples = problemOf("multiples", multiplesFiles());
const judged = (files, problem = sum) => judge.judge(problem, handedIn(files));

describeCompiled("several files in C and C++", () => {
  it("finds a header in another folder and in other capitals, and leaves out a broken file", async () => {
    const files = { "src/main.c": C["main.c"], "src/calc.c": C["calc.c"], "include/Calc.h": C["calc.h"], "a.c": "?" };
    expect((await judged(files)).verdict).toBe("accepted");
  });

  it("calls functions in two files that share a header with no guard, and have helpers of one name", async () => {
    const file = (name, factor) =>
      `#include "box.h"\nstatic int by(struct box b) { return ${factor} * b.n; }\nint ${name}(int n) { struct box b = {n}; return by(b); }\n`;
    const files = { "a.c": file("twice", 2), "b.c": file("thrice", 3), "box.h": "struct box { int n; };" };
    expect((await judged(files, multiples)).verdict).toBe("accepted");
  });

  it("takes no mark for a broken file that only the student's own main calls", async () => {
    const entry =
      "int twice(int n) { return 2 * n; }\nint thrice(int n) { return 3 * n; }\nvoid show(void);\nint main(void) { show(); }";
    const result = await judged({ "a.c": entry, "show.c": "void show(void) { oops }" }, multiples);
    expect(result).toMatchObject({ score: 100, notices: [{ kind: "left-out", file: "show.c" }] });
  });

  it("reports the fault of a file that is needed", async () => {
    const result = await judged({ ...C, "calc.c": C["calc.c"].replace("b;", "b") });
    expect(result).toMatchObject({ verdict: "compile-time-error", location: { file: "calc.c", line: 3 } });
  });
});

describeNeeding("a JDK", succeeds("javac", "-version"), "several files in Java", () => {
  it("runs packages under Maven's folders, and places an error in its file", async () => {
    const result = await judged({
      "src/main/java/app/Main.java": `package app; import maths.Calc; ${JAVA["Main.java"]}`,
      "src/main/java/maths/Calc.java": `package maths; ${JAVA["Calc.java"].replace("a + b", "a + b + 1 / (a - 3)")}`,
      "src/test/java/app/MainTest.java": "package app; import org.junit.Test; class MainTest {}",
    });
    expect(result).toMatchObject({ verdict: "runtime-error", location: { file: "maths/Calc.java", line: 3 } });
  });
});

it("grades a class, compares and shows all of the files, and judges again when any of them changes", async () => {
  const long = Array.from(
    { length: 12 },
    (_, n) => `def f${n}(x):\n    return ${"[x for y in (x, ".repeat(n)}1${")]".repeat(n)}${" + x".repeat(n)}\n`,
  );
  const calc = PYTHON["calc.py"] + long.join("");
  const work = (text) => ({
    ...inFolder("sample-1/sum", { ...PYTHON, "calc.py": calc }),
    ...inFolder("sample-2/sum", { ...PYTHON, "calc.py": text }),
  });
  const [problems, out] = [folderWith(inFolder("sum", sumFiles())), folderWith()];
  const grade = async (files) => {
    await juiz(["grade", folderWith(files), "--problems", problems, "--out", out]);
    return JSON.parse(readFileSync(`${out}/results.json`, "utf8"));
  };
  const first = await grade(work(calc));
  expect(first.results[1]).toMatchObject({ score: 100, otherFiles: ["sample-2/sum/calc.py"] });
  expect(first).toMatchObject({ unmatched: [], similarity: [{ similarity: 1 }] });
  const second = await grade(work(calc.replace("a + b", "a / 0")));
  expect(second.results.map(({ score }) => score)).toEqual([100, 0]);
  expect(readFileSync(`${out}/feedback/sample-2.html`, "utf8")).toMatch(
    /calc\.py<\/code>.*class="faulty"[^>]*> +return a \/ 0/s,
  );
  expect(readFileSync(`${out}/junit.xml`, "utf8")).toContain("on line 2 of calc.py");
});
