import { join } from "node:path";
import { expect, it } from "vitest";
import { readGradebook } from "../../../grader/report/gradebook/fill.ts";
import { STONES, saved, take, YARDS } from "./support.ts";

const WORKSHEET = `Identifier,Full name,Email address,Status,Group,Grade,Maximum grade
Participant 1,Sample One,one@example.org,Submitted for grading,Team B,,20
Participant 2,Sample Two,two@example.org,Submitted for grading,R&D_1,,20
Participant 3,Sample Three,three@example.org,Submitted for grading,R&D_1,,20
Participant 4,Sample Four,four@example.org,No submission,Default group,,20
`;
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Lab (5)
    Points Possible,,,,,10
"One, Sample",21,50001,one,A,
"Two, Sample",22,50002,two,A,
"Three, Sample",23,50003,three,A,
`;
const ROSTER = "Number,Name\n50001,Sample One\n50002,Sample Two\n50003,Sample Three\n";

/** Takes in one file under each of these names, with the instructor's files given as text. */
async function takeWith(tops, { gradebook = undefined, ...lists }) {
  const files = Array.isArray(tops)
    ? Object.fromEntries(tops.map((top) => [top.endsWith(".py") ? top : join(top, "courtyards.py"), YARDS]))
    : tops;
  const intake = await take(files, {
    ...Object.fromEntries(Object.entries(lists).map(([option, csv]) => [option, saved(`${option}.csv`, csv)])),
    gradebookRows: gradebook && readGradebook(saved("book.csv", gradebook)).entries.map(({ student }) => student),
  });
  const ofYards = (list) => list.filter(({ problem }) => problem === "courtyards");
  return {
    ...intake,
    from: Object.fromEntries(ofYards(intake.files).map(({ student, file }) => [student, file.split("/")[0]])),
    held: Object.fromEntries(ofYards(intake.holds).map(({ student, reason }) => [student, reason])),
    unknown: intake.unknownTeams.map(({ id, name }) => name ?? id),
  };
}

it.each(["roster", "gradebook"])("marks each member of a Moodle group, with the worksheet as %s", async (option) => {
  const tops = ["Ramp;D 1_1_assignsubmission_file", "Team B_2_assignsubmission_file"];
  const { from, students, held } = await takeWith(tops, { [option]: WORKSHEET });
  expect(from).toEqual({ 1: tops[1], 2: tops[0], 3: tops[0] });
  expect(held).toEqual({});
  expect(students.find(({ id }) => id === "3")).toMatchObject({
    team: "R&D_1",
    moodle: { participant: "3", folder: "Sample Three_3_assignsubmission_file" },
  });
});

it("gives the members of a Moodle group the numbers of a plain roster", async () => {
  const { from, unlisted } = await takeWith(["RD 1_1_assignsubmission_file"], { gradebook: WORKSHEET, roster: ROSTER });
  expect([Object.keys(from), unlisted]).toEqual([["50002", "50003"], []]);
});

it("reads the older download, with a folder for each member", async () => {
  const tops = ["RD 1-Sample Two_2_assignsubmission_file_", "RD 1-Sample Three_3_assignsubmission_file_"];
  const { from, students } = await takeWith(tops, { gradebook: WORKSHEET });
  expect(from).toEqual({ 2: tops[0], 3: tops[1] });
  expect(students.map(({ team }) => team)).toEqual(["R&D_1", "R&D_1"]);
});

it.each([
  ["Renamed_1_assignsubmission_file", "Renamed", WORKSHEET],
  ["Default group_assignsubmission_file", "Default group", WORKSHEET],
  ["Grupo 7_1_assignsubmission_file", "Grupo 7", ROSTER],
])("gives %s to no participant, and nobody a zero", async (top, name, roster) => {
  const { from, held, unknown, students } = await takeWith([top], { roster });
  expect([from, unknown]).toEqual([{ [name]: top }, [name]]);
  expect(students.filter(({ moodle }) => moodle)).toEqual([]);
  expect(Object.values(held)).toEqual(students.slice(1).map(() => "unpaired"));
});

it("does not take a lab class for a team", async () => {
  const roster = "Identifier,Name,Grupo\nParticipant 1,Sample One,P1\nParticipant 2,Sample Two,P1\n";
  const { from, held } = await takeWith(["Sample One_1_assignsubmission_file"], { roster });
  expect([Object.keys(from), held]).toEqual([["1"], {}]);
  expect(Object.keys((await takeWith(["50001"], { roster: "Number,Group\n50001,P1\n50002,P1\n" })).from)).toEqual([
    "50001",
  ]);
});

it("holds the mark of one who handed in and is not in the download", async () => {
  const { held } = await takeWith(["RD 1_9_assignsubmission_file"], { roster: WORKSHEET });
  expect(held).toEqual({ "one@example.org": "not-downloaded" });
});

it.each([
  'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"One, Sample",21,50001,one,A,Owls,7,\n"Two, Sample",22,50002,two,A,Owls,7,\n"Three, Sample",23,50003,three,A,,,\n',
  "Grupo;Número\nOwls;50001\nOwls;50002\n",
  "Grupo;Número\nOwls;50 001\nOWLS.;50002,0\n",
  "Team,Name\nOwls,Sample One\nOwls,Sample Two\n",
  "Team,Username\nAnother name,one\nAnother name,two\n",
])("marks each member of a Canvas group (%#)", async (teams) => {
  const { from, held, unknown, students } = await takeWith(["owls_LATE_21_9_a.py"], { teams, roster: CANVAS });
  expect([Object.keys(from), held, unknown]).toEqual([["50001", "50002"], {}, []]);
  expect(students.map(({ canvas }) => canvas.userId).sort()).toEqual(["21", "22", "23"]);
});

it("without a file of teams, warns of a Canvas group and gives no zero", async () => {
  const { from, held, unknown } = await takeWith(["owls_21_9_a.py"], { roster: CANVAS });
  expect([Object.keys(from), unknown]).toEqual([["50001"], ["owls"]]);
  expect(held).toEqual({ 50002: "unpaired", 50003: "unpaired" });
  expect((await takeWith(["owls_21_9_a.py"], { gradebook: CANVAS })).unknown).toEqual(["owls"]);
  expect(await takeWith(["onesample_21_9_a.py"], { roster: CANVAS })).toMatchObject({ holds: [], unknown: [] });
});

it.each([
  ["50001_50002", ["50001", "50002"]],
  ["lab1-a50002 e a50003-2026", ["50002", "50003"]],
  ["50001_59999", ["50001"]],
])("gives the folder %s to %j", async (top, ids) => {
  const { from, held } = await takeWith([top], { roster: ROSTER });
  expect([Object.keys(from).sort(), held]).toEqual([ids, {}]);
});

it("prefers a member's own file, and does not choose between teammates' files", async () => {
  const teams = "Team,Number\nA,50001\nA,50002\nA,50003\n";
  const files = { "50001/courtyards.py": YARDS, "50002/courtyards.py": YARDS, "50002/stones.py": STONES };
  const { from, held, graded } = await takeWith(files, { teams });
  expect([from, held]).toEqual([{ 50001: "50001", 50002: "50002" }, { 50003: "several-files" }]);
  expect(graded).toContain("50001 accessible-stones 50002/stones.py");
});

it.each([
  ["a number in a partner's file", { "50001/50001_50002.py": YARDS }, {}, ["50002"]],
  ["a file in no folder", { "50001/a.py": YARDS, "50003.pdf": "%PDF" }, {}, ["50003"]],
  ["a slip in the file of teams", { "50001/a.py": YARDS }, { teams: "Team,Number\nA,5001\nA,50002\n" }, ["50002"]],
  ["a roster that fits no work", { "x/a.py": YARDS, "y/a.py": YARDS }, {}, ["50001", "50002", "50003"]],
])("holds the marks that %s puts in doubt", async (_, files, lists, ids) => {
  expect(Object.keys((await takeWith(files, { roster: ROSTER, ...lists })).held)).toEqual(ids);
});

it("refuses a file of teams that names none", async () => {
  await expect(takeWith(["50001"], { teams: ROSTER })).rejects.toThrow("teams.csv names no team");
});
