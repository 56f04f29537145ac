import type { Command } from "commander";
import type { Inference } from "../authoring/infer/infer.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem, listProblems } from "../problem/find.ts";
import { inferenceText } from "../report/inference-text.ts";
import { styleFor, wrapped } from "../report/style.ts";
import { type CommonOptions, examples, withCommonOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends CommonOptions {
  dryRun?: boolean;
}

const EXIT_OF: Record<Inference["status"], number> = {
  inferred: EXIT.done,
  "left-alone": EXIT.done,
  cannot: EXIT.notAccepted,
  invalid: EXIT.wrongCall,
};

export function addInfer(program: Command, lang: Lang): void {
  const say = catalogue(lang).infer;
  withCommonOptions(program.command("infer"), lang)
    .description(say.help)
    .argument("[problem...]", say.helpProblems)
    .option("--dry-run", say.helpDryRun)
    .addHelpText("after", examples(lang, "juiz infer", "juiz infer problems/A --dry-run"))
    .action((names: string[], options: Options) => run(names, options, lang));
}

async function run(names: string[], options: Options, lang: Lang): Promise<void> {
  const folders =
    names.length > 0 ? names.map((name) => findProblem(name, options.problems)) : listProblems(options.problems);
  const problems = await inferEach([...new Set(folders)], options, lang);
  if (options.json) printJson({ schema: 1, problems });
  process.exitCode = Math.max(EXIT.done, ...problems.map(({ status }) => EXIT_OF[status]));
}

/** Infers each problem's input in turn and, unless JSON is wanted, tells of each as it is done. */
export async function inferEach(
  folders: string[],
  options: Omit<Options, "problems">,
  lang: Lang,
): Promise<Inference[]> {
  const { inferInput } = await import("../authoring/infer/infer.ts");
  const style = styleFor(process.stdout);
  const problems: Inference[] = [];
  await withJudge(options.sandbox ? "preferred" : "none", lang, async (judge) => {
    for (const folder of folders) {
      const inference = await inferInput(judge, folder, options);
      problems.push(inference);
      if (!options.json) print(`${inferenceText(inference, lang, style)}\n`);
    }
  });
  const say = catalogue(lang).infer;
  const inferred = problems.filter(({ status }) => status === "inferred").length;
  const summary = [say.total(inferred, problems.length), ...(inferred > 0 ? wrapped(say.check, style.columns) : [])];
  if (!options.json && problems.length > 0) print(`${summary.join("\n")}\n`);
  return problems;
}
