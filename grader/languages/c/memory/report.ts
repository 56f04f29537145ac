// Reads what runner/memory.c wrote on standard error.

import * as z from "zod";
import { sum } from "../../../support/arithmetic.ts";
import type { MemoryCause, MemoryFault } from "../../memory-fault.ts";
import { type Location, quotableFiles, type Sources } from "../../sources.ts";
import type { SourceLines } from "../source-lines.ts";

const REPORT = /\njuiz-memory (\{[^\n]*\})$/;
/** Matches a failed check of the C++ library's, such as on a position in a vector. */
const LIBRARY_ASSERTION = /\/c\+\+\/[^\n]*Assertion '[^\n]*' failed/;

/** Matches an int that was never set, on the stack or on the heap, in what the sanitizer says of an operation. */
const PATTERNS = /-16843010\b|-1515870811\b/;

const trace = z.array(z.int().min(0)).max(16).default([]);
const reportSchema = z.object({
  error: z.string(),
  text: z.string().default(""),
  writes: z.int().optional(),
  size: z.int().default(0),
  region: z.string().optional(),
  name: z.string().default(""),
  offset: z.int().optional(),
  bytes: z.int().optional(),
  at: trace,
  made: trace,
  freed: trace,
  given: z.int().default(0),
  sites: z.array(z.object({ blocks: z.int(), bytes: z.int(), made: trace })).default([]),
});
type Report = z.output<typeof reportSchema>;

/** By the start of the sanitizer's name for an error. */
const CAUSES: [RegExp, MemoryCause][] = [
  [/buffer-(over|under)flow$/, "past-end"],
  [/^heap-use-after-free/, "freed"],
  [/^stack-use-after/, "dead-local"],
  [/^double-free/, "double-free"],
  [/^bad-free/, "bad-free"],
  [/^alloc-dealloc-mismatch/, "wrong-delete"],
  [/param-overlap$/, "overlap"],
  [/^null$/, "null"],
  [/^wild$/, "wild"],
  [/^read-only$/, "read-only"],
  [/^out-of-bounds-index/, "index"],
  [/integer-overflow$/, "overflow"],
  [/divide-by-zero$/, "zero-divisor"],
  [/shift/, "shift"],
  [/^missing-return/, "no-return"],
];

export function isLibraryAssertion(stderr: string): boolean {
  return LIBRARY_ASSERTION.test(stderr);
}

/** Undefined if there is no report, and `not-theirs` if all that was leaked is the problem's own. */
export async function readReport(
  stderr: string,
  lines: SourceLines,
  sources: Sources,
): Promise<MemoryFault | "not-theirs" | undefined> {
  const report = parsed(REPORT.exec(stderr)?.[1]);
  if (!report) return undefined;
  const own = new Set(quotableFiles(sources).map(({ name }) => name));
  const traces = [report.at, report.made, report.freed, ...report.sites.map(({ made }) => made)];
  const addressesOf = (addresses: number[]): bigint[] => addresses.map(BigInt).reverse();
  // All are asked for at once, so that addr2line runs once.
  await lines.at(addressesOf(traces.flat()));
  const [frames = [], made = [], freed = [], ...sites] = await Promise.all(
    traces.map(async (one) => (await lines.at(addressesOf(one))).filter(({ file }) => own.has(file))),
  );
  return report.error === "leak" ? leakOf(report, sites) : { ...accessOf(report), frames, made, freed };
}

function parsed(json = ""): Report | undefined {
  try {
    return reportSchema.parse(JSON.parse(json), { jitless: true });
  } catch {
    return undefined;
  }
}

/** The first line of the student's that leaked, with all that was leaked from that line. */
function leakOf({ sites, given }: Report, places: Location[][]): MemoryFault | "not-theirs" {
  const frames = places.find((one) => one.length > 0);
  if (!frames) return given > 0 ? { cause: "argument-not-freed", frames: [], values: { blocks: given } } : "not-theirs";
  const same = sites.filter((_, index) => JSON.stringify(places[index]?.at(-1)) === JSON.stringify(frames.at(-1)));
  const values = { blocks: sum(same.map(({ blocks }) => blocks)), bytes: sum(same.map(({ bytes }) => bytes)) };
  return { cause: "leak", frames, values };
}

function accessOf(report: Report): Omit<MemoryFault, "frames"> {
  const { error, text, writes, size, bytes, offset = 0 } = report;
  const cause = CAUSES.find(([pattern]) => pattern.test(error))?.[1] ?? (overruns(report) ? "past-end" : "invalid");
  if (PATTERNS.test(text)) return { cause: "unset" };
  if (cause === "index") {
    const [, index, length] = /index (-?\d+) out of bounds for type '[^[']*(?:\[(\d+)\])?/i.exec(text) ?? [];
    return { cause, values: { index: Number(index), ...(length && { length: Number(length) }) } };
  }
  if (cause === "overflow") {
    const [, operation, type] = /: (-?\d+ . -?\d+) cannot be represented in type '([\w ]+)'/.exec(text) ?? [];
    return { cause, values: { operation, type } };
  }
  return {
    cause: cause === "past-end" && offset < 0 ? "before-start" : cause,
    ...(size > 0 && { access: writes ? "write" : "read" }),
    ...regionOf(report),
    values: { bytes },
  };
}

/** An access that starts inside a block and ends outside it may have no name of its own. */
function overruns({ offset = 0, size, bytes }: Report): boolean {
  return bytes !== undefined && offset + size > bytes;
}

function regionOf({ region, name }: Report): Pick<MemoryFault, "region" | "name"> {
  if (region === "heap") return { region };
  if (name.includes(".LC") || name.includes("string literal")) return { region: "literal" };
  const [variable] = /^(?!juiz_|__)[\p{L}_][\p{L}\d_]*/u.exec(name) ?? [];
  return { region: "variable", name: variable };
}
