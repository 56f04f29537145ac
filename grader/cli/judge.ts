import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { Result } from "../judge/result.ts";
import { readSubmission } from "../judge/submission.ts";
import { findInterpreter } from "../languages/python/interpreter.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem } from "../problem/find.ts";
import { loadProblem } from "../problem/load.ts";
import { styleFor } from "../report/style.ts";
import { resultText } from "../report/terminal.ts";
import { examples, type JudgingOptions, withJudgingOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends JudgingOptions {
  reveal?: boolean;
}

export function addJudge(program: Command, lang: Lang): void {
  const { help } = catalogue(lang);
  withJudgingOptions(program.command("judge"), lang)
    .description(help.judge)
    .argument("<problem>", help.problem)
    .argument("<file>", help.file)
    .option("--reveal", help.reveal)
    .addHelpText(
      "after",
      examples(lang, "juiz judge accessible-stones stones.py", "juiz judge ./problems/courtyards answer.ts --json"),
    )
    .action((name: string, file: string, options: Options) => run(name, file, options, lang));
}

async function run(name: string, file: string, options: Options, lang: Lang): Promise<void> {
  // Python starts while the problem is being read. If it fails, opening the judge says so.
  findInterpreter().catch(() => {});
  const problem = loadProblem(findProblem(name, options.problems));
  const submission = readSubmission(file, problem);
  const { seed, stress, reveal, jobs = availableParallelism() } = options;
  const result = await withJudge(options.sandbox ? "preferred" : "none", lang, (judge) =>
    judge.judge(problem, submission, { lang, seed, stress, reveal, jobs }),
  );
  process.exitCode = exitStatus(result);
  if (options.json) printJson(result);
  else print(resultText(result, lang, styleFor(process.stdout)));
}

function exitStatus({ verdict }: Result): number {
  if (verdict === "requires-reevaluation") return EXIT.failed;
  return verdict === "accepted" ? EXIT.done : EXIT.notAccepted;
}
