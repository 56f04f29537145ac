import { join } from "node:path";
import type { Command } from "commander";
import type { PackFiles } from "../authoring/pack.ts";
import type { Judge } from "../judge/judge.ts";
import { statementLanguage } from "../languages/languages.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem } from "../problem/find.ts";
import type { Problem } from "../problem/problem.ts";
import { requireWritableFolder } from "../report/writable.ts";
import { escapeControls } from "../support/text.ts";
import { type CommonOptions, examples, withCommonOptions } from "./options.ts";
import { notify, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends CommonOptions {
  out: string;
  withChecker?: boolean;
}

export function addPack(program: Command, lang: Lang): void {
  const { help, pack: say } = catalogue(lang);
  withCommonOptions(program.command("pack"), lang)
    .description(say.help)
    .argument("<problem...>", help.problem)
    .requiredOption("--out <dir>", say.out)
    .option("--with-checker", say.withChecker)
    .addHelpText("after", examples(lang, "juiz pack courtyards count-neighbours --out week-3"))
    .action((names: string[], options: Options) => pack(names, options, lang));
}

async function pack(names: string[], options: Options, lang: Lang): Promise<void> {
  const { checkDestination, writePack } = await import("../authoring/pack.ts");
  const say = catalogue(lang).pack;
  const problems = [...new Set(names)].map((name) => loadProblem(findProblem(name, options.problems)));
  const twice = problems.find(({ id }, index) => problems.findIndex((other) => other.id === id) < index);
  if (twice) throw new UsageError((all) => all.pack.sameId(twice.id));
  for (const problem of problems) {
    checkDestination(join(options.out, problem.id), problem);
    requireWritableFolder(join(options.out, problem.id));
  }
  // Every pack is made before any is written, so that a fault leaves no half of a handout.
  const made = new Map<Problem, PackFiles>();
  await withJudge(options.sandbox ? "preferred" : "none", lang, async (judge) => {
    for (const problem of problems) made.set(problem, await filesOf(problem, judge, options, lang));
  });
  const packs = [];
  for (const [{ id, checkerFile, validator, drivers }, files] of made) {
    const folder = join(options.out, id);
    const strays = await writePack(folder, files);
    if ((checkerFile || validator) && !options.withChecker) notify(say.checkerLeftOut(id));
    if (Object.keys(drivers).length > 0) notify(catalogue(lang).given.driverPacked(id));
    if (strays.length > 0) notify(say.strays(folder, strays.join(", ")));
    packs.push({ id, folder, files: [...files.keys()].sort() });
  }
  if (options.json) return printJson(packs);
  for (const { folder, files } of packs) print(`${escapeControls(say.packed(folder, files.join(", ")))}\n`);
}

async function filesOf(problem: Problem, judge: Judge, { withChecker }: Options, lang: Lang): Promise<PackFiles> {
  const { packFiles } = await import("../authoring/pack.ts");
  const { examplesOf, writtenLangs } = await import("../statement/statement.ts");
  const { statementPage } = await import("../report/html/statement.ts");
  const { statementAsMarkdown } = await import("../report/statement-markdown.ts");
  const shown = await examplesOf(await judge.answerKey(problem, { stress: false }));
  await judge.forget(problem);
  const language = statementLanguage(problem);
  const langs = writtenLangs(problem, lang);
  const files = await packFiles(problem, shown, { lang: langs[0] ?? lang, withChecker });
  files.set("statement.html", statementPage(problem, shown, language, lang));
  for (const one of langs) files.set(`statement.${one}.md`, statementAsMarkdown(problem, shown, language, one));
  return files;
}
