import { instantsShowing, isTimeZone, readTime, wallTimeAt } from "../../classroom/grades/clock.ts";
import { refuseCourse } from "./refusals.ts";

const TYPED = /^2\d{3}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.(\d+))?)?(Z|[+-]\d\d:\d\d)?$/;

export function checkZone(timeZone: string): void {
  if (!isTimeZone(timeZone)) throw refuseCourse("invalid", (say) => say.badZone(timeZone));
}

/**
 * The moment that a time stands for, on the zone's clocks unless it has an offset. As in a course file, a deadline takes
 * the `last` moment of the minute that was typed.
 */
export function instantOf(typed: string, timeZone: string, edge: "first" | "last"): string {
  const match = TYPED.exec(typed.trim());
  const span = match && readTime(typed, "UTC");
  if (!match || !span) throw refuseCourse("invalid", (say) => say.badTime(typed));
  const [, fraction, offset] = match;
  const shown = fraction ? span.first.with({ millisecond: Number(fraction.padEnd(3, "0").slice(0, 3)) }) : span[edge];
  const [instant, other] = instantsShowing(shown, offset ? "UTC" : timeZone);
  const time = typed.replace("T", " ");
  if (instant === undefined) throw refuseCourse("invalid", (say) => say.skippedTime(time, timeZone));
  if (other !== undefined) throw refuseCourse("invalid", (say) => say.repeatedTime(time, timeZone));
  return new Date(instant).toISOString();
}

/** Writes a moment as a form's field takes it, such as 2027-03-05T23:59. */
export function typedTime(instant: string, timeZone: string): string {
  return wallTimeAt(Date.parse(instant), timeZone).toString({ smallestUnit: "minute" });
}

/** The same hour on the zone's clocks, so many days later. If the clocks skip that hour then, it is the one after. */
export function daysLater(instant: string, days: number, timeZone: string): string {
  const shown = wallTimeAt(Date.parse(instant), timeZone).add({ days });
  return new Date(
    instantsShowing(shown, timeZone)[0] ?? instantsShowing(shown.add({ hours: 1 }), timeZone)[0] ?? 0,
  ).toISOString();
}
