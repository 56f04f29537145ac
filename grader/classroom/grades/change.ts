/** A student whose grade, or whose score on some problem, differs from an earlier run. */
export interface Change extends Difference {
  student: string;
  name?: string;
  marks: MarkChange[];
}

export interface MarkChange extends Difference {
  problem: string;
}

/** A value is absent where there was no such student or work, and null where the judge failed. */
export interface Difference {
  before?: number | null;
  after?: number | null;
  causes: Cause[];
}

export type Cause =
  | { kind: "override"; reason: string }
  | { kind: "lateness"; before: number; after: number }
  | { kind: "student-added" | "student-gone" | "weights" | "scale" }
  | { kind: "file-added" | "file-changed" | "file-gone" | "problem-changed" }
  | { kind: "seed" | "stress" | "toolchain" | "juiz" | "judge-failed" | "judge-recovered" }
  | { kind: "held" | "released" | "override-removed" | "stale-override" }
  /** The same file, judged in the same way, scored differently. */
  | { kind: "unsteady" };
