import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "./scratch.ts";

/** A problem that asks for a whole program, with these settings under `program`. */
export const programProblem = (program, cases, files = {}, settings = {}) =>
  loadProblem(
    folderWith({
      "problem.yaml": stringify({ title: "T", statement: "S", program, ...settings }),
      "cases.yaml": stringify(cases),
      ...files,
    }),
  );
