import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { fillGradebook, readGradebook } from "../../../grader/report/gradebook/fill.ts";
import { graded, result } from "../../classroom/grades/sample-class.ts";
import { folderWith } from "../../support/scratch.ts";

const read = (content, column?) => readGradebook(join(folderWith({ "book.csv": content }), "book.csv"), column);
const fill = (content, run, column?) => {
  const { bytes, notes } = fillGradebook(read(content, column), run, "en");
  return { bytes: Buffer.from(bytes), text: Buffer.from(bytes).toString(), notes };
};
const classOf = (students, scores) =>
  graded(
    students.map(({ id }, index) => result(id, "a", scores[index])),
    { students, course: "problems: [a]" },
  );
const exported = (id) => ({ id, moodle: { participant: id }, canvas: { userId: id } });
const run = classOf(["1", "2", "3", "9"].map(exported), [62.5, null, 100, 100]);

const moodle = (grade) => `\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 1","Sample ""A"", Zé",${grade},20.00,Yes,"one,\r\nParticipant 1,,,"
"Participant 2","Sample B",,20.00,Yes,
"Participant 3","Sample C",5.00,20.00,No,
"Participant 4","Sample D",7.00,20.00,Yes,`;

test("Moodle's worksheet changes in its grade cells alone", () => {
  const { text, notes } = fill(moodle(""), run);
  expect(text).toBe(moodle("12.50"));
  expect(notes).toEqual([
    "In the gradebook but not in this run, so left as they were: Sample D (4)",
    "Graded but not found in the gradebook: 9",
    "Not judged, so left as they were: Sample B (2)",
    "Locked in Moodle, so left as they were: Sample C (3)",
  ]);
  expect(fill(moodle("3.00"), run).notes.at(-1)).toMatch(/replaced: Sample "A", Zé \(1\)/);
});

test.each(["utf-8", "windows-1252", "utf-16"])("a Portuguese worksheet in %s keeps its form", (encoding) => {
  const sheet = (grade) =>
    iconv.encode(
      `Pauta\r\n\r\nIdentificador,Nome completo,Nota,Nota máxima\r\nParticipante1,João,${grade},"10,00"\r\n`,
      encoding,
    );
  expect(fill(sheet(""), run).bytes).toEqual(sheet('"6,25"'));
});

test("an English worksheet gets a point, even after Excel gave it commas", () => {
  expect(fill("Identifier;Grade;Maximum grade\nParticipant 1;;20,00", run).text).toMatch(/;12\.50;/);
});

const canvas = (grade) => `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),Lab 2 (72),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,"1,000.00",(read only)
"A, Sample",1,007,a@example.org,X,1.00,${grade},50
"B, Sample",2,008,b@example.org,X,2.00,400.00,50
"C, Sample",3,009,c@example.org,X,3.00,EX,50
`;

test("Canvas's gradebook keeps other assignments, excuses, and the grade of work not judged", () => {
  for (const column of ["lab 2", "Lab 2 (72)", "72"]) expect(fill(canvas(""), run, column).text).toBe(canvas("625.00"));
});

test("a student from a folder is found by number, never by Canvas's id, and only if alone", () => {
  expect(fill(canvas(""), classOf([{ id: "007" }, { id: "2" }], [50, 50]), "72").text).toBe(canvas("500.00"));
  const { text, notes } = fill(
    canvas(""),
    classOf([{ id: "007" }, { id: "x", email: "A@example.org" }], [50, 60]),
    "72",
  );
  expect(text).toBe(canvas(""));
  expect(notes.join()).toMatch(/No single match.*A, Sample/);
});

test.each([
  [canvas(""), undefined, /several assignments.*"Lab 1 \(71\)", "Lab 2 \(72\)"/],
  [canvas(""), "Lab 3", /no assignment "Lab 3"/],
  [canvas("").replace("10.00", "0.00"), "Lab 1", /:3: expected a maximum grade above 0/],
  [canvas("").replace("10.00", "1.000"), "Lab 1", /found "1.000"/],
  [canvas("").replace(/.*Points.*\n/, ""), "Lab 1", /no row Points Possible/],
  ["Identifier,Grade,Scale\nParticipant 1,,Good", undefined, /grade type to Point/],
  ["Identifier,Grade,Maximum grade\n", undefined, /lists no student/],
  [moodle(""), "Lab 1", /Leave out --gradebook-column/],
  ["number,name\n1,Sample", undefined, /book.csv: found neither/],
])("a file that cannot be filled is refused (%#)", (content, column, message) => {
  expect(() => read(content, column)).toThrow(message);
});

test("Canvas's N/A and Brazil's lock are respected", () => {
  const { text, notes } = fill(canvas("N/A"), run, "72");
  expect(text).toBe(canvas("N/A"));
  expect(notes).toContain("Not assigned this work in Canvas (N/A), so left as they were: A, Sample (1)");
  const sheet = (grade) =>
    `Identificador,Nota,Nota máxima,Nota pode ser alterada\nParticipante 1,,10,Não\nParticipante 3,${grade},10,Sim\n`;
  expect(fill(sheet(""), run).text).toBe(sheet("10.00"));
});
