import type { FailedCall } from "../findings/failed-call.ts";
import type { Listing } from "../judge/admission/listing.ts";
import type { Result } from "../judge/result/result.ts";
import type { Translated } from "../messages/lang.ts";
import type { Grade, Marking } from "./grades/grade.ts";
import type { FileFacts, Student, Unmatched } from "./intake/intake.ts";
import type { SimilarPair } from "./similarity/pair.ts";

/** What `results.json` holds. */
export interface ClassResults {
  schema: 1;
  problems: ProblemSummary[];
  /** Everyone on the roster or among the submissions, in the order of the reports. */
  students: Student[];
  /** By student, then by problem. Work that was not handed in has no result. */
  results: StudentResult[];
  unmatched: Unmatched[];
  /** The largest groups first. */
  mistakes: Mistake[];
  /** Those who passed every case and failed on a generated input. */
  caughtByStress: { problem: string; student: string }[];
  /** The most alike first. It never changes a grade. */
  similarity: SimilarPair[];
  marking: Marking;
  /** One for each student. */
  grades: Grade[];
}

export interface ProblemSummary {
  id: string;
  title: Translated;
}

export interface StudentResult extends Result, FileFacts {}

/** Students whose function fails in the same way on the same generated inputs. */
export interface Mistake {
  problem: string;
  /** That of the known wrong program with the same behaviour. */
  name?: Translated;
  students: string[];
  /** The smallest in the group. */
  counterexample: FailedCall;
  /** Whose counterexample that is, and so in whose programming language. */
  shownFor: string;
}

/** The code that was graded. The reports ask for one at a time, so that a large class is never in memory at once. */
export type SourceOf = (result: Pick<StudentResult, "student" | "problem">) => Promise<Listing>;
