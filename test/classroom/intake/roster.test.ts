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
