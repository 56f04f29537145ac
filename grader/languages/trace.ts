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
  /** The line has run, and its function gives this value. */
  returns?: string;
  /** The line has run, and raised this. */
  raises?: string;
  /** The line has run, and was the last of the program. */
  ends?: true;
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
export function readTrace(printed: string, sources: Sources): { steps: Step[]; isCut: boolean } | undefined {
  const start = printed.lastIndexOf(TRACE_MARK);
  const read = start < 0 ? undefined : recording.safeParse(parsed(printed.slice(start + TRACE_MARK.length))).data;
  const files = new Map(quotableFiles(sources).map(({ name, text }) => [name, text.split("\n")]));
  const steps = (read?.steps ?? []).flatMap(({ line, variables, unit, ...rest }): Step[] => {
    const file = unit || sources.entry.name;
    const code = files.get(file)?.[line - 1];
    if (code === undefined) return [];
    return [
      { line, variables, code: clip(code.trim(), LONGEST_CODE), ...(file !== sources.entry.name && { file }), ...rest },
    ];
  });
  return read && steps.length > 0 ? { steps, isCut: read.isCut } : undefined;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
