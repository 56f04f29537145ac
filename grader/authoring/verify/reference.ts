import { basename } from "node:path";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { bannedFinding } from "../../judge/assess/banned.ts";
import { admit, readSubmission, type Submission } from "../../judge/submission.ts";
import { bundledAsProgram, hasTextReference } from "../../judge/text-reference.ts";
import { bundle } from "../../problem/bundle.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import { decodeText } from "../../support/text.ts";
import { finding, type VerifyFinding } from "./report.ts";
import { type Bench, callParts, type Tried, tryProgram, whyRejected } from "./tried.ts";

/** Judges the reference against its own answers. New processes give those again, which shows any chance or state. */
export async function tryReference(bench: Bench): Promise<Tried | undefined> {
  const path = bench.problem.referenceFile;
  if (!path) return undefined;
  const unrestricted: Problem = {
    ...bench.problem,
    languages: undefined,
    rules: { ...bench.problem.rules, banned: [] },
    limits: { ...bench.problem.limits, sourceBytes: 2 ** 24 },
  };
  const submission = await asSubmission(path, unrestricted);
  // The reference need not be in a language that students may use, nor as short as their files.
  const isRestricted = admit(submission, bench.problem).refusal || bench.problem.rules.banned.length > 0;
  const problem = isRestricted ? unrestricted : bench.problem;
  try {
    return await tryProgram({ ...bench, problem }, { name: basename(path), path }, submission);
  } finally {
    await bench.judge.forget(unrestricted);
  }
}

/** A submission is one file, so a reference that imports others is bundled. */
async function asSubmission(path: string, problem: Problem): Promise<Submission> {
  const submission = readSubmission(path, problem);
  if (hasTextReference(problem)) return { ...submission, source: (await bundledAsProgram(path)).code };
  const imports =
    path.endsWith(".ts") &&
    /\bfrom\s*["']|\bimport\s*["']|\brequire\(/.test(decodeText(Buffer.from(submission.source)));
  return imports ? { ...submission, source: (await bundle(path)).code } : submission;
}

/** Looks in the reference's own file, not in what it imports, and only if students may use its language. */
export async function checkBans({ problem, say }: Bench, key: AnswerKey): Promise<VerifyFinding[]> {
  const file = problem.referenceFile;
  if (!file) return [];
  const admission = admit(readSubmission(file, problem), problem);
  if (admission.refusal) return [];
  const use = await bannedFinding(key.standards(admission.language, admission.text));
  if (use?.kind !== "banned") return [];
  return [finding("rules", "fault", say.referenceBanned(use.name), { file, line: use.line })];
}

export function checkReference(bench: Bench, reference: Tried | undefined): VerifyFinding[] {
  const { say, problem } = bench;
  if (!reference) return [finding("reference", "note", say.noReference)];
  const { result, path: file } = reference;
  const warnings = result.warnings.map((text) => finding("rules", "warning", say.referenceWarned(text), { file }));
  if (result.verdict === "accepted") return [finding("reference", "ok", say.referenceRight), ...warnings];
  const differing = result.cases.flatMap(({ name, failure }) => {
    const one = problem.cases.find((other) => other.name === name);
    if (!one || !failure) return [];
    const isStated = failure.run
      ? one.stated.prints !== undefined &&
        ["output", "presentation", "silent", "checker"].includes(failure.finding.kind)
      : one.stated.returns !== undefined && failure.finding.kind === "value";
    if (!isStated) return [];
    const [, expected, actual = ""] = callParts(failure);
    return finding("answers", "fault", say.caseDiffers(name, expected, actual), one.place);
  });
  if (differing.length > 0) return differing;
  const isUnsteady = result.reason === "state" || result.reason === "value";
  const words = isUnsteady ? say.referenceUnsteady : say.referenceRejected;
  return [finding("reference", "fault", `${words} ${whyRejected(bench, result)}`, { file }), ...warnings];
}

/** A picture that fails is silently left out for students, so this is where the instructor hears of it. */
export async function checkPictures(key: AnswerKey): Promise<VerifyFinding[]> {
  if (!key.problem.referenceFile) return [];
  const oracle = await key.oracle();
  for (const { input } of key.cases.filter((trial) => trial.case.example)) {
    const picture = await oracle.explain(input);
    if (picture instanceof ProblemError) return [finding("pictures", "warning", picture.message)];
  }
  return [];
}
