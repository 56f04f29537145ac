// Checks an assignment's settings as they were typed, and makes the row that stores them.

import { reaches } from "../courses/permissions.ts";
import { flag } from "../storage/flag.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";
import { isNetwork } from "./addresses.ts";
import type { Assignment, Schedule } from "./assignments.ts";
import { checkLateRule } from "./late.ts";
import { refuseCourse, refuseExam } from "./refusals.ts";
import { checkZone, instantOf } from "./times.ts";

/** The settings that an edit may leave out, and then leaves as they were. */
export type Optional = Pick<
  Assignment,
  | "why"
  | "lockdown"
  | "password"
  | "minutes"
  | "publishes"
  | "sections"
  | "schedules"
  | "room"
  | "teamSize"
  | "late"
  | "weight"
  | "review"
>;
type Unset = "id" | "courseId" | "origin" | "createdAt" | "deletedAt" | "unfrozen" | "revision" | "reviewReleased";

/** Its times are as they were typed. */
export interface Settings extends Omit<Assignment, Unset | "endsAt" | keyof Optional>, Partial<Optional> {
  /** The one that an edit was made from. The edit is refused if the assignment has had another since. */
  revision?: number;
}

type Checked = Omit<Assignment, Unset | "endsAt" | "problems">;

export function defaultsFor({ ranking }: Settings): Optional {
  return {
    ...{ why: ranking === "none", lockdown: false, password: null, minutes: null, publishes: true },
    ...{ sections: [], schedules: [], room: null, teamSize: 1, late: null, weight: 1, review: null },
  };
}

/** `spelt` spells sections as the course does. */
export function checkedSettings(given: Settings, otherwise: Optional, spelt: (typed: string[]) => string[]): Checked {
  const { problems, revision, ...settings } = given;
  const { timeZone, exam } = settings;
  checkZone(timeZone);
  const kept = Object.keys(defaultsFor(given)).map((key) => [key, otherwise[key as keyof Optional]]);
  const named = Object.entries(settings).filter(([, value]) => value !== undefined);
  const typed: Checked = Object.fromEntries([...kept, ["lockdown", exam && otherwise.lockdown], ...named]);
  const checked = {
    ...typed,
    opensAt: instantOf(typed.opensAt, timeZone, "first"),
    closesAt: instantOf(typed.closesAt, timeZone, "last"),
    freezesAt: typed.freezesAt && instantOf(typed.freezesAt, timeZone, "first"),
    sections: spelt(typed.sections),
    schedules: typed.schedules.filter(saysAnything).map((one) => ({
      ...one,
      section: spelt([one.section])[0] ?? "",
      opensAt: one.opensAt && instantOf(one.opensAt, timeZone, "first"),
      closesAt: one.closesAt && instantOf(one.closesAt, timeZone, "last"),
    })),
  };
  checkTimes(checked);
  checkSections(checked);
  checkRules(checked);
  if (!problems.some(({ weight }) => weight > 0)) throw refuseCourse("invalid", (say) => say.nothingCounts);
  return checked;
}

/** A form sends a schedule for every section, most of them empty. */
function saysAnything({ section, addresses, ...rest }: Schedule): boolean {
  return addresses.length > 0 || Object.values(rest).some((value) => value !== null);
}

function checkTimes({ opensAt, closesAt, freezesAt, ranking }: Checked): void {
  if (closesAt <= opensAt) throw refuseCourse("invalid", (say) => say.closesFirst);
  if (freezesAt && ranking === "none") throw refuseCourse("invalid", (say) => say.freezeWithoutRanking);
  if (freezesAt && (freezesAt < opensAt || freezesAt > closesAt))
    throw refuseCourse("invalid", (say) => say.freezeOutside);
}

function checkSections({ sections, schedules, opensAt, closesAt }: Checked): void {
  for (const [index, { section, ...times }] of schedules.entries()) {
    if (schedules.findIndex((one) => one.section === section) < index)
      throw refuseCourse("invalid", (say) => say.sectionTwice(section));
    if (!reaches(sections, [section])) throw refuseCourse("invalid", (say) => say.sectionLeftOut(section));
    if ((times.closesAt ?? closesAt) <= (times.opensAt ?? opensAt))
      throw refuseCourse("invalid", (say) => `${section}: ${say.closesFirst}`);
  }
}

function checkRules(settings: Checked): void {
  const { addresses, schedules, lockdown, exam, late, minutes } = settings;
  const bad = [addresses, ...schedules.map((one) => one.addresses)].flat().find((address) => !isNetwork(address));
  if (bad !== undefined) throw refuseCourse("invalid", (say) => say.badAddress(bad));
  if (lockdown && !exam) throw refuseExam("invalid", (say) => say.lockdownWithoutExam);
  if (late && (exam || minutes !== null)) throw refuseCourse("invalid", (say) => say.lateInExam);
  if (late) checkLateRule(late);
}

export function rowOf(settings: Checked): Omit<Tables["assignments"], Unset> {
  const { exam, why, lockdown, publishes, addresses, sections, schedules, late, review } = settings;
  return {
    ...settings,
    ...{ exam: flag(exam), why: flag(why), lockdown: flag(lockdown), publishes: flag(publishes) },
    addresses: JSON.stringify(addresses),
    sections: JSON.stringify(sections),
    schedules: JSON.stringify(schedules),
    late: late && JSON.stringify(late),
    review: review && JSON.stringify(review),
  };
}

/** The rest of a new assignment's row. */
export function freshColumns(id: string, courseId: string): Pick<Tables["assignments"], Unset> {
  return { id, courseId, origin: null, createdAt: now(), deletedAt: null, unfrozen: 0, reviewReleased: 0, revision: 1 };
}
