import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { HardenOptions } from "../authoring/harden/harden.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem } from "../problem/find.ts";
import { hardeningText } from "../report/hardening-text.ts";
import { styleFor } from "../report/style.ts";
import { type CommonOptions, examples, wholeNumber, withCommonOptions } from "./options.ts";
import { print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

export function addHarden(program: Command, lang: Lang): void {
  const { help, strength } = catalogue(lang);
  withCommonOptions(program.command("harden"), lang)
    .description(strength.help.harden)
    .argument("<problem>", help.problem)
    .option("--results <path>", strength.help.results)
    .option("--dry-run", strength.help.dryRun)
    .option("--seed <n>", help.seed, wholeNumber(0, 2 ** 32 - 1, lang))
    .option("--jobs <n>", strength.help.jobs, wholeNumber(1, 256, lang))
    .addHelpText("after", examples(lang, "juiz harden courtyards --dry-run", "juiz harden courtyards --results out"))
    .action((name: string, options: CommonOptions & HardenOptions) => run(name, options, lang));
}

async function run(name: string, options: CommonOptions & HardenOptions, lang: Lang): Promise<void> {
  const problem = loadProblem(findProblem(name, options.problems));
  const { harden } = await import("../authoring/harden/harden.ts");
  const hardening = await withJudge(options.sandbox ? "preferred" : "none", lang, (judge) =>
    harden(judge, problem, { ...options, jobs: options.jobs ?? availableParallelism() }),
  );
  if (options.json) printJson(hardening);
  else print(hardeningText(hardening, lang, styleFor(process.stdout)));
}
