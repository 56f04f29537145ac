import { type Command, Option } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { hasCalls } from "../problem/signature.ts";
import { escapeControls } from "../support/text.ts";
import { type CommonOptions, examples, withCommonOptions } from "./options.ts";
import { prepareFolder } from "./out-folder.ts";
import { print, printJson } from "./output.ts";

interface Options extends CommonOptions {
  out: string;
}

export function addExport(program: Command, lang: Lang): void {
  const { exporting: say } = catalogue(lang).importing;
  withCommonOptions(program.command("export"), lang)
    .description(say.help)
    .argument("<problem>", say.helpProblem)
    .addOption(new Option("--to <system>", say.helpTo).choices(["mooshak"]).makeOptionMandatory())
    .requiredOption("--out <dir>", say.helpOut)
    .addHelpText("after", examples(lang, "juiz export problems/A --to mooshak --out for-mooshak"))
    .action((name: string, options: Options) => run(name, options, lang));
}

async function run(name: string, { problems, out, json, sandbox }: Options, lang: Lang): Promise<void> {
  const { findProblem } = await import("../problem/find.ts");
  const { loadProblem } = await import("../load/load.ts");
  const { withJudge } = await import("./with-judge.ts");
  const { exportProblem } = await import("../formats/mooshak/export.ts");
  const problem = loadProblem(findProblem(name, problems));
  if (!problem.needs.main || hasCalls(problem.needs))
    throw new UsageError((say) => say.importing.exporting.notAProgram(problem.id));
  if (problem.validator?.role === "interactor")
    throw new UsageError((say) => say.interactive.notExportable(problem.id));
  if (problem.needs.presets) throw new UsageError((say) => say.program.preset.notExportable(problem.id));
  if (problem.provided.length > 0 || Object.keys(problem.drivers).length > 0)
    throw new UsageError((say) => say.given.notExportable(problem.id));
  if (problem.tasks.some(({ files }) => files)) throw new UsageError((say) => say.files.unexportable(problem.id));
  const tidy = prepareFolder(out, problem.folder, []);
  const report = await withJudge(sandbox ? "preferred" : "none", lang, async (judge) => {
    const { cases } = await judge.answerKey(problem, { stress: false });
    return exportProblem(problem, cases, out, lang);
  }).finally(tidy);
  if (json) return printJson(report);
  const say = catalogue(lang).importing;
  const notes = report.notes.map((note) => `    ! ${note}\n`).join("");
  print(
    escapeControls(`✓ ${report.folder}   ${say.cases(report.cases)}\n${notes}\n${say.exporting.next(report.zip)}\n`),
  );
}
