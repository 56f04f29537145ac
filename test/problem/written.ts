import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "../support/scratch.ts";

/** A problem.yaml whose function `f` has its parameters on line 5. */
export const problemYaml = (params, returns = "int", rest = "") =>
  `title: T\nstatement: S\nfunctions:\n  f:\n    params: { ${params} }\n    returns: ${returns}\n${rest}`;

export const problemWith = (params, files = {}) =>
  loadProblem(
    folderWith({ "problem.yaml": problemYaml(params), "reference.ts": "export const f = () => 0;", ...files }),
  );

/** The value read for a parameter of this type. What is typed starts on line 2 of cases.yaml. */
export const read = (type, typed, files = {}) =>
  problemWith(`x: ${type}`, { "cases.yaml": `- args:\n    x: ${typed}\n`, ...files }).cases[0].input.args[0];
