// Reads the times and lengths of time that people write, and puts moments on the course's own clock.
import { Temporal } from "temporal-polyfill";

/**
 * A reading of the course's own clock. Counting on it, and not in elapsed time, keeps "a day late" ending at the
 * deadline's hour when summer time starts or ends.
 */
export type WallTime = Temporal.PlainDateTime;

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** The first and last millisecond of the day, minute or second that a written time stands for. */
export interface TimeSpan {
  first: WallTime;
  last: WallTime;
}

const MONTHS = [
  "january february march april may june july august september october november december",
  "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
].map((names) => names.split(" "));

const TIME = /(?:t|\s)(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[+-]\d\d(?::?\d\d)?)?$/;

const fullNames = new Map<string, string>();

/** Whether this is the name of a zone. Intl is asked, because Temporal also takes offsets, which no page could show. */
export function isTimeZone(timeZone: string): boolean {
  return unlessOutOfRange(() => fullName(timeZone)) !== undefined;
}

/** Turns an abbreviation such as PST into the zone's name. An assignment may be stored with one, and Temporal refuses it. */
function fullName(timeZone: string): string {
  const name = fullNames.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  fullNames.set(timeZone, name);
  return name;
}

/** What the zone's clocks show at a moment, given in milliseconds since 1970. */
export function wallTimeAt(instant: number, timeZone: string): WallTime {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(fullName(timeZone)).toPlainDateTime();
}

const offsets = new Map<string, number>();
const MOST_OFFSETS = 100_000;

/**
 * How far the zone's clocks are ahead of UTC at a moment, in milliseconds. It is kept for each quarter of an hour, since
 * clocks change only between those and a gradebook asks thousands of times.
 */
export function offsetAt(instant: number, timeZone: string): number {
  const key = `${timeZone} ${Math.floor(instant / (15 * MINUTE))}`;
  const zoned = () => Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(fullName(timeZone));
  const offset = offsets.get(key) ?? zoned().offsetNanoseconds / 1e6;
  if (offsets.size >= MOST_OFFSETS) offsets.clear();
  offsets.set(key, offset);
  return offset;
}

/** The moments at which the zone's clocks show a time: none when they skip it, and two when they repeat it. */
export function instantsShowing(time: WallTime, timeZone: string): number[] {
  const readings = (["earlier", "later"] as const).map((disambiguation) =>
    time.toZonedDateTime(fullName(timeZone), { disambiguation }),
  );
  const showing = readings.filter((reading) => reading.toPlainDateTime().equals(time));
  return [...new Set(showing.map(({ epochMilliseconds }) => epochMilliseconds))];
}

/** How far the clock's hands are past a deadline, in milliseconds. It is negative before the deadline. */
export function delayOf(time: WallTime, deadline: WallTime): number {
  return time.since(deadline).total("milliseconds");
}

/** Reads ISO times and Moodle's worded ones. Undefined for anything else, such as 03/04/2026, which has two readings. */
export function readTime(written: string, timeZone: string): TimeSpan | undefined {
  const text = written.normalize("NFKC").trim().toLowerCase();
  const time = TIME.exec(text);
  const [year, month, day] = dateParts(text.slice(0, time?.index).trim()) ?? [];
  if (!year || !month || !day) return undefined;
  const [, hours = "0", minutes = "0", seconds, half, offset] = time ?? [];
  if (half && Number(hours) > 12) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const length = !time ? DAY : seconds ? 1000 : MINUTE;
  return unlessOutOfRange(() => {
    const shown = new Temporal.PlainDateTime(year, month, day, hour, Number(minutes), Number(seconds ?? 0));
    const first = offset
      ? wallTimeAt(shown.toZonedDateTime(offset.replace("z", "utc")).epochMilliseconds, timeZone)
      : shown;
    return { first, last: first.add({ milliseconds: length - 1 }) };
  });
}

/** Reads a length of time such as 15m, 2h or 3 days, as milliseconds. */
export function readDuration(text: string): number | undefined {
  const match = /^(\d{1,7}(?:\.\d+)?)\s*(?:(m|min|minutes?)|(h|hours?)|d|days?)$/i.exec(text.trim());
  return match ? Math.round(Number(match[1]) * (match[2] ? MINUTE : match[3] ? 60 * MINUTE : DAY)) : undefined;
}

function unlessOutOfRange<Made>(make: () => Made): Made | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function dateParts(text: string): number[] | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [a = 0, b = 0, c = 0] = numbers;
  if (/^\d{4}[-/.]\d\d?[-/.]\d\d?,?$/.test(text)) return numbers;
  if (/^\d\d?[-/.]\d\d?[-/.]\d{4},?$/.test(text)) return a > 12 || a === b ? [c, b, a] : b > 12 ? [c, a, b] : undefined;
  const month = (text.match(/\p{L}{3,}/gu) ?? []).map(monthOf).find(Boolean);
  // The date must end with its year, because words after it would be an hour or a zone that went unread.
  return month && numbers.length === 2 && /\d{4}(,| às| at)?$/.test(text) ? [b, month, a] : undefined;
}

function monthOf(word: string): number {
  return Math.max(...MONTHS.map((names) => names.findIndex((name) => name.startsWith(word)))) + 1;
}
