import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { requireWritableFolder } from "../../grader/report/writable.ts";
import { juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { problemFiles, RIGHT } from "./course.ts";

const cwd = folderWith({
  ...problemFiles(),
  "class/ana/double.py": RIGHT,
  taken: "",
  "old/feedback": "",
  "other/grades.csv/a": "",
});

it.each([
  ["grade class --out old", "old/feedback: a file is where a folder must go"],
  ["grade class --out other", "other/grades.csv: a folder has that name"],
  ["pack double --out taken", "taken/double: a file is where"],
  ["judge double class/ana/double.py --gradescope old", "old: a folder has that name"],
  ["show double --html taken/a.html", "taken: a file is where"],
])("refuses %s before any work", async (line, said) => {
  const { exitCode, stdout, stderr } = await juiz(line.split(" "), { cwd });
  expect([exitCode, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(new RegExp(`^Cannot write to ${said}.*\n$`));
});

it("leaves nothing behind, and refuses a folder that the user may not write in", () => {
  const folder = folderWith();
  requireWritableFolder(join(folder, "a/b"));
  expect(readdirSync(folder)).toEqual([]);
  chmodSync(folder, 0o555);
  // Root may write anywhere.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    expect(() => requireWritableFolder(folder)).toThrow(`Cannot write to ${folder} (EACCES)`);
  } finally {
    if (isRoot) process.seteuid(0);
  }
});
