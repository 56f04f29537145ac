import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { juiz } from "../support/juiz.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";

const canRun = succeeds("perl", "-v") && (await canConfine());

describeNeeding("perl and Landlock", canRun, "a course's own language", () => {
  const cwd = folderWith({
    "problems/languages.yaml": "perl: { extensions: [.pl], run: [perl, main.pl], sample: print 42 }",
    "problems/twice/problem.yaml": "title: Twice\nstatement: Double it.\nprogram: {}\nlanguages: [perl]",
    "problems/twice/cases.yaml": "- { example: true, input: 2 }",
    "problems/twice/reference.pl": "print 2 * <>;",
    "class/sample-1/twice.pl": "print 4;",
    "class/sample-2/twice.pl": "print 5;",
  });

  it("serves for a class and for the reference", async () => {
    await juiz(["grade", "class", "--out", "results"], { cwd });
    const { results } = JSON.parse(readFileSync(join(cwd, "results/results.json"), "utf8"));
    expect(results.map(({ language, score }) => [language, score])).toEqual([
      ["perl", 100],
      ["perl", 0],
    ]);
  });

  it("travels in a pack", async () => {
    await juiz(["pack", "twice", "--out", "packs"], { cwd });
    expect((await juiz(["judge", "packs/twice", "class/sample-1/twice.pl"], { cwd })).exitCode).toBe(0);
  });
});

describeNeeding("Landlock", await canConfine(), "doctor, with only Node and Python", () => {
  it.each([
    ["[python]", 0],
    ["[c]", 3],
  ])("and the languages %s, exits %d", async (languages, status) => {
    const cwd = folderWith({
      "problems/p/problem.yaml": `title: P\nstatement: P\nprogram: {}\nlanguages: ${languages}`,
      "problems/p/cases.yaml": "- { input: 1, output: 1 }",
    });
    symlinkSync((await findInterpreter()).command[0], join(cwd, "python3"));
    const { stdout, exitCode } = await juiz(["doctor"], { cwd, env: { PATH: cwd, JAVA_HOME: undefined } });
    expect(stdout).toContain("apt install gcc");
    expect(exitCode).toBe(status);
  });
});
