import { join } from "node:path";
import { allowedLanguages, languageOfFile } from "../../languages/languages.ts";
import { providedFor } from "../../languages/provided.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { PROVIDED_FOLDER } from "../../problem/read-provided.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

/**
 * Warns of a language in which no right program has run with the problem's driver, code cases or provided code.
 * A mistake in those would there be taken for something that every student lacks. It also warns of one that gets no
 * provided code.
 */
export function checkGivenCode({ problem, options }: VerifyContext, programs: Tried[]): VerifyFinding[] {
  const say = catalogue(options.lang ?? "en").given;
  const place = { file: join(problem.folder, "problem.yaml") };
  const proved = programs.filter(({ result }) => result.verdict === "accepted").map(({ result }) => result.language);
  const someCode = problem.provided.find(({ name }) => languageOfFile(name, problem));
  return allowedLanguages(problem).flatMap((language) => {
    if (proved.includes(language.id)) return [];
    const hasSource = problem.provided.some(({ name }) => languageOfFile(name, problem)?.id === language.id);
    if (hasSource || problem.drivers[language.id] || problem.needs.codeLanguages)
      return finding("solvable", "warning", say.unproved(language.name), place);
    const isGiven = providedFor(problem, language).code.length > 0;
    if (isGiven || !someCode || problem.languages) return [];
    const file = `${PROVIDED_FOLDER}/${someCode.name}`;
    return finding("solvable", "warning", say.nothingProvided(language.name, file), place);
  });
}
