import { describe, expect, test } from "vitest";
import { loadCourse } from "../../../grader/classroom/grades/course.ts";
import { UsageError } from "../../../grader/messages/errors.ts";
import { graded, result } from "./sample-class.ts";

const gradeOf = (...args) => graded(...args).grades[0];

describe("grades", () => {
  test("with no course file, problems weigh the same, out of 100", () => {
    expect(loadCourse(undefined, ["a"])).toEqual({ scale: 100, decimals: 2, problems: ["a"], weights: { a: 1 } });
  });

  test("weights and the scale apply, and missing work counts 0", () => {
    const course = "scale: 20\nproblems: { a: 3, b: 1 }";
    expect(gradeOf([result("s", "a", 50)], { course }).grade).toBe(7.5);
    expect(gradeOf([], { course, students: [{ id: "s" }] })).toEqual({ student: "s", grade: 0, marks: {} });
  });

  test("every half on a scale of 20 rounds up", () => {
    for (let whole = 0; whole < 20; whole++) {
      const results = ["a", "b"].map((problem) => result("s", problem, whole * 5 + 2.5));
      expect(gradeOf(results, { course: "scale: 20\ndecimals: 0\nproblems: { a: 0.1, b: 0.2 }" }).grade).toBe(
        whole + 1,
      );
    }
  });

  test("the judge's failure leaves no grade, unless it does not count or is overridden", () => {
    const results = [result("s", "a", null), result("s", "b", 80)];
    expect(gradeOf(results).grade).toBeNull();
    expect(gradeOf(results, { course: "problems: { a: 0, b: 1 }" }).grade).toBe(80);
    expect(gradeOf(results, { overrides: "- { student: s, problem: a, score: 60, reason: read }" }).grade).toBe(70);
    expect(gradeOf(results, { overrides: "overrides:\n- { student: s, grade: 55, reason: oral }" })).toMatchObject({
      grade: 55,
      override: { reason: "oral", computed: null },
    });
  });

  test("007 and 7 are two students", () => {
    const results = [result("7", "a", 0), result("007", "a", 0)];
    const { grades } = graded(results, { overrides: "- { student: 007, grade: 9, reason: oral }" });
    expect(grades.map(({ grade }) => grade)).toEqual([0, 9]);
  });

  test("an override made for another file still applies, with a warning", () => {
    const mark = (source) =>
      gradeOf([result("s", "a", 10)], {
        overrides: `- { student: s, problem: a, score: 60, reason: r, source: ${source} }`,
      }).marks.a;
    expect(mark("abcdef")).toEqual({ score: 60, judged: 10, override: { reason: "r" } });
    expect(mark("12e45678")).toMatchObject({ score: 60, warning: "stale-override" });
  });
});

test.each([
  ["course", "scal: 20", /course.yaml:1: unknown key "scal". Did you mean "scale"/],
  ["course", "format: 2", /newer Juiz/],
  ["course", "problems:\n  a: 1\n  zebra: 1", /:3: there is no problem "zebra"/],
  ["course", "problems: { a: 0 }", /nothing would count/],
  ["course", "problems: [a, a]", /given twice/],
  ["course", "problems:\n  a: 1,5", /:2: .*expected a number/],
  ["course", "problems: { a: 1,5 }", /course.yaml:1: /],
  ["overrides", "- { student: s, grade: 5 }", /reason: this key is missing/],
  ["overrides", "- { student: s, grade: 5, reason: ' ' }", /reason: this is empty/],
  ["overrides", "- { student: s, score: 5, reason: r }", /give either/],
  ["overrides", "- { student: s, grade: 101, reason: r }", /above the top/],
  ["overrides", "- { student: nobody, grade: 5, reason: r }", /overrides.yaml:1: there is no student "nobody"/],
  ["overrides", "- { student: sample, grade: 5, reason: r }", /fits several students.*s, t/],
  ["overrides", "- { student: s, problem: zebra, score: 5, reason: r }", /no problem "zebra"/],
  ["overrides", "- { student: s, grade: 5, reason: r }\n- { student: S, grade: 6, reason: r }", /:2: line 1 already/],
  ["overrides", "student,grade\ns,5", /expected YAML with a list/],
])("a faulty %s file is refused: %s", (file, text, message) => {
  const students = ["s", "t"].map((id) => ({ id, name: "Sample" }));
  const run = () => graded([], { [file]: text, students });
  expect(run).toThrow(UsageError);
  expect(run).toThrow(message);
});
