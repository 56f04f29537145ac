// A run recorded step by step. A runner that records prints it as the last line of its standard output, after the mark.

import * as z from "zod";
import { clip } from "../values/literal.ts";
import { quotableFiles, type Sources } from "./sources.ts";

/** The state of a run just before a line runs, or just after one has left its function. */
export interface Step {
  line: number;
  /** Each value as the language writes it, cut short if it is long. */
  variables: Record<string, string>;
  /** The text of the line. */
  code: string;
  /** Absent in the entry. */
  file?: string;
  /** The function that the line is in. Absent at the top level. */
  function?: string;
  /** How many calls deep it is, from 0. */
  depth: number;
  /** The variables that are lists or grids, as rows of cells. */
  cells?: Record<string, string[][]>;
  /** What was printed since the step before. */
  printed?: string;
  /** For a line that decides where to go on: its test held, did not, or found no more items to loop over. */
  decides?: Decision;
  /** The line has run, and its function gives this value. */
  returns?: string;
  /** The line has run, and raised this. */
  raises?: string;
  /** The line has run, and was the last of the program. */
  ends?: true;
}

export type Decision = "true" | "false" | "done";

/** What is known of a language that records steps. */
export interface Tracing {
  /** What a line of a file decided, given the line that its call went on with, which is 0 if the call ended. */
  decision(lines: string[], line: number, nextLine: number): Decision | undefined;
}

export const TRACE_MARK = "\n<steps>";
export const MOST_STEPS = 300;
/** A runner stops recording near this size. */
export const TRACE_BYTES = 200_000;
const LONGEST_CODE = 100;

const text = z.string().max(1000);
const recording = z.object({
  isCut: z.boolean(),
  steps: z
    .array(
      z.object({
        line: z.int().min(1),
        unit: text,
        variables: z.record(text, text),
        function: text.optional(),
        depth: z.int().min(0).max(MOST_STEPS),
        cells: z.record(text, z.array(z.array(text))).optional(),
        printed: text.optional(),
        returns: text.optional(),
        raises: text.optional(),
        ends: z.literal(true).optional(),
      }),
    )
    .max(MOST_STEPS),
});

/** The steps in the student's own files. The text comes from a process that ran their code, so it is checked. */
export function readTrace(
  printed: string,
  sources: Sources,
  tracing: Tracing,
): { steps: Step[]; isCut: boolean } | undefined {
  const start = printed.lastIndexOf(TRACE_MARK);
  const read = start < 0 ? undefined : recording.safeParse(parsed(printed.slice(start + TRACE_MARK.length))).data;
  const files = new Map(quotableFiles(sources).map(({ name, text }) => [name, text.split("\n")]));
  const steps = (read?.steps ?? []).flatMap(({ line, variables, unit, ...rest }, index, all): Step[] => {
    const file = unit || sources.entry.name;
    const lines = files.get(file) ?? [];
    const code = lines[line - 1]?.trim();
    if (code === undefined) return [];
    const next = hasRun(rest) ? undefined : stepAfter(all, index);
    const decides = next && next.raises === undefined && tracing.decision(lines, line, hasRun(next) ? 0 : next.line);
    const place = file === sources.entry.name ? {} : { file };
    return [{ line, variables, code: clip(code, LONGEST_CODE), ...place, ...rest, ...(decides && { decides }) }];
  });
  return read && steps.length > 0 ? { steps, isCut: read.isCut } : undefined;
}

/** Whether a step tells what came of the line before it, and so starts no line of its own. */
export function hasRun({ returns, raises, ends }: Pick<Step, "returns" | "raises" | "ends">): boolean {
  return returns !== undefined || raises !== undefined || ends === true;
}

/** The step after this one in the same call, if that was recorded. */
export function stepAfter<Of extends Pick<Step, "depth">>(trace: Of[], index: number): Of | undefined {
  const { depth = 0 } = trace[index] ?? {};
  const next = trace.slice(index + 1).find((step) => step.depth <= depth);
  return next?.depth === depth ? next : undefined;
}

/** The step before this one in the same call; undefined at the start of a call. */
export function stepBefore(trace: Step[], index: number): Step | undefined {
  const { depth = 0 } = trace[index] ?? {};
  const before = trace.slice(0, index).findLast((step) => step.depth <= depth);
  return before?.depth === depth && before.returns === undefined ? before : undefined;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
