import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { gradeClass } from "../classroom/grade.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { listProblems } from "../problem/find.ts";
import { loadProblem } from "../problem/load.ts";
import { classTable } from "../report/class-table.ts";
import { styleFor } from "../report/style.ts";
import { examples, type JudgingOptions, withJudgingOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends JudgingOptions {
  out: string;
}

export function addGrade(program: Command, lang: Lang): void {
  withJudgingOptions(program.command("grade"), lang, true)
    .description("grade a class")
    .argument("<submissions>", "a folder with a folder for each student")
    .requiredOption("--out <dir>", "where to write the results")
    .addHelpText("after", examples(lang, "juiz grade submissions --out results"))
    .action((folder: string, options: Options) => run(folder, options, lang));
}

async function run(folder: string, options: Options, lang: Lang): Promise<void> {
  const problems = listProblems(options.problems).map((problem) => loadProblem(problem));
  const progress = (await import("./progress.ts")).showProgress(lang);
  const { seed, stress, jobs } = options;
  const graded = await withJudge(options.sandbox ? "required" : "none", lang, (judge) =>
    gradeClass(
      judge,
      folder,
      problems,
      { lang, seed, stress, jobs, onProgress: progress.update },
      async (graded) => graded,
    ),
  ).finally(progress.clear);
  mkdirSync(options.out, { recursive: true });
  writeFileSync(join(options.out, "results.json"), JSON.stringify(graded));
  process.exitCode = graded.results.some(({ score }) => score === null) ? EXIT.failed : EXIT.done;
  if (options.json) return printJson(graded);
  print(`${classTable(graded, lang, styleFor(process.stdout))}\n${catalogue(lang).report.written(options.out)}\n`);
}
