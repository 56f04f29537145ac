import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { Verification } from "../authoring/verify/report.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem, listProblems } from "../problem/find.ts";
import { type Style, styleFor, wrapped } from "../report/style.ts";
import { verificationText } from "../report/verification-text.ts";
import { examples, type JudgingOptions, withJudgingOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends JudgingOptions {
  mutate?: boolean;
}

const EXIT_OF: Record<Verification["status"], number> = {
  verified: EXIT.done,
  faulty: EXIT.notAccepted,
  invalid: EXIT.wrongCall,
  failed: EXIT.failed,
};

export function addVerify(program: Command, lang: Lang): void {
  const say = catalogue(lang).verify;
  withJudgingOptions(program.command("verify"), lang)
    .description(say.help)
    .argument("[problem...]", say.helpProblems)
    .option("--mutate", catalogue(lang).strength.help.mutate)
    .addHelpText("after", examples(lang, "juiz verify", "juiz verify courtyards --json"))
    .action((names: string[], options: Options) => run(names, options, lang));
}

/** Asked once for all the problems, each of which has shown a line of its generated inputs. */
function question(problems: Verification[], lang: Lang, { columns }: Style): string {
  const hasInputs = problems.some(({ findings }) => findings.some(({ inputs }) => inputs));
  return hasInputs ? `\n${wrapped(catalogue(lang).verify.areAllLegal, columns).join("\n")}\n` : "";
}

async function run(names: string[], options: Options, lang: Lang): Promise<void> {
  const { verifyProblem } = await import("../authoring/verify/verify.ts");
  const folders =
    names.length > 0 ? names.map((name) => findProblem(name, options.problems)) : listProblems(options.problems);
  const { seed, stress, mutate, jobs = availableParallelism() } = options;
  const problems: Verification[] = [];
  const areMany = new Set(folders).size > 1;
  const style = styleFor(process.stdout);
  await withJudge(options.sandbox ? "preferred" : "none", lang, async (judge) => {
    for (const folder of new Set(folders)) {
      const verification = await verifyProblem(judge, folder, { lang, seed, stress, mutate, jobs });
      const gap = problems.push(verification) > 1 ? "\n" : "";
      if (!options.json) print(gap + verificationText(verification, lang, style, areMany));
    }
  });
  const verified = problems.filter(({ status }) => status === "verified").length;
  if (options.json) printJson({ schema: 1, ok: verified === problems.length, problems });
  else if (areMany)
    print(`${question(problems, lang, style)}\n${catalogue(lang).verify.total(verified, problems.length)}\n`);
  process.exitCode = Math.max(...problems.map(({ status }) => EXIT_OF[status]));
}
