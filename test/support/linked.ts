import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { resultText } from "../../grader/report/terminal.ts";
import { folderWith } from "./scratch.ts";

export const LIST = { type: "linked", of: { type: "int", range: "0..999" } };
export const TREE = { type: "tree", of: { type: "int", range: "0..999" } };

/** A problem that asks for one function, `f`. */
export function problemOfF(f, reference, { cases = undefined, problem = {}, ...files } = {}) {
  const definition = { title: "T", statement: "S", functions: { f }, stress: { runs: 40 }, ...problem };
  return loadProblem(
    folderWith({
      "problem.yaml": stringify(definition, { aliasDuplicateObjects: false }),
      "reference.ts": reference,
      ...(cases && { "cases.yaml": stringify(cases) }),
      ...files,
    }),
  );
}

export const reversal = (more = {}) =>
  problemOfF({ params: { l: LIST }, consumes: ["l"], returns: LIST }, "export const f = (l) => l.reverse();", more);

export const mirroring = (more = {}) =>
  problemOfF(
    { params: { t: TREE }, consumes: ["t"], returns: TREE },
    "export const f = (t) => t && [t[0], f(t[2]), f(t[1])];",
    more,
  );

/** What the terminal shows of a result. */
export const shown = (result, lang = "en") => resultText(result, lang);
