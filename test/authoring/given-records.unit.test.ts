import { expect, it } from "vitest";
import { stringify } from "yaml";
import { checkRecordClasses } from "../../grader/authoring/verify/records.ts";
import { checkStrayHooks } from "../../grader/authoring/verify/stray-hooks.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { listProblems } from "../../grader/problem/find.ts";
import { inRepository } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

function warningsIn(folder: string): string {
  const context = { problem: loadProblem(folder), say: catalogue("en").verify } as Parameters<
    typeof checkStrayHooks
  >[0];
  return JSON.stringify([...checkRecordClasses(context), ...checkStrayHooks(context)]);
}

function warnings(settings = {}, files = {}): string {
  const params = { m: { type: "record", class: "Meeting", fields: { start: "int" } } };
  const problem = { title: "A", statement: "B", functions: { start_of: { params, returns: "int" } }, ...settings };
  const cases = [{ args: { m: { start: 1 } }, expect: 1 }];
  return warningsIn(folderWith({ "problem.yaml": stringify(problem), "cases.yaml": stringify(cases), ...files }));
}

it("warns of a record's class that is neither given nor asked for", () => {
  expect(warnings()).toContain("defines the class Meeting");
  expect(warnings({ languages: ["c"] })).toBe("[]");
  expect(warnings({ statement: "Define Meeting." })).toBe("[]");
  expect(warnings({}, { "prelude.py": "class Meeting: pass" })).toBe("[]");
});

it("names a precondition in a file of another name", () => {
  expect(warnings({}, { "requires.py": "def requires(m): return True" })).toContain("in stress.py");
});

it("has neither warning for a shipped problem", () => {
  for (const folder of listProblems(inRepository("problems"))) expect(warningsIn(folder)).toBe("[]");
});
