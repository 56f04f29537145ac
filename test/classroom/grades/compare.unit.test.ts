import { expect, test } from "vitest";
import { compareRuns, readEarlierRun } from "../../../grader/classroom/grades/compare.ts";
import { changesCsv, changesText } from "../../../grader/report/gradebook/changes.ts";
import { folderWith } from "../../support/scratch.ts";
import { graded, result } from "./sample-class.ts";

const compare = (before, after) =>
  compareRuns(readEarlierRun(folderWith({ "results.json": JSON.stringify(before) })), after);
const run = (score, facts = {}, options = {}) => graded([result("s", "a", score, facts)], options);
const kinds = (changes) =>
  changes.flatMap((change) => [change, ...change.marks]).flatMap(({ causes }) => causes.map(({ kind }) => kind));
const overrides = "- { student: s, problem: a, score: 90, reason: =appeal }";
const newFile = { judgedWith: { sourceHash: "new" } };

test.each([
  [[], run(50), run(50, newFile)],
  [["file-changed"], run(50), run(60, newFile)],
  [["problem-changed"], run(50), run(60, { judgedWith: { problemHash: "new" } })],
  [["toolchain", "juiz"], run(50), run(60, { judgedWith: { runtime: "Python 4", juiz: "2" } })],
  [["seed"], run(50), run(60, { stress: { seed: 2 } })],
  [["stress"], run(50), run(60, { stress: null })],
  [["unsteady"], run(50), run(60)],
  [["judge-recovered"], run(null), run(0)],
  [["judge-failed"], run(0), run(null)],
  [["override"], run(50), run(50, {}, { overrides })],
  [["override-removed"], run(50, {}, { overrides }), run(50)],
  [["stale-override"], run(50, {}, { overrides }), run(100, newFile, { overrides })],
  [["lateness"], run(50), run(50, { flaggedLate: true }, { course: "late: { times: flag, flat: 10% }" })],
  [["weights"], run(50), run(50, {}, { course: "problems: [a]" })],
  [["scale"], run(50), run(50, {}, { course: "scale: 20\nproblems: { a: 2, b: 2 }" })],
  [["file-gone", "file-added"], run(50), graded([result("s", "b", 50)])],
  [["student-added", "student-gone"], run(50), graded([result("t", "a", 50)])],
])("a comparison finds %j", (expected, before, after) => {
  expect(kinds(compare(before, after))).toEqual(expected);
});

test("changes read as text and as a table", () => {
  const changes = compare(run(55), run(55, {}, { overrides }));
  expect(changesText(changes, "pt").split("\n").slice(1)).toEqual([
    "  s: 27,5 → 45",
    "    a: 55 → 90  decisão do docente (=appeal)",
  ]);
  expect(changesText([], "en")).toMatch(/No mark changed/);
  expect(Buffer.from(changesCsv(changes, { lang: "en" })).toString()).toBe(
    "student,name,problem,before,after,why\ns,,,27.5,45,set by the instructor (=appeal)\ns,,a,55,90,set by the instructor (=appeal)\n",
  );
});

test("what is not an earlier run is refused", () => {
  expect(() => readEarlierRun(folderWith())).toThrow(/results.json: there is no such file/);
  for (const text of ["{", '{"schema":1}'])
    expect(() => readEarlierRun(folderWith({ "results.json": text }))).toThrow(/not a whole results.json/);
});
