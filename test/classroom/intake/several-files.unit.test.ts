import { chmodSync, utimesSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { readHandedIn } from "../../../grader/classroom/intake/handed-in.ts";
import { takeIn } from "../../../grader/classroom/intake/take-in.ts";
import { admit } from "../../../grader/judge/submission.ts";
import { folderWith } from "../../support/scratch.ts";
import { C, inFolder, JAVA, PYTHON, problemOf, sumFiles } from "../../support/several-files.ts";
import { zipOf } from "../../support/zips.ts";

const sum = problemOf("sum", sumFiles());
const stack = problemOf("stack", sumFiles());

async function take(files, change = (_folder) => {}) {
  const folder = folderWith({ ...inFolder("sample-1", files), "sample-2/sum.py": "print(0)" });
  change(`${folder}/sample-1`);
  const intake = await takeIn(folder, [sum, stack]);
  onTestFinished(() => intake.close());
  const handed = intake.files.find(({ student, problem }) => student === "sample-1" && problem === "sum");
  const names = [handed.file, ...(handed.otherFiles ?? []).sort()].map((path) =>
    path.replace(/^sample-1\/(sum\/)?/, ""),
  );
  return { handed, names: names.join(" "), left: intake.unmatched.map(({ file }) => file) };
}

const ALONE = "print(sum(map(int, input().split())))\n";
const USES_STACK = "import java.util.*; class A { public static void main(String[] a) { new Stack<Long>(); } }";

// biome-ignore format: a row is a student's files, and those that are graded.
it.each([
  ["a folder", inFolder("sum", JAVA), "Main.java Calc.java"],
  ["a part that comes first", inFolder("sum", { "Calc.java": JAVA["Calc.java"], "Prog.java": JAVA["Main.java"] }), "Prog.java Calc.java"],
  ["a part with the problem's name", inFolder("sum", { "sum.c": C["calc.c"], "calc.h": C["calc.h"], "prog.c": C["main.c"] }), "prog.c calc.h sum.c"],
  ["a stray file that comes first", inFolder("sum", { "a.c": "int x = ;", "prog.c": "int main() {}" }), "prog.c"],
  ["a module that two problems share", { "sum.py": PYTHON["main.py"], "stack.py": PYTHON["main.py"], "calc.py": PYTHON["calc.py"] }, "sum.py calc.py"],
  ["one file that another imports", inFolder("sum", { "sum.py": ALONE, "main.py": "import sum\nprint(1)" }), "sum.py"],
  ["one file with no main, and an older copy", { "sum (1).c": "int x;", "sum.c": "int main() {}" }, "sum (1).c"],
  ["one file beside another problem's class", { "Sum.java": USES_STACK, "Stack.java": "class Stack {}" }, "Sum.java"],
])("grades %s", async (_, files, expected) => {
  expect((await take(files)).names).toBe(expected);
});

it("takes a zip named for the problem, and lists only the files that it passed over", async () => {
  const { handed, names, left } = await take({ "sum.zip": await zipOf({ ...C, "main (1).c": C["main.c"] }) });
  expect(names).toBe("sum.zip/main.c sum.zip/calc.c sum.zip/calc.h");
  expect([handed.passedOver, left]).toEqual(Array(2).fill(["sample-1/sum.zip/main (1).c"]));
  expect(admit(await handed.readAll(), sum).files).toEqual(["main.c", "calc.c", "calc.h"]);
});

it("dates a program by its latest file", async () => {
  const later = new Date("2099-01-02T03:04:05.000Z");
  const { handed } = await take(inFolder("sum", PYTHON), (folder) => utimesSync(`${folder}/sum/calc.py`, later, later));
  expect(handed.modifiedAt).toBe(later.toISOString());
});

it.skipIf(process.getuid?.() === 0)("fails to read a program of which a part cannot be read", async () => {
  const { handed } = await take(inFolder("sum", JAVA), (folder) => chmodSync(`${folder}/sum/Calc.java`, 0));
  await expect(handed.readAll()).rejects.toMatchObject({ code: "EACCES" });
});

it("reads the same program from its files, its folder and its zip", async () => {
  const project = { ...inFolder("src", C), ".idea/main.c": "?", "src/main.o": "\0", "old.zip": "damaged" };
  const top = folderWith({ ...inFolder("work", project), "work.zip": await zipOf(inFolder("work", project)) });
  for (const paths of [["work"], ["work.zip"], Object.keys(C).map((name) => `work/src/${name}`)]) {
    const handed = await readHandedIn(
      paths.map((path) => `${top}/${path}`),
      sum,
    );
    expect(admit(handed, sum).files).toEqual(["main.c", "calc.c", "calc.h"]);
  }
});

it("says why it cannot read what was handed in", async () => {
  const top = folderWith({ "a.zip": "damaged", "empty/.DS_Store": "", "a.py": "" });
  const read = (...paths) =>
    readHandedIn(
      paths.map((path) => `${top}/${path}`),
      sum,
    );
  await expect(read("a.zip")).rejects.toThrow(/a\.zip: the zip is damaged/);
  await expect(read("empty")).rejects.toThrow(/There is no file in .*empty/);
  await expect(read("a.py", "b.py")).rejects.toThrow(/There is no file .*b\.py/);
});
