import { dirname, resolve } from "node:path";
import * as z from "zod";
import type { Place } from "../../problem/problem.ts";
import { strict, text } from "../../problem/schema.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, unexpected } from "../../problem/yaml-tree.ts";
import { delayOf, isTimeZone, readDuration, readTime, type WallTime } from "./clock.ts";
import { folded } from "./names.ts";
import { faultAt, placeOf } from "./settings-file.ts";
import { readTimesTable, type TimesTable } from "./times-table.ts";

/** Penalties are shares of a score, from 0 to 1. */
export type LatePolicy = FlagPolicy | TimedPolicy;

interface FlagPolicy {
  times: "flag";
  flat: number;
  extensions: ExtensionEntry[];
}

export interface Penalties {
  flat: number;
  perDay: number;
  cap: number;
  grace: number;
  /** Work later than this, counted from the student's own deadline, earns nothing. */
  cutoff: number;
}

export interface TimedPolicy extends Penalties {
  times: "files" | TimesTable;
  timeZone: string;
  /** The last moment that is on time. */
  deadline: WallTime;
  extensions: ExtensionEntry[];
}

export interface ExtensionEntry {
  student: string;
  deadline: WallTime | "exempt";
  at: Place;
}

const optional = text.optional();

/** The keys of the course file that make up the policy. */
export const lateKeys = {
  deadline: optional,
  timezone: optional,
  extensions: z.record(z.string(), text).nullish(),
  late: strict({
    times: z.string({ error: "flag, files, or the path of a table of times" }),
    flat: optional,
    daily: optional,
    cap: optional,
    grace: optional,
    cutoff: optional,
  }).optional(),
};

export function readLatePolicy(root: YamlNode, problemIds: string[]): LatePolicy | undefined {
  const late = child(root, "late");
  if (!late) {
    const idle = child(root, "deadline") ?? child(root, "extensions");
    if (idle) throw faultAt(idle, "this has no effect without a late policy. Add the key late, or remove this.");
    return undefined;
  }
  if (!["flat", "daily", "cutoff"].some((key) => child(late, key)))
    throw faultAt(late, "late: no penalty is given. Add flat, daily or cutoff.");
  const times = textOf(child(late, "times"));
  if (folded(times) === "flag") return readFlagPolicy(root, late);
  const deadlineNode = child(root, "deadline");
  const zoneNode = child(root, "timezone");
  if (!deadlineNode || !zoneNode)
    throw faultAt(late, 'late: add "deadline" and "timezone" above it, such as 2026-03-15 23:59 and Europe/Lisbon.');
  const timeZone = readZone(zoneNode);
  const deadline = readDeadline(deadlineNode, timeZone, "a time such as 2026-03-15 23:59");
  const ownDeadline = (node: YamlNode): WallTime => {
    const extra = readDuration(textOf(node));
    return extra === undefined
      ? readDeadline(node, timeZone, "a time, a length such as 2d, or exempt")
      : deadline.add({ milliseconds: extra });
  };
  return {
    timeZone,
    deadline,
    flat: share(child(late, "flat")) ?? 0,
    perDay: share(child(late, "daily")) ?? 0,
    cap: share(child(late, "cap")) ?? 1,
    grace: duration(child(late, "grace")) ?? 0,
    cutoff: duration(child(late, "cutoff")) ?? Infinity,
    extensions: readExtensions(root, (node) => {
      const own = ownDeadline(node);
      if (delayOf(own, deadline) < 0) throw faultAt(node, "this extension ends before the deadline. Check its date.");
      return own;
    }),
    times:
      folded(times) === "files" ? "files" : readTimesTable(resolve(dirname(root.file), times), timeZone, problemIds),
  };
}

function readFlagPolicy(root: YamlNode, late: YamlNode): FlagPolicy {
  const why = "The export's flag does not say how late the work was.";
  const needsTime = ["daily", "cap", "grace", "cutoff"].map((key) => child(late, key)).find(Boolean);
  const idle = needsTime ?? child(root, "deadline");
  if (idle) throw faultAt(idle, `${why} Remove this line and keep flat, or name a table in times.`);
  const extensions = readExtensions(root, (node) => {
    throw unexpected(node, "exempt", why);
  });
  return { times: "flag", flat: share(child(late, "flat")) ?? 0, extensions };
}

function readExtensions(root: YamlNode, deadlineOf: (node: YamlNode) => WallTime): ExtensionEntry[] {
  return entriesOf(child(root, "extensions")).map(([student, until]) => ({
    student: textOf(student),
    deadline: folded(textOf(until)) === "exempt" ? "exempt" : deadlineOf(until),
    at: placeOf(student),
  }));
}

function readZone(node: YamlNode): string {
  const zone = textOf(node);
  // An abbreviation such as BST or EST is refused, because Intl does not always take it for the place that was meant.
  if (/^(UTC|\w+\/.+)$/i.test(zone) && isTimeZone(zone)) return zone;
  throw unexpected(node, "a time zone such as Europe/Lisbon");
}

function readDeadline(node: YamlNode, timeZone: string, expected: string): WallTime {
  const span = readTime(textOf(node), timeZone);
  if (!span) throw unexpected(node, expected, "Write dates as year-month-day.");
  return span.last;
}

/** Reads a percentage as a share from 0 to 1. The sign is required, since a bare 1 could mean 1% or everything. */
export function readShare(text: string): number | undefined {
  const percent = Number(/^(\d+(?:[.,]\d+)?)\s*%$/.exec(text)?.[1]?.replace(",", "."));
  return percent <= 100 ? percent / 100 : undefined;
}

function share(node: YamlNode | undefined): number | undefined {
  const read = node && readShare(textOf(node));
  if (node && read === undefined) throw unexpected(node, "a percentage from 0% to 100%, with its sign");
  return read;
}

function duration(node: YamlNode | undefined): number | undefined {
  const length = node && readDuration(textOf(node));
  if (node && length === undefined) throw unexpected(node, "a length of time such as 15m, 2h or 3d");
  return length;
}
