import type { Language } from "../languages/language.ts";
import { catalogue } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import type { Problem } from "../problem/problem.ts";
import { checkStatement } from "../statement/assets.ts";
import type { Block } from "../statement/blocks.ts";
import { type Example, statementBlocks } from "../statement/statement.ts";
import { markdownLines } from "./markdown-terminal.ts";
import type { Style } from "./style.ts";
import { blocksText } from "./terminal.ts";

/** A whole statement for the terminal, ending with how to get it in the other language. */
export function statementText(
  problem: Problem,
  examples: Example[],
  language: Language,
  lang: Lang,
  style: Style,
): string {
  checkStatement(problem);
  const other = lang === "en" ? "pt" : "en";
  const link: Block = {
    kind: "text",
    text: `${catalogue(lang).statement.otherLanguage}: juiz show ${problem.id} --lang ${other} --language ${language.id}`,
  };
  const isBilingual = problem.statement.en !== undefined && problem.statement.pt !== undefined;
  const blocks: Block[] = [
    { kind: "heading", text: inLang(problem.title, lang) },
    ...statementBlocks(problem, examples, language, lang),
    ...(isBilingual ? [link] : []),
  ];
  return blocksText(blocks, style, markdownLines);
}
