import { expect, test } from "vitest";
import { compareRuns } from "../../../grader/classroom/grades/compare.ts";
import { Teammates } from "../../../grader/classroom/similarity/teammates.ts";
import { graded, result } from "./sample-class.ts";

const students = [{ id: "ana", team: "Owls" }, { id: "rui", team: "Owls" }, { id: "eva" }];
const results = students.map(({ id }) => result(id, "a", 100));
const gradesOf = (options) =>
  graded(results, { students, course: "problems: [a]", ...options }).grades.map(({ grade }) => grade);

test("an override for a team reaches its members, and a member's own comes first", () => {
  const [own, team] = ["- { student: rui, grade: 10, reason: x }\n", "- { student: owls, grade: 50, reason: x }\n"];
  expect(gradesOf({ overrides: team })).toEqual([50, 50, 100]);
  expect(gradesOf({ overrides: own + team })).toEqual([50, 10, 100]);
});

test("teammates are as late as the one who handed in, unless an extension says otherwise", () => {
  const course = "problems: [a]\ndeadline: 2026-03-15\ntimezone: UTC\nlate: { times: t.csv, daily: 10% }\n";
  const files = { "t.csv": "student,time\nana,2026-03-16 10:00\n" };
  expect(gradesOf({ course, files })).toEqual([90, 90, 100]);
  expect(gradesOf({ course: `${course}extensions: { Owls: 1d }`, files })).toEqual([100, 100, 100]);
  expect(gradesOf({ course: `${course}extensions: { rui: 1d }`, files })).toEqual([90, 100, 100]);
});

test("teammates are not compared with each other", () => {
  const teammates = new Teammates(students);
  expect(teammates.oneCopyEach(results).map(({ student }) => student)).toEqual(["ana", "eva"]);
  const pairs = [{ students: ["ana", "rui"] }, { students: ["ana", "eva"] }];
  expect(teammates.withoutOwnPairs(pairs)).toEqual([pairs[1]]);
});

test("a misnamed file has its mark held unless it has full marks", () => {
  const markFor = (score) =>
    graded([result("ana", "a", score, { misnamed: true })], { course: "problems: [a]" }).grades[0].marks.a;
  expect([markFor(0), markFor(40), markFor(100)]).toEqual([
    { score: null, judged: 0, held: "misnamed" },
    { score: null, judged: 40, held: "misnamed" },
    { score: 100, judged: 100 },
  ]);
});

test("extracted code that does not load has its mark held, and a wrong answer does not", () => {
  const run = (verdict, finding) =>
    graded([result("ana", "a", 0, { extracted: true, verdict, finding })], { course: "problems: [a]" });
  const [held, wrong] = [run("compile-time-error", { kind: "syntax" }), run("wrong-answer", { kind: "value" })];
  expect(held.grades).toMatchObject([{ grade: null, marks: { a: { score: null, judged: 0, held: "extracted" } } }]);
  expect(run("runtime-error", { kind: "exception", duringLoad: true }).grades[0].grade).toBeNull();
  expect(wrong.grades[0].grade).toBe(0);
  expect(compareRuns(held, wrong)[0].marks[0].causes).toEqual([{ kind: "released" }]);
});
