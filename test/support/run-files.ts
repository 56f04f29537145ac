import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "./scratch.ts";

/** The keys of a problem that asks for `keep_passed(name)`, which reads that file and writes passed.txt. */
export const KEEP_PASSED = { functions: { keep_passed: { params: { name: "str" }, returns: "none" } } };

export function problemFolder(keys, cases, files = {}) {
  return folderWith({
    "problem.yaml": stringify({ title: "Files", statement: "Use the files.", ...keys }),
    "cases.yaml": typeof cases === "string" ? cases : stringify(cases),
    ...files,
  });
}

export const problemWith = (keys, cases, files = {}) => loadProblem(problemFolder(keys, cases, files));

/** The keys and the files of a problem that asks for `roll(sides)`, which uses chance. */
export const DIE = {
  functions: { roll: { params: { sides: { type: "int", range: "1..6" } }, returns: "int", random: true } },
};
export const DIE_FILES = {
  "reference.ts": "export const roll = (sides: number) => 1 + Math.floor(Math.random() * sides);",
  "checker.ts": "export const roll = (answer: number, { sides }) => answer >= 1 && answer <= sides;",
};
