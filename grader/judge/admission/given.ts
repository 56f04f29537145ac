import type { Language } from "../../languages/language.ts";
import type { CodeFile } from "../../languages/linking.ts";
import { providedFor } from "../../languages/provided.ts";
import type { Problem } from "../../problem/problem.ts";

/** The problem's own code, as far as it bears on which of a student's files are needed. */
export interface Given {
  /** The files that are built beside the student's. */
  provided: CodeFile[];
  /** The code that calls the student's. */
  callers: CodeFile[];
  /** Whether the student's own main is run. */
  runsEntry: boolean;
}

export function givenFor(problem: Problem, language: Language): Given {
  return { provided: providedFor(problem, language).code, callers: [], runsEntry: problem.needs.main };
}
