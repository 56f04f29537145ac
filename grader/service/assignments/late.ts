// Late work, under the penalties of a course file. The arithmetic is that of `juiz grade`.

import { DAY, offsetAt, readDuration } from "../../classroom/grades/clock.ts";
import type { Penalties } from "../../classroom/grades/late-policy.ts";
import { readShare } from "../../classroom/grades/late-policy.ts";
import { penaltyFor } from "../../classroom/grades/lateness.ts";
import type { Mark } from "../../classroom/grades/mark.ts";
import { roundTo } from "../../support/arithmetic.ts";
import { refuseCourse } from "./refusals.ts";

/** As they are written in a course file, such as `10%` and `15m`. */
export type LateRule = Partial<Record<"flat" | "daily" | "cap" | "grace" | "cutoff", string>>;

interface Lenient {
  late: LateRule | null;
  timeZone: string;
}

/** The closing time of an assignment that takes late work for ever. It sorts after any other. */
export const NEVER = "9999-12-31T23:59:59.999Z";

export function checkLateRule(rule: LateRule): void {
  for (const key of ["flat", "daily", "cap"] as const)
    if (rule[key] !== undefined && readShare(rule[key]) === undefined)
      throw refuseCourse("invalid", (say) => say.badShare(key));
  for (const key of ["grace", "cutoff"] as const)
    if (rule[key] !== undefined && readDuration(rule[key]) === undefined)
      throw refuseCourse("invalid", (say) => say.badLength(key));
  if ([rule.flat, rule.daily, rule.cutoff].every((value) => value === undefined))
    throw refuseCourse("invalid", (say) => say.noPenalty);
}

/** A class's marks ask for these once for each student. */
const read = new WeakMap<LateRule, Penalties>();

function penaltiesOf(rule: LateRule): Penalties {
  const { flat = "", daily = "", cap = "", grace = "", cutoff = "" } = rule;
  const penalties = read.get(rule) ?? {
    flat: readShare(flat) ?? 0,
    perDay: readShare(daily) ?? 0,
    cap: readShare(cap) ?? 1,
    grace: readDuration(grace) ?? 0,
    cutoff: readDuration(cutoff) ?? Infinity,
  };
  read.set(rule, penalties);
  return penalties;
}

/** What work that arrived at this moment loses. It is undefined for work that is in time. */
export function latenessOf({ late, timeZone }: Lenient, closesAt: string, receivedAt: string): Mark["late"] {
  if (!late || receivedAt <= closesAt) return undefined;
  const onClock = (time: string): number => Date.parse(time) + offsetAt(Date.parse(time), timeZone);
  return penaltyFor(onClock(receivedAt) - onClock(closesAt), penaltiesOf(late)).late;
}

/** The last moment at which work is taken. Late work is taken until the cutoff, and only while it can earn anything. */
export function lastMoment({ late, timeZone }: Lenient, closesAt: string): string {
  if (!late) return closesAt;
  const { flat, perDay, cap, grace, cutoff } = penaltiesOf(late);
  const daysWorthIt = cap < 1 ? Infinity : flat >= 1 ? 0 : Math.ceil(roundTo((1 - flat) / perDay, 6)) - 1;
  const length = Math.max(grace, Math.min(cutoff, daysWorthIt * DAY));
  const deadline = Date.parse(closesAt);
  if (!(deadline + length < Date.parse(NEVER))) return NEVER;
  return new Date(
    deadline + length + offsetAt(deadline, timeZone) - offsetAt(deadline + length, timeZone),
  ).toISOString();
}
