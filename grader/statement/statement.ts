import { kindOfTask } from "../kinds/kinds.ts";
import type { Language } from "../languages/language.ts";
import { catalogue } from "../messages/catalogue.ts";
import { inLang, LANGS, type Lang } from "../messages/lang.ts";
import type { Problem } from "../problem/problem.ts";
import { hasCalls } from "../problem/signature.ts";
import { type Block, gridBlocks } from "./blocks.ts";
import { type Example, exampleLines } from "./examples.ts";
import { introductionOf, isDriven } from "./introduction.ts";
import { providedBlocks } from "./provided.ts";
import { ruleSentences } from "./rules.ts";
import { preludeOf } from "./starter.ts";

export { type Example, exampleJson, examplesOf } from "./examples.ts";

/** The instructor's text, then all that is generated from the problem's data and so cannot drift from it. */
export function statementBlocks(problem: Problem, examples: Example[], language: Language, lang: Lang): Block[] {
  const all = catalogue(lang);
  const say = all.statement;
  const heading = (text: string): Block => ({ kind: "heading", text });
  const code = (text: string): Block => ({ kind: "code", lines: text.trimEnd().split("\n") });
  const declarations = declarationsOf(problem, language);
  const { write } = introductionOf(problem, all);
  const prelude = preludeOf(problem, language);
  return [
    { kind: "markdown", text: inLang(problem.statement, lang) },
    heading(say.write),
    ...(declarations.length > 0 ? [code(declarations.join("\n"))] : []),
    ...(problem.needs.main || isDriven(problem)
      ? [
          {
            kind: "text",
            text: hasCalls(problem.needs) ? `${all.program.beside} ${write}` : write,
          } as const,
        ]
      : []),
    ...(prelude ? [heading(say.given), { kind: "text", text: say.givenHow } as const, code(prelude.source)] : []),
    ...providedBlocks(problem, language, all),
    heading(say.constraints),
    { kind: "list", items: ruleSentences(problem, language, all) },
    ...(examples.length > 0 ? [heading(say.examples)] : []),
    ...examples.flatMap((example): Block[] => [
      {
        kind: "code",
        lines: exampleLines(example, language, all),
      },
      ...gridBlocks(kindOfTask(example.input.task).show.drawings(example, language), example.picture, lang, all),
    ]),
  ];
}

/** The functions and classes that a student is to write, after any types that those need. */
export function declarationsOf({ tasks, needs }: Problem, language: Language): string[] {
  const types = new Set(needs.functions.flatMap((signature) => language.definitions?.(signature) ?? []));
  return [...types, ...tasks.flatMap((task) => kindOfTask(task).show.declaration(task, language) ?? [])];
}

/** The human languages in which the instructor wrote the statement, with `first` ahead. */
export function writtenLangs({ statement }: Problem, first: Lang): Lang[] {
  return [...new Set([first, ...LANGS])].filter((lang) => statement[lang] !== undefined);
}
