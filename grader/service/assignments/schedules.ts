// An assignment as each section has it.

import { reaches } from "../courses/permissions.ts";
import type { Assignment, Schedule } from "./assignments.ts";
import { earlier, later } from "./assignments.ts";

/**
 * The assignment with the times, the room, the addresses and the password of a student in these sections, or undefined
 * if it is not for them. Of several sections with a schedule, the one that closes last holds.
 */
export function forSections(assignment: Assignment, sections: string[]): Assignment | undefined {
  if (!reaches(assignment.sections, sections)) return undefined;
  const versions = assignment.schedules
    .filter(({ section }) => sections.includes(section))
    .map((one) => withSchedule(assignment, one));
  return versions.reduce((last, one) => (one.closesAt > last.closesAt ? one : last), versions[0] ?? assignment);
}

/** The assignment from the first opening to the last closing among an assistant's sections. With none, among all. */
export function acrossSections(assignment: Assignment, sections: string[]): Assignment | undefined {
  const named =
    assignment.sections.length > 0 ? assignment.sections : ["", ...assignment.schedules.map(({ section }) => section)];
  const versions = (sections.length > 0 ? sections : named).flatMap(
    (section) => forSections(assignment, [section]) ?? [],
  );
  const [first] = versions;
  return (
    first && {
      ...assignment,
      opensAt: versions.reduce((time, one) => earlier(time, one.opensAt), first.opensAt),
      closesAt: versions.reduce((time, one) => later(time, one.closesAt), first.closesAt),
    }
  );
}

export function withSchedule(assignment: Assignment, schedule: Schedule): Assignment {
  return {
    ...assignment,
    opensAt: schedule.opensAt ?? assignment.opensAt,
    closesAt: schedule.closesAt ?? assignment.closesAt,
    room: schedule.room ?? assignment.room,
    addresses: schedule.addresses.length > 0 ? schedule.addresses : assignment.addresses,
    password: schedule.password ?? assignment.password,
  };
}

/** Whether it is the same for every section. */
export function ignoresSections({ sections, schedules }: Assignment): boolean {
  return sections.length === 0 && schedules.length === 0;
}
