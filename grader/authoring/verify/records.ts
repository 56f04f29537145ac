import { join } from "node:path";
import { allowedLanguages } from "../../languages/languages.ts";
import { ungivenRecords } from "../../languages/ungiven-records.ts";
import { inLang } from "../../messages/lang.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Warns of a record's class that students must define, although the instructor's own text never names it. */
export function checkRecordClasses({ problem, say }: VerifyContext): VerifyFinding[] {
  const words: string[] = `${inLang(problem.statement, "en")} ${inLang(problem.statement, "pt")}`.split(
    /[^\p{L}\d_]+/u,
  );
  const place = { file: join(problem.folder, "problem.yaml") };
  return allowedLanguages(problem).flatMap((language) => {
    const prelude = `prelude${language.preludeExtensions?.[0]}`;
    return ungivenRecords(problem, language)
      .filter(([name]) => !words.includes(name))
      .map(([name]) => finding("solvable", "warning", say.recordNotGiven(name, language.name, prelude), place));
  });
}
