import { codeOf } from "../../kinds/kinds.ts";
import type { Language } from "../../languages/language.ts";
import type { CodeFile } from "../../languages/linking.ts";
import { driverFor, providedFor } from "../../languages/provided.ts";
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

const known = new WeakMap<Problem, Map<string, Given>>();

/** It is kept, because it is asked for each of a class's files and a problem may have thousands of cases. */
export function givenFor(problem: Problem, language: Language): Given {
  const byLanguage = known.get(problem) ?? new Map<string, Given>();
  const given = byLanguage.get(language.id) ?? findGiven(problem, language);
  known.set(problem, byLanguage.set(language.id, given));
  return given;
}

function findGiven(problem: Problem, language: Language): Given {
  const driver = driverFor(problem, language);
  const code = codeOf(problem.cases).flatMap((one) => one[language.id] ?? []);
  const ofCases = code.length > 0 ? [{ name: `juiz-cases${language.extensions[0]}`, text: code.join("") }] : [];
  return {
    provided: providedFor(problem, language).code,
    callers: driver ? [driver] : ofCases,
    runsEntry: problem.needs.main && !driver,
  };
}
