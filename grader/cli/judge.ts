import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import { readHandedIn } from "../classroom/intake/handed-in.ts";
import type { Judge } from "../judge/judge.ts";
import type { Result } from "../judge/result/result.ts";
import { forStudent } from "../judge/wording/for-student.ts";
import { findInterpreter } from "../languages/python/interpreter.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { findProblem } from "../problem/find.ts";
import { styleFor } from "../report/style.ts";
import { resultText } from "../report/terminal.ts";
import { requireWritableFile } from "../report/writable.ts";
import { writeAtomically } from "../support/atomic.ts";
import { decimal, examples, type JudgingOptions, withJudgingOptions } from "./options.ts";
import { appendStepSummary, EXIT, print, printJson } from "./output.ts";
import { withJudge } from "./with-judge.ts";

interface Options extends JudgingOptions {
  reveal?: boolean;
  why?: boolean;
  gradescope?: string;
  points?: number;
  failUnder?: number;
}

export function addJudge(program: Command, lang: Lang): void {
  const { help } = catalogue(lang);
  withJudgingOptions(program.command("judge"), lang)
    .description(help.judge)
    .argument("<problem>", help.problem)
    .argument("<file...>", help.file)
    .option("--reveal", help.reveal)
    .option("--why", catalogue(lang).why.help)
    .option("--fail-under <score>", help.failUnder, decimal(lang))
    .option("--gradescope <file>", help.gradescope)
    .option("--points <n>", help.points, decimal(lang))
    .addHelpText(
      "after",
      examples(
        lang,
        "juiz judge accessible-stones stones.py",
        "juiz judge accessible-stones main.c grid.c grid.h",
        "juiz judge ./problems/courtyards answer.ts --json",
      ),
    )
    .action((name: string, paths: string[], options: Options) => run(name, paths, options, lang));
}

async function run(name: string, paths: string[], options: Options, lang: Lang): Promise<void> {
  if (options.gradescope) requireWritableFile(options.gradescope);
  // Once Python is found the sandbox begins to start, which it then does while the problem is being read.
  const started = Promise.allSettled([findInterpreter()]).then(() => setImmediate());
  const reading = started.then(async () => {
    const problem = loadProblem(findProblem(name, options.problems));
    return [problem, await readHandedIn(paths, problem)] as const;
  });
  reading.catch(() => {});
  const { seed, stress, reveal, why, jobs = availableParallelism() } = options;
  // With a spare core two sessions run the student's code, and under stress a third runs the reference.
  const sessions = jobs > 1 ? 2 + Number(stress) : 1;
  const judging = async (judge: Judge): Promise<Result> =>
    judge.judge(...(await reading), { lang, seed, stress, reveal, why, jobs });
  const whole = await withJudge(options.sandbox ? "preferred" : "none", lang, judging, sessions);
  // Students read the step summary and Gradescope's file, so --reveal does not lift an exam's secrecy there.
  const published = forStudent(whole, lang);
  const result = reveal ? { ...whole, exam: undefined } : published;
  process.exitCode = exitStatus(result, options.failUnder);
  if (options.json) printJson(result);
  else print(resultText(result, lang, styleFor(process.stdout)));
  await appendStepSummary(async () => (await import("../report/ci/step-summary.ts")).resultSummary(published, lang));
  if (options.gradescope) {
    const { gradescopeResults } = await import("../report/ci/gradescope.ts");
    await writeAtomically(
      options.gradescope,
      JSON.stringify(gradescopeResults(published, lang, options.points), null, 2),
    );
  }
}

export function exitStatus({ verdict, score }: Result, threshold?: number): number {
  if (score === null) return EXIT.failed;
  const passes = threshold === undefined ? verdict === "accepted" : score >= threshold;
  return passes ? EXIT.done : EXIT.notAccepted;
}
