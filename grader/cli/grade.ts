import type { Command } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { decimal, examples, withJudgingOptions } from "./options.ts";
import type { GradeFlags } from "./run-grade.ts";

export function addGrade(program: Command, lang: Lang): void {
  const help = catalogue(lang).gradeHelp;
  withJudgingOptions(program.command("grade"), lang, true)
    .description(help.grade)
    .argument("<submissions>", help.submissions)
    .requiredOption("--out <dir>", help.out)
    .option("--course <file>", help.course)
    .option("--roster <file>", help.roster)
    .option("--teams <file>", help.teams)
    .option("--overrides <file>", help.overrides)
    .option("--excel", help.excel)
    .option("--gradebook <file>", help.gradebook)
    .option("--gradebook-column <name>", help.gradebookColumn)
    .option("--compare <earlier>", help.compare)
    .option("--cache-dir <dir>", help.cache)
    .option("--database <url>", serving[lang].gradeDatabase)
    .option("--no-similarity", help.noSimilarity)
    .option("--why", catalogue(lang).why.help)
    .option("--fail-under <grade>", help.failUnder, decimal(lang))
    .addHelpText(
      "after",
      examples(
        lang,
        "juiz grade submissions --out results",
        "juiz grade moodle.zip --out results --gradebook worksheet.csv --excel",
      ),
    )
    .action(async (submissions: string, flags: GradeFlags) =>
      (await import("./run-grade.ts")).runGrade(submissions, flags, lang),
    );
}
