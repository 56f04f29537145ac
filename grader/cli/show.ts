import type { Command } from "commander";
import { statementLanguage } from "../languages/languages.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import { findProblem, listProblems } from "../problem/find.ts";
import { aligned, PLAIN, styleFor } from "../report/style.ts";
import { requireWritableFile } from "../report/writable.ts";
import { writeAtomically } from "../support/atomic.ts";
import { escapeControls } from "../support/text.ts";
import { type CommonOptions, examples, withCommonOptions } from "./options.ts";
import { print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends CommonOptions {
  language?: string;
  html?: string;
}

export function addShow(program: Command, lang: Lang): void {
  const { help, pack } = catalogue(lang);
  withCommonOptions(program.command("show"), lang)
    .description(help.show)
    .argument("[problem]", help.problem)
    .option("--language <id>", help.language)
    .option("--html <file>", pack.html)
    .addHelpText(
      "after",
      examples(
        lang,
        "juiz show",
        "juiz show courtyards --lang pt --language typescript",
        "juiz show courtyards --html courtyards.html",
      ),
    )
    .action((name: string | undefined, options: Options) => (name ? show(name, options, lang) : list(options, lang)));
}

function list(options: Options, lang: Lang): void {
  if (options.html !== undefined) throw new UsageError((say) => say.pack.htmlNeedsProblem);
  const problems = listProblems(options.problems).map((folder) => loadProblem(folder));
  const listed = problems.map(({ id, title }) => ({ id, title: inLang(title, lang) }));
  if (options.json) printJson(listed);
  else print(`${aligned(listed.map(({ id, title }) => [id, title].map(escapeControls))).join("\n")}\n`);
}

async function show(name: string, options: Options, lang: Lang): Promise<void> {
  if (options.html !== undefined) requireWritableFile(options.html);
  const { declarationsOf, exampleJson, examplesOf } = await import("../statement/statement.ts");
  const { statementText } = await import("../report/statement-text.ts");
  const problem = loadProblem(findProblem(name, options.problems));
  const language = statementLanguage(problem, options.language);
  const shown = await withJudge(options.sandbox ? "preferred" : "none", lang, async (judge) =>
    examplesOf(await judge.answerKey(problem, { stress: false })),
  );
  const text = statementText(problem, shown, language, lang, options.json ? PLAIN : styleFor(process.stdout));
  if (options.html !== undefined) {
    const { statementPage } = await import("../report/html/statement.ts");
    await writeAtomically(options.html, statementPage(problem, shown, language, lang));
  }
  if (!options.json)
    return print(options.html === undefined ? text : `${escapeControls(catalogue(lang).pack.wrote(options.html))}\n`);
  printJson({
    id: problem.id,
    title: inLang(problem.title, lang),
    statement: inLang(problem.statement, lang),
    declarations: declarationsOf(problem, language),
    examples: shown.map(exampleJson),
    text,
  });
}
