import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { readRoster } from "../../../grader/classroom/intake/roster.ts";
import { saved, take, YARDS } from "./support.ts";

const withRoster = (tops, csv) =>
  take(Object.fromEntries(tops.map((top) => [top.endsWith(".py") ? top : `${top}/courtyards.py`, YARDS])), {
    roster: saved("roster.csv", csv),
  });
const NAMESAKES = ["Ana Silva_7_assignsubmission_file", "Ana Silva_8_assignsubmission_file"];

it("reads a roster as Excel saves it", () => {
  const csv = iconv.encode(
    "Aluno;;\r\n;;\r\nN.º;Nome;Apelido\r\n007;João;Sá\r\n;;\r\n---;;\r\nTotal;1;\r\n",
    "windows-1252",
  );
  expect(readRoster(saved("r.csv", csv))).toEqual([{ line: 4, number: "007", name: "João Sá" }]);
});

it.each([
  "01234",
  "1234",
  "a01234 joao",
  "JOAO_SA",
  "jsa",
  "lab1-joao-gh",
  "Joa\u0303o Sá_9_assignsubmission_file",
  "sajoao_9_1_a.py",
])("pairs %s with its row, and adds who handed in nothing", async (top) => {
  const csv = "Number,Name,Email,GitHub\n01234,João Sá,jsa@example.org,joao-gh\n9,Rui Luz,,\n";
  const { ids, files } = await withRoster([top], csv);
  expect(ids).toEqual(["01234", "9"]);
  expect(files.map(({ student }) => student)).toEqual(["01234"]);
});

it("does not guess between namesakes, nor call them absent", async () => {
  const csv = "Number,Name\n100,Ana Silva\n200,Ana Silva\n";
  const { ids, whys } = await withRoster(NAMESAKES, csv);
  expect(ids).toEqual(["7", "8"]);
  expect(Object.keys(whys)).toEqual(["roster.csv:2", "roster.csv:3"]);
  expect((await withRoster(NAMESAKES.slice(1), csv)).ids).toEqual(["8"]);
});

it("neither pairs a shortened name nor calls its row absent", async () => {
  const { ids, whys } = await withRoster(["ana-silva"], "Number,Name\n100,Ana Maria Silva\n");
  expect([ids, Object.keys(whys)]).toEqual([["ana-silva"], ["roster.csv:2"]]);
});

it("tells namesakes apart by Moodle's identifier", async () => {
  const csv = "Identifier,Full name,ID number\nParticipant 8,Ana Silva,100\nParticipant 7,Ana Silva,200\n";
  const { students } = await withRoster(NAMESAKES, csv);
  expect(students.map(({ id, moodle }) => [id, moodle.participant])).toEqual([
    ["100", "8"],
    ["200", "7"],
  ]);
});

it("does not take an export's id for a number", async () => {
  const { students } = await withRoster(NAMESAKES.slice(1), "Number,Name\n8,Rui Luz\n");
  expect(students).toMatchObject([
    { id: "8 (2)", name: "Ana Silva" },
    { id: "8", name: "Rui Luz" },
  ]);
});

it.each([
  ["Number,Name\n1,A\n\n1,B\n", "r.csv:4: the number 1 is on line 2 too"],
  ["1,A\n2,B\n", "has no header row"],
  ["Number,Name\n", "no student under its header"],
  ["Number,Name\n1,Sá, João\n", "r.csv:2: this row has more cells"],
  ['Number,Name\n1,"A\n2,B\n', "r.csv:2: a quotation mark"],
  ["Number;Name\n2,02E+11;A\n", "rounded"],
  ["PK\x03\x04", "is a workbook"],
])("refuses %j", (csv, error) => expect(() => readRoster(saved("r.csv", csv))).toThrow(error));

it.each([
  ["N.º;Número;Nome\n1;50007;A\n2;50008;B\n", ["50007", "50008"]],
  ["No.,Name,ID\n2.,A,a50007\n1.,B,a50008\n", ["a50007", "a50008"]],
  ["Nº;Aluno;Nome\n01;50007;A\n03;50008;B\n", ["50007", "50008"]],
  ["N.º;Nome;Email\n1;A;a@example.org\n2;B;b@example.org\n", [undefined, undefined]],
  ["N.º;Nome\n1;A\n2;B\n", ["1", "2"]],
  ["Student number,Email\n1,a@example.org\n2,b@example.org\n", ["1", "2"]],
])("does not take a count of the rows for the numbers in %j", (csv, numbers) => {
  expect(readRoster(saved("r.csv", csv)).map(({ number }) => number)).toEqual(numbers);
});

it.each([
  "Total de inscritos: 3;;",
  ";Total;3",
  ";;3 alunos",
  "3;alunos;",
  "Gerado em 2026-03-15 10:00;;",
  ";Página 1 de 2;",
  "O docente;;Sample Teacher",
  ";Data: 15/03/2026;",
  "Serviços Académicos;;",
  ";;Lista válida em 15/03/2026",
])("leaves out the footer %s, and keeps a student with no number", (footer) => {
  const csv = `N.º;Número;Nome\n1;50007;Page, Sample\n2;50008;Media Sample\n3;;Visiting Sample\n;;\n${footer}\n`;
  expect(readRoster(saved("r.csv", csv)).map(({ number, name }) => [number, name])).toEqual([
    ["50007", "Page, Sample"],
    ["50008", "Media Sample"],
    [undefined, "Visiting Sample"],
  ]);
});
