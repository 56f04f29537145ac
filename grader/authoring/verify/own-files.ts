import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { whyUnused } from "../../load/why-unused.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Names each file that looks like a reference, a stress file or a checker, and that Juiz does not call. */
export function checkUnusedFiles({ problem: { unusedFiles = [] }, options }: VerifyContext): VerifyFinding[] {
  return unusedFiles.map((unused) => finding("files", "warning", whyUnused(unused, options.lang ?? "en"), unused));
}

/** Throws a `ProblemError` if the checker fails on a case's right answer. Otherwise a student might be the first to run it. */
export async function tryChecker({ arbiter, cases }: AnswerKey): Promise<void> {
  for (const trial of cases) await arbiter.confirm?.(trial);
}
