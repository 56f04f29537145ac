import type { Language } from "../../languages/language.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import { statementFragment } from "../../report/html/statement.ts";
import { starterFile } from "../../statement/starter.ts";
import { type Example, writtenLangs } from "../../statement/statement.ts";
import type { Service } from "../service.ts";

/** A problem as a student meets it in one programming language. Of the cases, only the examples go into it. */
export interface PresentedProblem {
  language: Language;
  /** HTML. */
  statement: string;
  /** Not the one asked for, if the statement was not written in that. */
  lang: Lang;
  starter: string;
}

const made = new WeakMap<Example[], Partial<Record<Lang, PresentedProblem[]>>>();

/** One for each allowed language. If the reference cannot run now, students still get the rest of the statement. */
export async function presented(
  { registry, log }: Service,
  problem: Problem,
  asked: Lang,
): Promise<PresentedProblem[]> {
  const examples = await registry.examplesOf(problem).catch((error): Example[] => {
    log("error", "examples", { problem: problem.id, error });
    return [];
  });
  const known = made.get(examples) ?? {};
  made.set(examples, known);
  const lang = writtenLangs(problem, asked)[0] ?? asked;
  known[asked] ??= allowedLanguages(problem).map((language) => ({
    language,
    lang,
    statement: statementFragment(problem, examples, language, lang).html.markup,
    starter: starterFile(problem, examples, language, asked)?.source ?? "",
  }));
  return known[asked];
}
