/**
 * A reading of the course's own clock, as milliseconds since that clock showed 1970. Counting on it, and not in
 * elapsed time, keeps "a day late" ending at the deadline's hour when summer time starts or ends.
 */
export type WallTime = number;

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A written time stands for a whole day, minute or second. */
export interface Span {
  first: WallTime;
  last: WallTime;
}

const MONTHS = [
  "january february march april may june july august september october november december",
  "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
].map((names) => names.split(" "));

const TIME = /(?:t|\s)(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[+-]\d\d(?::?\d\d)?)?$/;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Throws a RangeError for an unknown zone. */
export function wallTimeAt(instant: number, timeZone: string): WallTime {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  return instant + offsetOf(format.format(instant).split("GMT")[1] ?? "");
}

/** Reads ISO times and Moodle's worded ones. Undefined for anything else, such as 03/04/2026, which has two readings. */
export function readTime(written: string, timeZone: string): Span | undefined {
  const text = written.normalize("NFKC").trim().toLowerCase();
  const time = TIME.exec(text);
  const day = readDay(text.slice(0, time?.index));
  if (day === undefined) return undefined;
  if (!time) return { first: day, last: day + DAY - 1 };
  const [, hours, minutes, seconds, half, offset] = time;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const shown = day + (hour * 60 + Number(minutes)) * MINUTE + Number(seconds ?? 0) * 1000;
  const first = offset ? wallTimeAt(shown - offsetOf(offset), timeZone) : shown;
  return { first, last: first + (seconds ? 1000 : MINUTE) - 1 };
}

/** Such as 15m, 2h or 3 days. */
export function readDuration(text: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?)\s*(?:(m|min|minutes?)|(h|hours?)|d|days?)$/i.exec(text.trim());
  return match ? Number(match[1]) * (match[2] ? MINUTE : match[3] ? 60 * MINUTE : DAY) : undefined;
}

function offsetOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d):?(\d\d)?/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

function readDay(text: string): WallTime | undefined {
  const [year, month, day] = dateParts(text.trim()) ?? [];
  if (!year || !month || !day) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

function dateParts(text: string): number[] | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [a = 0, b = 0, c = 0] = numbers;
  if (/^\d{4}[-/.]\d\d?[-/.]\d\d?,?$/.test(text)) return numbers;
  if (/^\d\d?[-/.]\d\d?[-/.]\d{4},?$/.test(text)) return a > 12 || a === b ? [c, b, a] : b > 12 ? [c, a, b] : undefined;
  const month = (text.match(/\p{L}{3,}/gu) ?? []).map(monthOf).find(Boolean);
  // Words after the year would be an hour or a zone that went unread.
  return month && numbers.length === 2 && /\d{4}(,| às| at)?$/.test(text) ? [b, month, a] : undefined;
}

function monthOf(word: string): number {
  return Math.max(...MONTHS.map((names) => names.findIndex((name) => name.startsWith(word)))) + 1;
}
