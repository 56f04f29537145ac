import { drawingsOf } from "../judge/call-text.ts";
import type { Language } from "../languages/language.ts";
import { catalogue } from "../messages/catalogue.ts";
import { inLang, LANGS, type Lang } from "../messages/lang.ts";
import type { Problem } from "../problem/problem.ts";
import { isWholeProgram } from "../problem/program.ts";
import { type Block, gridBlocks } from "./blocks.ts";
import { type Example, exampleLines, runExampleLines } from "./examples.ts";
import { ruleSentences } from "./rules.ts";
import { preludeOf } from "./starter.ts";

export { type Example, examplesOf } from "./examples.ts";

/** The instructor's text, then all that is generated from the problem's data and so cannot drift from it. */
export function statementBlocks(problem: Problem, examples: Example[], language: Language, lang: Lang): Block[] {
  const all = catalogue(lang);
  const say = all.statement;
  const heading = (text: string): Block => ({ kind: "heading", text });
  const code = (text: string): Block => ({ kind: "code", lines: text.trimEnd().split("\n") });
  const prelude = preludeOf(problem, language);
  return [
    { kind: "markdown", text: inLang(problem.statement, lang) },
    heading(say.write),
    isWholeProgram(problem)
      ? { kind: "text", text: all.program.write }
      : code(problem.functions.map((signature) => language.declaration(signature)).join("\n")),
    ...(prelude ? [heading(say.given), { kind: "text", text: say.givenHow } as const, code(prelude.source)] : []),
    heading(say.constraints),
    { kind: "list", items: ruleSentences(problem, language, all) },
    ...(examples.length > 0 ? [heading(say.examples)] : []),
    ...examples.flatMap((example): Block[] => [
      {
        kind: "code",
        lines: example.input.signature.isProgram ? runExampleLines(example, all) : exampleLines(example, language, say),
      },
      ...gridBlocks(drawingsOf(example.input), example.picture, lang, all),
    ]),
  ];
}

/** The human languages in which the instructor wrote the statement, with `first` ahead. */
export function writtenLangs({ statement }: Problem, first: Lang): Lang[] {
  return [...new Set([first, ...LANGS])].filter((lang) => statement[lang] !== undefined);
}
