import { roundTo } from "../../support/arithmetic.ts";
import type { Student } from "../intake/intake.ts";
import type { StudentResult } from "../results.ts";
import { DAY, delayOf, type WallTime, wallTimeAt } from "./clock.ts";
import type { ExtensionEntry, LatePolicy, Penalties } from "./late-policy.ts";
import type { Mark } from "./mark.ts";
import type { Directory } from "./names.ts";
import { faultAt } from "./settings-file.ts";
import type { TimesTable } from "./times-table.ts";

export type LatenessOf = (result: StudentResult) => Pick<Mark, "late" | "warning">;

/** Work whose time is not known is never penalised; it gets a warning. */
export function latenessUnder(policy: LatePolicy | undefined, students: Student[], directory: Directory): LatenessOf {
  if (!policy) return () => ({});
  const extended = ownDeadlines(policy.extensions, directory);
  if (policy.times === "flag") {
    const fromCanvas = new Set(
      students
        .filter(({ canvas }) => canvas)
        .flatMap((student) => [student, ...directory.members(student.team)])
        .map(({ id }) => id),
    );
    return ({ student, flaggedLate }) => {
      if (extended.has(student)) return {};
      if (flaggedLate) return { late: { penalty: policy.flat } };
      return fromCanvas.has(student) ? {} : { warning: "no-time" };
    };
  }
  const timeOf = policy.times === "files" ? fileTimes(policy.timeZone) : tableTimes(policy.times, students, directory);
  return (result) => {
    const deadline = extended.get(result.student) ?? policy.deadline;
    if (deadline === "exempt") return {};
    const time = timeOf(result);
    return time === undefined ? { warning: "no-time" } : penaltyFor(delayOf(time, deadline), policy);
  };
}

/** `delay` is in milliseconds on the course's clock. */
export function penaltyFor(delay: number, { grace, cutoff, flat, perDay, cap }: Penalties): Pick<Mark, "late"> {
  if (delay <= grace) return {};
  const days = Math.ceil(delay / DAY);
  return { late: { days, penalty: delay > cutoff ? 1 : roundTo(Math.min(flat + days * perDay, cap), 6) } };
}

/** By student. An extension for a team counts for each member who has none of their own. */
function ownDeadlines(extensions: ExtensionEntry[], directory: Directory): Map<string, ExtensionEntry["deadline"]> {
  const ofTeams = new Map<string, ExtensionEntry["deadline"]>();
  const ofStudents = new Map<string, ExtensionEntry["deadline"]>();
  for (const { student, deadline, at } of extensions) {
    const { students, isTeam } = directory.require(student, at);
    const deadlines = isTeam ? ofTeams : ofStudents;
    for (const { id } of students) {
      if (deadlines.has(id)) throw faultAt(at, `the student ${id} already has an extension. Remove one.`);
      deadlines.set(id, deadline);
    }
  }
  return new Map([...ofTeams, ...ofStudents]);
}

type TimeOf = (result: StudentResult) => WallTime | undefined;

function fileTimes(timeZone: string): TimeOf {
  return ({ modifiedAt = "" }) => {
    const instant = Date.parse(modifiedAt);
    return Number.isNaN(instant) ? undefined : wallTimeAt(instant, timeZone);
  };
}

/** A student with no time of their own has the latest of their teammates', who handed in for them. */
function tableTimes({ rows, byParticipant }: TimesTable, students: Student[], directory: Directory): TimeOf {
  const participants = new Map(students.map((student) => [student.moodle?.participant, [student]]));
  const times = new Map<string, WallTime>();
  for (const { student, problem = "", time, at } of rows) {
    for (const { id } of (byParticipant ? participants.get(student) : directory.find(student, at)?.students) ?? []) {
      const key = `${id}\n${problem}`;
      if (times.get(key)?.equals(time) === false)
        throw faultAt(at, `this is a second time for the student ${id}. Keep that of the work to be graded.`);
      times.set(key, time);
    }
  }
  const teams = new Map(students.map(({ id, team }) => [id, team]));
  return ({ student, problem }) => {
    const timeOf = (id: string): WallTime | undefined => times.get(`${id}\n${problem}`) ?? times.get(`${id}\n`);
    const ofTeammates = directory.members(teams.get(student)).flatMap(({ id }) => timeOf(id) ?? []);
    return timeOf(student) ?? ofTeammates.sort(delayOf).at(-1);
  };
}
