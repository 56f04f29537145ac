import { expect, test } from "vitest";
import { readTime } from "../../../grader/classroom/grades/clock.ts";
import { graded, result } from "./sample-class.ts";

const DEADLINE = "deadline: 2026-10-24 23:59\ntimezone: Europe/Lisbon\n";
const markAt = (modifiedAt, policy) =>
  graded([result("007", "a", 80, { modifiedAt })], { course: DEADLINE + policy }).grades[0].marks.a;

// Lisbon is at UTC+1 on the 24th, and the 25th has 25 hours.
test.each([
  ["2026-10-24T22:59:59Z", "daily: 10%", 80],
  ["2026-10-24T23:00:00Z", "daily: 10%", 72],
  ["2026-10-25T23:59:00Z", "daily: 10%", 72],
  ["2026-10-26T00:00:00Z", "daily: 10%", 64],
  ["2026-10-24T23:14:59Z", "daily: 10%, grace: 15m", 80],
  ["2026-10-24T23:15:00Z", "daily: 10%, grace: 15m", 72],
  ["2026-10-25T12:00:00Z", "daily: 10%, flat: 5%", 68],
  ["2026-12-01T12:00:00Z", "daily: 10%", 0],
  ["2026-10-29T23:59:00Z", "daily: 10%, cap: 25%, cutoff: 5d", 60],
  ["2026-10-30T00:00:00Z", "daily: 10%, cap: 25%, cutoff: 5d", 0],
])("work of %s under %s scores %d", (time, policy, score) => {
  expect(markAt(time, `late: { times: files, ${policy} }`).score).toBe(score);
});

test.each([
  ["2d", 72],
  ["2026-10-27", 80],
  ["2026-10-27 11:00", 72],
  ["exempt", 80],
])("an extension of %s gives %d", (until, score) => {
  const policy = `late: { times: files, daily: 10% }\nextensions: { 007: ${until} }`;
  expect(markAt("2026-10-27T12:00:00Z", policy).score).toBe(score);
});

test("keywords may be in any case", () => {
  expect(markAt("2026-10-25T12:00:00Z", "late: { times: Files, daily: 10% }").score).toBe(72);
});

test("an unknown time costs nothing, and file times count only when asked for", () => {
  expect(markAt(undefined, "late: { times: files, daily: 10% }")).toEqual({
    score: 80,
    judged: 80,
    warning: "no-time",
  });
  const results = [result("s", "a", 80, { modifiedAt: "2030-01-01T00:00:00Z", flaggedLate: true })];
  const files = { "times.csv": "student,time\nother,2030-01-01 10:00" };
  const course = `${DEADLINE}late: { times: times.csv, daily: 10% }`;
  expect(graded(results, { course, files }).grades[0].marks.a).toMatchObject({ score: 80, warning: "no-time" });
});

test("Canvas's flag costs a flat share, and never turns the judge's failure into a score", () => {
  const results = [
    result("1", "a", 80, { flaggedLate: true }),
    result("2", "a", 80),
    result("3", "a", 80, { flaggedLate: true }),
    result("4", "a", null, { flaggedLate: true }),
  ];
  const { grades } = graded(results, { course: "late: { times: flag, flat: 25% }\nextensions: { 3: exempt }" });
  expect(grades.map(({ marks }) => marks.a.score)).toEqual([60, 80, 80, null]);
});

test("a table gives times by student or by problem, and a worksheet by participant", () => {
  const students = [{ id: "s", moodle: { participant: "31" } }];
  const scores = (table) => {
    const course = `${DEADLINE}late: { times: t.csv, daily: 10% }`;
    const { grades } = graded([result("s", "a", 100), result("s", "b", 100)], {
      course,
      students,
      files: { "t.csv": table },
    });
    return Object.values(grades[0].marks).map(({ score }) => score);
  };
  expect(scores("aluno;problema;hora\ns;;2026-10-24 10:00\ns;b;26/10/2026 10:00")).toEqual([100, 80]);
  expect(
    scores(
      'Identifier,Last modified (submission)\nParticipant 31,"Sunday, 25 October 2026, 12:05 AM"\nParticipant 32,-',
    ),
  ).toEqual([90, 90]);
  expect(() => scores("student,time\ns,03/11/2026 10:00")).toThrow(/t.csv:2: cannot be sure/);
  expect(() => scores("student,time\ns,2026-10-24\ns,2026-10-26")).toThrow(/t.csv:3: this is a second time/);
  expect(() => scores("who,when\ns,2026-10-24")).toThrow(/columns "student" and "time"/);
});

test.each([
  ["Monday, March 16, 2026, 1:05\u202fPM", "2026-03-16T13:05Z"],
  ["segunda-feira, 16 de março de 2026 às 13:05", "2026-03-16T13:05Z"],
  ["terça, 1 dez 2026, 09:05", "2026-12-01T09:05Z"],
  ["2026-07-01T10:00:00-03:00", "2026-07-01T14:00Z"],
  ["2026-07-01 10:00 +0530", "2026-07-01T05:30Z"],
  ["2026-07-01 10:00Z", "2026-07-01T11:00Z"],
  ["2026-07-01 10:00 +99", undefined],
  ["2026-02-30 10:00", undefined],
  ["2026-03-15 24:30", undefined],
  ["2026-03-15 10:00 EST", undefined],
  ["15 March 2026 noon", undefined],
  ["46096.5", undefined],
])("the time %s", (text, shown) => {
  expect(readTime(text, "Europe/Lisbon")?.first.toString()).toBe(shown?.replace("Z", ":00"));
});

test.each([
  [`${DEADLINE}late: { daily: 10% }`, /late.times: this key is missing/],
  [`${DEADLINE}late: { times: files, daily: 0.1 }`, /with its sign/],
  [`${DEADLINE}late: { times: files }`, /no penalty/],
  [DEADLINE, /no effect without a late policy/],
  ["deadline: 2026-10-24\nlate: { times: files, daily: 10% }", /"timezone"/],
  ["deadline: 2026-10-24\ntimezone: BST\nlate: { times: files, daily: 10% }", /:2: expected a time zone/],
  ["late: { times: flag, daily: 10% }", /does not say how late/],
  ["late: { times: flag, flat: 10% }\nextensions: { s: 2d }", /expected exempt/],
  ["late: { times: flag, flat: 10% }\nextensions: { nobody: exempt }", /:2: there is no student "nobody"/],
  [`${DEADLINE}late: { times: files, daily: 10% }\nextensions: { s: 2025-10-26 }`, /ends before the deadline/],
])("a policy that would need a guess is refused: %s", (course, message) => {
  expect(() => graded([result("s", "a", 1)], { course })).toThrow(message);
});

test("a zone may be an abbreviation, as an assignment could be stored with one", () => {
  expect(readTime("2026-01-04 08:00Z", "PST").first.toString()).toBe("2026-01-04T00:00:00");
});
