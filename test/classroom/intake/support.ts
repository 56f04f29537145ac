import { join } from "node:path";
import { onTestFinished } from "vitest";
import { takeIn } from "../../../grader/classroom/intake/take-in.ts";
import { knownProblem } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";

export const YARDS = "def count_courtyards(grid):\n    return 0\n";
export const STONES = "def accessible_stones(grid):\n    return 0\n";

export const saved = (name, content) => join(folderWith({ [name]: content }), name);

/** Takes in a path, a zip's bytes, or a folder with these files. */
export async function take(what, options = {}, ids = ["accessible-stones", "courtyards"]) {
  const path = typeof what === "string" ? what : Buffer.isBuffer(what) ? saved("download.zip", what) : folderWith(what);
  const intake = await takeIn(path, ids.map(knownProblem), options);
  onTestFinished(() => intake.close());
  return {
    ...intake,
    ids: intake.students.map(({ id }) => id),
    graded: intake.files.map(({ student, problem, file }) => `${student} ${problem} ${file}`),
    whys: Object.fromEntries(intake.unmatched.map(({ file, why }) => [file, why])),
  };
}
