import { join } from "node:path";
import { importProblems } from "../../../grader/formats/import.ts";
import { writeTcl } from "../../../grader/formats/mooshak/tcl.ts";
import { loadProblem } from "../../../grader/load/load.ts";
import { folderWith } from "../../support/scratch.ts";

/** The two hidden files of one of Mooshak's folders. */
export const folder = (path, kind, attributes = {}) => ({
  [join(path, ".class.tcl")]: `return ${kind}\n`,
  [join(path, ".data.tcl")]: writeTcl(attributes),
});

export const test = (path, input, output, attributes = {}) => ({
  ...folder(path, "Test", { input: "in", output: "out", ...attributes }),
  [`${path}/in`]: input,
  [`${path}/out`]: output,
});

/** A problem that asks for twice a number. */
export const twice = (path = "", attributes = {}) => ({
  ...folder(path, "Problem", { Title: "Twice", Description: "a.html", Timeout: "1", ...attributes }),
  [join(path, "a.html")]: "<p>Print twice the number.",
  ...test(join(path, "tests/T1"), "2\n", "Twice 4\n"),
});

/** Imports a path, or files by name. `problem` and `notes` are those of the first problem written. */
export async function imported(source) {
  const out = folderWith();
  const report = await importProblems(typeof source === "string" ? source : folderWith(source), out, "en");
  const [first] = report.problems;
  return { out, report, problem: first && loadProblem(first.folder), notes: first?.notes.join("\n") };
}
