import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { gradesCsv, gradeWarnings } from "../../../grader/report/gradebook/grades-csv.ts";
import { graded, result } from "../../classroom/grades/sample-class.ts";

const text = (run, options) => Buffer.from(gradesCsv(run, options)).toString();
const sample = graded([result("007", "a", 62.5), result("12", "a", null), result("12", "b", 100)]);

test("a row a student, blank where the judge failed", () => {
  expect(text(sample, { lang: "en" })).toBe(
    "student,name,a,b,grade,notes\n007,,62.5,0,31.25,b: not handed in\n12,,,100,,a: not judged\n",
  );
});

test("a student with a problem missing has their ungraded files named", () => {
  const unmatched = ["007", "12"].map((student) => ({ student, file: `${student}/misnamed.py`, why: "" }));
  expect(
    text({ ...sample, unmatched }, { lang: "en" })
      .split("\n")
      .slice(1, 3),
  ).toEqual(["007,,62.5,0,31.25,b: not handed in | files not graded: misnamed.py", "12,,,100,,a: not judged"]);
});

test("ungraded files of one name are told apart by their folders", () => {
  const unmatched = ["ex1", "ex2"].map((folder) => ({ student: "007", file: `007/lab/${folder}/main.c` }));
  expect(text({ ...sample, unmatched }, { lang: "en" })).toContain("files not graded: ex1/main.c, ex2/main.c");
});

test("for Excel", () => {
  expect(text(sample, { lang: "pt", excel: true })).toBe(
    '\ufeffaluno;nome;a;b;nota;observações\r\n"=""007""";;62,5;0;31,25;b: não entregue\r\n12;;;100;;a: por avaliar\r\n',
  );
});

test.each([false, true])("no student's text becomes a formula (excel: %s)", (excel) => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", '1"&A1&"', "x\n=1", "x;=1", "x,=1"];
  const run = graded([], { students: names.map((name) => ({ id: name, name })) });
  const rows = parse(text(run, { lang: "en", excel }), { delimiter: [",", ";"], bom: true });
  expect(rows).toHaveLength(names.length + 1);
  expect(rows.flat().filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
});

test("doubts are listed by kind", () => {
  const run = graded([result("s", "a", 1), result("t", "a", 1)], { course: "late: { times: flag, flat: 10% }" });
  expect(gradeWarnings(run, "en")).toEqual(["s, t: time of submission unknown, so no late penalty"]);
  expect(gradeWarnings(sample, "en")).toEqual([]);
});
