import { join } from "node:path";
import { computeGrades, loadOverrides } from "../../../grader/classroom/grades/compute.ts";
import { loadCourse } from "../../../grader/classroom/grades/course.ts";
import { folderWith } from "../../support/scratch.ts";

export function result(student, problem, score, { judgedWith = {}, ...rest } = {}) {
  const usual = { juiz: "1", runtime: "Python 3", sandbox: "portable", sourceHash: "abcdef12", problemHash: "p" };
  return { student, problem, score, stress: { seed: 1 }, judgedWith: { ...usual, ...judgedWith }, ...rest };
}

/** A class graded on the problems a and b, under real course and overrides files. */
export function graded(results, { course = "", overrides = "", students = undefined, files = {} } = {}) {
  const folder = folderWith({ "course.yaml": course, "overrides.yaml": overrides, ...files });
  const everyone = students ?? [...new Set(results.map(({ student }) => student))].map((id) => ({ id }));
  const loaded = loadCourse(join(folder, "course.yaml"), ["a", "b"]);
  const grades = computeGrades(everyone, results, loaded, loadOverrides(join(folder, "overrides.yaml")));
  return {
    schema: 1,
    problems: loaded.problems.map((id) => ({ id })),
    students: everyone,
    results,
    unmatched: [],
    ...grades,
  };
}
