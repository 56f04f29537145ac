import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "./scratch.ts";

/** The files of a problem that asks for `double(n)`, with any of them replaced. */
export function doubleFiles({ problem = {}, cases = undefined, ...files } = {}) {
  return {
    "problem.yaml": stringify({
      title: "Double",
      statement: "Return twice the number.",
      functions: { double: { params: { n: { type: "int", range: "0..1000" } }, returns: "int" } },
      stress: { runs: 60 },
      ...problem,
    }),
    "cases.yaml": stringify(cases ?? [{ example: true, args: { n: 1 }, expect: 2 }, { args: { n: 777 } }]),
    "reference.ts": "export const double = (n: number) => 2 * n;\n",
    ...files,
  };
}

export const doubleProblem = (changes = {}) => loadProblem(folderWith(doubleFiles(changes)));

export const python = (source) => ({ filename: "answer.py", source });
export const javascript = (source) => ({ filename: "answer.js", source });
