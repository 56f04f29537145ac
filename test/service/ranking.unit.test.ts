import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { instantOf, typedTime } from "../../grader/service/assignments/times.ts";
import { markOf } from "../../grader/service/marks/mark.ts";
import { frozenSince, rank } from "../../grader/service/rankings/rank.ts";

const at = (minute) => new Date(Date.UTC(2027, 0, 1, 9) + minute * 60_000).toISOString();
const OUTCOMES = {
  right: ["accepted", 100],
  half: ["wrong-answer", 50],
  wrong: ["wrong-answer", 0],
  uncompiled: ["compile-time-error", 0],
  failed: ["requires-reevaluation", null],
  waiting: [null, null],
};
/** Such as effort("wrong 5, right 12"), with each minute from the opening. */
const effort = (tries = "", ...overrides) => ({
  attempts: (tries ? tries.split(", ") : []).map((id) => {
    const [outcome, minute] = id.split(" ");
    return { id, receivedAt: at(Number(minute)), verdict: OUTCOMES[outcome][0], score: OUTCOMES[outcome][1] };
  }),
  overrides: overrides.map(([score, minute]) => ({ score, reason: "why", at: at(minute) })),
});
const contest = (ranking) => ({ ranking, opensAt: at(0), closesAt: at(300), problems: [{ weight: 1 }, { weight: 2 }] });
const ranked = (kind, people, frozenAt) =>
  rank(
    Object.entries(people).map(([name, histories]) => ({ name, histories })),
    contest(kind),
    frozenAt,
  );
const brief = (rows) => rows.map(({ rank, who, points, penalty }) => `${rank} ${who.name} ${points} ${penalty}`);

describe("a mark", () => {
  it.each([
    ["best", "half 1, wrong 2", 50, "half 1"],
    ["best", "half 1, half 2", 50, "half 2"],
    ["last", "right 1, wrong 2", 0, "wrong 2"],
    ["best", "half 1, waiting 2", null, "waiting 2"],
    ["best", "failed 1, half 2", null, "failed 1"],
    ["best", "right 1, failed 2, waiting 3", 100, "right 1"],
    ["last", "right 1, failed 2", null, "failed 2"],
    ["last", "waiting 1, half 2", 50, "half 2"],
  ])("by the %s of %s is %s", (counts, tries, score, submission) => {
    expect(markOf(effort(tries), counts)).toMatchObject({ score, submission });
  });

  it("follows the latest override, even to zero, until it is lifted", () => {
    expect(markOf(effort("right 1", [70, 2], [0, 3]), "best")).toMatchObject({ score: 0, judged: 100 });
    expect(markOf(effort("half 1", [70, 2], [null, 3]), "best")).toMatchObject({ score: 50 });
    expect(markOf(effort("half 1", [70, 2], [null, 3]), "best").override).toBeUndefined();
    expect(markOf(effort("", [70, 2]), "best")).toMatchObject({ score: 70, submission: null });
    expect(markOf(effort("", [70, 2], [null, 3]), "best")).toBeUndefined();
  });
});

describe("a ranking", () => {
  it("goes by problems and then time in ICPC, where only failures before a solution cost", () => {
    const rows = ranked("icpc", {
      none: [effort("half 1, wrong 2"), effort()],
      slow: [effort("wrong 1, half 2, right 10.9, wrong 11"), effort()],
      same: [effort("wrong 1"), effort("uncompiled 1, failed 2, right 50")],
      quick: [effort("right 49"), effort()],
      both: [effort("right 200"), effort("right 290")],
    });
    expect(brief(rows)).toEqual(["1 both 2 490", "2 quick 1 49", "3 slow 1 50", "3 same 1 50", "5 none 0 0"]);
    expect(rows[3].cells[1]).toEqual({ points: 1, solved: true, tries: 1, pending: 1, minute: 50 });
  });

  it("sums the weighted best scores in IOI", () => {
    const rows = ranked("ioi", {
      first: [effort("right 1, wrong 2"), effort()],
      second: [effort("waiting 3"), effort("half 200")],
      raised: [effort("half 1"), effort("wrong 1", [30, 5])],
    });
    expect(brief(rows)).toEqual(["1 raised 110 0", "2 first 100 0", "2 second 100 0"]);
  });

  it("lets an override solve a problem at the try before it, or take a solution away", () => {
    const people = { given: [effort("wrong 5, half 9, wrong 40", [100, 30])], taken: [effort("right 1", [0, 2])] };
    expect(brief(ranked("icpc", people))).toEqual(["1 given 1 29", "2 taken 0 0"]);
  });

  it("is the same when frozen, whatever happens afterwards", () => {
    const tries = (min, max) =>
      fc
        .array(fc.tuple(fc.constantFrom(...Object.keys(OUTCOMES)), fc.integer({ min, max })), { maxLength: 3 })
        .map((all) => all.sort((a, b) => a[1] - b[1]).map((one) => one.join(" ")));
    const people = fc.array(fc.tuple(tries(0, 239), tries(240, 300), fc.constantFrom(0, 100)), { maxLength: 5 });
    const seen = (kind, histories) =>
      ranked(kind, { ...histories.map((one) => [one]) }, at(240)).map((row) => ({ ...row, who: row.who.name }));
    const property = fc.property(fc.constantFrom("icpc", "ioi"), people, (kind, all) => {
      const later = all.map(([early, late, score]) => effort([...early, ...late].join(", "), [score, 250]));
      expect(seen(kind, later)).toEqual(
        seen(
          kind,
          all.map(([early]) => effort(early.join(", "))),
        ),
      );
    });
    fc.assert(property, { seed: 1 });
  });

  it("stays frozen past the end until it is unfrozen, and an exam's until it is also over", () => {
    const plain = { exam: false, freezesAt: at(240), unfrozen: false, endsAt: at(300) };
    const isFrozen = (changes) =>
      [1, 240, 301].map((now) => frozenSince({ ...plain, ...changes }, at(now)) !== undefined);
    expect(isFrozen({})).toEqual([false, true, true]);
    expect(isFrozen({ unfrozen: true })).toEqual([false, false, false]);
    expect(isFrozen({ exam: true, freezesAt: null })).toEqual([true, true, true]);
    expect(isFrozen({ exam: true, unfrozen: true })).toEqual([true, true, false]);
  });
});

describe("a typed time", () => {
  it.each([
    ["2027-01-15T23:59", "Europe/Lisbon", "last", "2027-01-15T23:59:59.999Z"],
    ["2027-07-15 09:00", "Europe/Lisbon", "first", "2027-07-15T08:00:00.000Z"],
    ["2027-03-28T00:59", "Europe/Lisbon", "last", "2027-03-28T00:59:59.999Z"],
    ["2027-03-28T02:00", "Europe/Lisbon", "first", "2027-03-28T01:00:00.000Z"],
    ["2027-10-31T02:00", "Europe/Lisbon", "first", "2027-10-31T02:00:00.000Z"],
    ["2027-10-31T01:30+01:00", "Europe/Lisbon", "first", "2027-10-31T00:30:00.000Z"],
    ["2027-01-01T00:00", "Asia/Kathmandu", "first", "2026-12-31T18:15:00.000Z"],
    ["2027-01-01T10:00:00.250Z", "America/Sao_Paulo", "last", "2027-01-01T10:00:00.250Z"],
  ])("reads %s in %s", (typed, zone, edge, instant) => {
    expect(instantOf(typed, zone, edge)).toBe(instant);
  });

  it.each([
    ["2027-03-28T01:30", "Europe/Lisbon", "does not exist"],
    ["2027-10-31T01:30", "Europe/Lisbon", "happens twice"],
    ["2027-04-04T01:45", "Australia/Lord_Howe", "happens twice"],
    ["2027-02-30T10:00", "UTC", "not a date"],
    ["2027-02-03", "UTC", "not a date"],
  ])("refuses %s in %s", (typed, zone, why) => {
    expect(() => instantOf(typed, zone, "first")).toThrow(why);
  });

  it("comes back to its form as it was typed", () => {
    expect(typedTime(instantOf("2027-07-15T23:59", "Europe/Lisbon", "last"), "Europe/Lisbon")).toBe("2027-07-15T23:59");
  });
});
