import type { Location } from "./sources.ts";

/** Which checks a build makes of how its program uses memory. */
export interface MemoryChecks {
  /** Invalid accesses, and other undefined behaviour. */
  access: boolean;
  leaks: boolean;
  /**
   * Memory that was never set holds a pattern, or with `zero` zeros. `find` makes a build that is not run, whose
   * `suspected` is a variable that seems to be used before it is set.
   */
  unset?: "zero" | "find";
}

/** Whole programs that print 42, by which a language's checks are proved. */
export interface MemorySamples {
  invalid: string;
  leaky: string;
}

export type MemoryCause =
  | "past-end"
  | "before-start"
  | "freed"
  | "double-free"
  | "bad-free"
  | "wrong-delete"
  | "null"
  | "wild"
  | "read-only"
  | "dead-local"
  | "returns-local"
  | "overlap"
  | "index"
  | "container"
  | "overflow"
  | "zero-divisor"
  | "shift"
  | "no-return"
  | "unset"
  | "invalid"
  | "leak"
  | "argument-not-freed";

/** What a check of memory found. The program's own process reported it, so it can mislead only its author. */
export interface MemoryFault {
  cause: MemoryCause;
  /** Where it happened, outermost first. For a leak, where the memory was allocated. */
  frames: Location[];
  /** Absent if it is not known, or if the fault is no access. */
  access?: "read" | "write";
  /** Where the block was allocated and freed, outermost first. */
  made?: Location[];
  freed?: Location[];
  region?: "heap" | "variable" | "literal";
  /** The variable's name. */
  name?: string;
  /** These tell of the input, so they are left out of what is said of a run that may be hidden. */
  values?: FaultValues;
}

export interface FaultValues {
  /** The size of the block or the variable, or of all that was leaked. */
  bytes?: number;
  /** The position that was used, and how many there are. */
  index?: number;
  length?: number;
  /** How many blocks or nodes were not freed. */
  blocks?: number;
  /** An operation that overflowed, and the type that cannot hold its result. */
  operation?: string;
  type?: string;
}

export function isLeak({ cause }: { cause: MemoryCause }): boolean {
  return cause === "leak" || cause === "argument-not-freed";
}
